#include "pearlwake/view/theme_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <charconv>

#include "pearlwake/base/text.hpp"

namespace pearlwake::view {
namespace {

constexpr int theme_format_version = 1;
constexpr std::array<std::string_view, 6> theme_keys{"version",       "glow",        "fill",
                                                     "level_colours", "wall_colour", "colours"};
constexpr std::array<std::string_view, 11> palette_keys{
    "background", "panel", "border", "selection", "text", "dim_text", "accent", "info", "good", "warning", "danger"};
constexpr std::array palette_members{&Palette::background, &Palette::panel,    &Palette::border, &Palette::selection,
                                     &Palette::text,       &Palette::dim_text, &Palette::accent, &Palette::info,
                                     &Palette::good,       &Palette::warning,  &Palette::danger};

struct ThemeReader {
    Theme& theme;
    std::string_view text;
    const std::string& file;

    void report(const toml::source_region& place, std::string message) const {
        const int line = static_cast<int>(place.begin.line);
        theme.faults.push_back({Severity::error, file, line, static_cast<int>(place.begin.column), std::move(message),
                                std::string(line_at(text, line))});
    }

    void report_unknown(const toml::key& key, std::span<const std::string_view> known) const {
        report(key.source(), fmt::format("there is no key '{}' here; did you mean '{}'?", printable(key.str()),
                                         nearest_name(key.str(), known)));
    }

    template <class Target>
    void read_colour(const toml::node& node, Target& target) const {
        const std::string value = node.value_or(std::string{});
        std::uint32_t rgb = 0;
        if (value.size() == 7 && value[0] == '#' && std::from_chars(&value[1], &value[7], rgb, 16).ptr == &value[7]) {
            target = Rgba::hex(rgb);
        } else {
            report(node.source(), R"(a colour is six hexadecimal digits in quotes, such as "#FF8A70")");
        }
    }

    void read_percent(const toml::node& node, int most, int& target) const {
        const int value = node.is_integer() ? node.value_or(-1) : -1;
        if (value < 0 || value > most)
            return report(node.source(), fmt::format("give a whole number from 0 to {}", most));
        target = value;
    }

    void read_palette(const toml::node& node) const {
        if (!node.is_table()) return report(node.source(), "the colours belong below a line [colours]");
        for (const auto& [key, value] : *node.as_table()) {
            const auto known = std::ranges::find(palette_keys, key.str());
            if (known == palette_keys.end()) {
                report_unknown(key, palette_keys);
            } else {
                read_colour(value, theme.colours.*palette_members[known - palette_keys.begin()]);
            }
        }
    }

    void read(const toml::key& key, const toml::node& value) const {
        if (key == "glow") return read_percent(value, 200, theme.glow);
        if (key == "fill") return read_percent(value, 100, theme.fill);
        if (key == "wall_colour") return read_colour(value, theme.wall_colour);
        if (key == "colours") return read_palette(value);
        if (key == "level_colours") {
            if (!value.is_boolean()) return report(value.source(), "give true or false");
            theme.level_colours = value.value_or(true);
        } else if (key != "version") {
            report_unknown(key, theme_keys);
        } else if (value.value_or(0) != theme_format_version) {
            report(value.source(), fmt::format("this release reads themes of version {}", theme_format_version));
        }
    }
};

}  // namespace

void apply_theme_file(Theme& theme, std::string_view text, const std::string& file) {
    const ThemeReader reader{theme, text, file};
    try {
        const toml::table table = toml::parse(text);
        for (const auto& [key, value] : table) reader.read(key, value);
    } catch (const toml::parse_error& error) {
        reader.report(error.source(), std::string(error.description()));
    }
}

}  // namespace pearlwake::view

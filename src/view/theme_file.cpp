#include "pearlwake/view/theme_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"

namespace pearlwake::view {
namespace {

constexpr int theme_format_version = 1;
constexpr std::array<std::string_view, 9> theme_keys{"version", "glow",  "fill",  "level_colours", "wall_colour",
                                                     "colours", "carve", "water", "cell_size"};
constexpr std::array<std::string_view, 11> palette_keys{
    "background", "panel", "border", "selection", "text", "dim_text", "accent", "info", "good", "warning", "danger"};
constexpr std::array palette_members{&Palette::background, &Palette::panel,    &Palette::border, &Palette::selection,
                                     &Palette::text,       &Palette::dim_text, &Palette::accent, &Palette::info,
                                     &Palette::good,       &Palette::warning,  &Palette::danger};

// "color" is taken as "colour".
std::string british(std::string_view key) {
    std::string spelt(key);
    if (const std::size_t at = spelt.find("color"); at != std::string::npos) spelt.insert(at + 4, "u");
    return spelt;
}

struct ThemeReader {
    Theme& theme;
    const Toml& document;

    void report(const toml::source_region& place, std::string message) const {
        if (theme.faults.size() < max_listed_faults) theme.faults.push_back(document.fault(place, std::move(message)));
    }

    void report_unknown(const toml::key& key, std::span<const std::string_view> known) const {
        report(key.source(), fmt::format("there is no key '{}' here; did you mean '{}'?", printable(key.str()),
                                         nearest_name(key.str(), known)));
    }

    template <class Target>
    void read_colour(const toml::node& node, Target& target) const {
        if (const auto colour = parse_hex_colour(node.value_or(std::string_view{}))) {
            target = Rgba::hex(*colour);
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

    template <class Target>
    void read_switch(const toml::node& node, Target& target) const {
        if (!node.is_boolean()) return report(node.source(), "give true or false");
        target = node.value_or(true);
    }

    void read_palette(const toml::node& node) const {
        if (!node.is_table()) return report(node.source(), "the colours belong below a line [colours]");
        for (const auto& [key, value] : *node.as_table()) {
            const auto known = std::ranges::find(palette_keys, key.str());
            if (std::ranges::count(theme_keys, british(key.str())) > 0) {
                report(key.source(), "this key belongs above the line [colours]");
            } else if (known == palette_keys.end()) {
                report_unknown(key, palette_keys);
            } else {
                read_colour(value, theme.colours.*palette_members[known - palette_keys.begin()]);
            }
        }
    }

    void read(const toml::key& key, const toml::node& value) const {
        const std::string name = british(key.str());
        if (name == "glow") return read_percent(value, 200, theme.glow);
        if (name == "fill") return read_percent(value, 100, theme.fill);
        if (name == "wall_colour") return read_colour(value, theme.wall_colour);
        if (name == "colours") return read_palette(value);
        if (name == "level_colours") return read_switch(value, theme.level_colours);
        if (name == "carve") return read_switch(value, theme.carve);
        if (name == "water") return read_switch(value, theme.water);
        if (name == "cell_size") {
            const int size = value.value_or(0);
            if (size != sprites::cell_size && size != large_cell_size) return report(value.source(), "give 32 or 64");
            theme.own_cell_size = size;
        } else if (std::ranges::count(palette_keys, name) > 0) {
            report(key.source(), "this colour belongs below a line [colours]");
        } else if (name != "version") {
            report_unknown(key, theme_keys);
        } else if (value.value_or(0) != theme_format_version) {
            report(value.source(), fmt::format("this release reads themes of version {}", theme_format_version));
        }
    }
};

}  // namespace

void apply_theme_file(Theme& theme, std::string_view text, const std::string& file) {
    try {
        const Toml document({text, file});
        const ThemeReader reader{theme, document};
        for (const auto& [key, value] : document.root()) reader.read(key, value);
    } catch (const InputError& error) {
        theme.faults.push_back(error.diagnostics().front());
    }
}

}  // namespace pearlwake::view

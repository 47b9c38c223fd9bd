#include "pearlwake/terminal/glyphs.hpp"

#include <fmt/format.h>
#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <nlohmann/json.hpp>

#include "pearlwake/base/json_limits.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake::terminal {
namespace {

struct GlyphField {
    const char* name;
    std::u32string Glyphs::* member;
    char stand_in;
};

constexpr std::array<GlyphField, 8> glyph_fields{{{"player", &Glyphs::player, 'P'},
                                                  {"ghost", &Glyphs::hunter, 'H'},
                                                  {"ghost_blue", &Glyphs::hiding, 'n'},
                                                  {"wall", &Glyphs::wall, '#'},
                                                  {"dot", &Glyphs::pearl, '.'},
                                                  {"pill", &Glyphs::crystal, '*'},
                                                  {"death", &Glyphs::death, 'X'},
                                                  {"space", &Glyphs::space, ' '}}};

// Variation selectors and the joiner make a glyph wider or narrower in some terminals only.
bool is_disputed(char32_t code_point) {
    return code_point == 0xFE0E || code_point == 0xFE0F || code_point == 0x200D || code_point == 0x20E3;
}

int width_of(char32_t code_point) {
    return wcwidth(static_cast<wchar_t>(code_point));
}

nlohmann::json parse_glyph_file(std::string_view text, const std::string& file) {
    if (trim(text).empty()) throw InputError(file, "the file is empty; data/terminal/ has examples");
    if (const std::size_t stray = find_not_utf8(text); stray != std::string_view::npos) {
        throw InputError({fault_at(text, stray, file, std::string(not_utf8_message))});
    }
    check_json_depth(text, file);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view what = error.what();
        const std::string cause = printable(what.substr(what.find(": ") + 2, 160));
        throw InputError({fault_at(text, error.byte - 1, file, "this is not JSON: " + cause)});
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(file, "it holds an enormous number");
    }
}

}  // namespace

Glyphs read_glyphs(std::string_view text, const std::string& file) {
    const nlohmann::json json = parse_glyph_file(text, file);
    if (!json.is_object()) throw InputError(file, "a glyph file is one JSON object; data/terminal/ has examples");

    Glyphs glyphs;
    Diagnostics faults;
    const auto report = [&](std::string_view name, std::string_view what) -> Diagnostic& {
        const std::string quoted = fmt::format("\"{}\"", name);
        const std::string message = fmt::format("{} {}", quoted, what);
        const std::size_t place = text.find(quoted);
        return faults.emplace_back(place == std::string_view::npos ? Diagnostic{.file = file, .message = message}
                                                                   : fault_at(text, place, file, message));
    };
    if (const auto flag = json.find("use_emoji"); flag != json.end() && flag->is_boolean()) {
        glyphs.use_emoji = flag->get<bool>();
    } else {
        report("use_emoji", flag == json.end() ? "is missing" : "must be true or false, without quotes");
    }
    for (const auto& [name, member, stand_in] : glyph_fields) {
        const auto value = json.find(name);
        if (value == json.end() || !value->is_string()) {
            report(name, value == json.end() ? "is missing" : "must be a string");
            continue;
        }
        std::u32string& glyph = glyphs.*member = to_code_points(value->get<std::string>());
        if (const auto control = std::ranges::find_if(glyph, is_control); control != glyph.end()) {
            report(name, fmt::format("holds the control character U+{:04X}", static_cast<unsigned>(*control)));
        } else if (!glyph.empty() && (width_of(glyph.front()) < 0 || width_of(glyph.front()) > glyphs.cell_columns())) {
            const char* cause = width_of(glyph.front()) < 0 ? "is unknown to this system's locale"
                                                            : "is two columns wide and \"use_emoji\" is false";
            report(name, fmt::format("{}, so '{}' stands in for it", cause, stand_in)).severity = Severity::warning;
            glyph.assign(1, stand_in);
        }
    }
    if (has_errors(faults)) {
        std::erase_if(faults, [](const Diagnostic& fault) { return fault.severity == Severity::warning; });
        throw InputError(std::move(faults));
    }
    glyphs.warnings = std::move(faults);
    return glyphs;
}

int columns_of(std::u32string_view text) {
    int columns = 0;
    for (const char32_t code_point : text) columns += std::max(width_of(code_point), 0);
    return columns;
}

std::u32string fitted(std::u32string_view text, int columns) {
    std::u32string result;
    for (char32_t code_point : text) {
        if (is_disputed(code_point)) continue;
        if (width_of(code_point) < 0) code_point = U'?';
        const int width = width_of(code_point);
        if (width > columns) break;
        // A mark with nothing before it would join the neighbouring cell.
        if (width > 0 || !result.empty()) result += code_point;
        columns -= width;
    }
    return result.append(columns, U' ');
}

bool adopt_locale(bool insist) {
    const auto is_utf8 = [] { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; };
    std::setlocale(LC_CTYPE, "");
    if (insist && !is_utf8()) std::setlocale(LC_CTYPE, "C.UTF-8");
    return is_utf8();
}

}  // namespace pearlwake::terminal

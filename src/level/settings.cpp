// Reading and changing the TOML below `[settings]`.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/level/reading/draft.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/rules/rule_table.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake {
namespace {

bool take_text(const toml::node& node, std::string& target) {
    constexpr std::size_t longest = 200;
    const std::string text = node.value_or(std::string{});
    target = printable(to_utf8(to_code_points(text).substr(0, longest)));
    return node.is_string();
}

bool take_marks(const toml::node& node, std::string& target) {
    return take_text(node, target) &&
           std::ranges::all_of(target, [](char glyph) { return is_mark(tile_for(glyph).value_or(Tile::empty)); });
}

bool take_colour(const toml::node& node, LevelSettings& settings) {
    const auto colour = parse_hex_colour(node.value_or(std::string_view{}));
    if (!colour) return false;
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(*colour >> shift); };
    settings.wall_colour = {byte(16), byte(8), byte(0)};
    return true;
}

bool take_no_up(const toml::node& node, LevelSettings& settings) {
    if (!node.is_array()) return false;
    for (const toml::node& item : *node.as_array()) {
        const toml::array* pair = item.as_array();
        if (pair == nullptr || pair->size() != 2 || !pair->is_homogeneous<std::int64_t>()) return false;
        settings.no_up.push_back({pair->front().value_or(-1), pair->back().value_or(-1)});
    }
    return true;
}

struct SettingKey {
    std::string_view name;
    std::string_view allowed;
    bool (*take)(const toml::node&, LevelSettings&);
};

constexpr std::array<SettingKey, 11> setting_keys{{
    {"version", "1 or 2; a higher version needs a newer release of the game",
     [](const toml::node& node, LevelSettings&) {
         return node.is_integer() && node.value_or(0) >= 1 && node.value_or(0) <= level_format_version;
     }},
    {"name", "text in quotes", [](const toml::node& node, LevelSettings& to) { return take_text(node, to.name); }},
    {"author", "text in quotes", [](const toml::node& node, LevelSettings& to) { return take_text(node, to.author); }},
    {"wall_colour", R"(a colour such as "#2121ff")", take_colour},
    {"rules", R"(the name of a rule set, such as "easy"; it cannot be a path)",
     [](const toml::node& node, LevelSettings& to) {
         return take_text(node, to.rules) && to.rules.find_first_of("/\\:") == std::string::npos;
     }},
    {"walls", R"("join" or "exact")",
     [](const toml::node& node, LevelSettings& to) {
         to.join_walls = node.value_or(std::string{}) == "join";
         return to.join_walls || node.value_or(std::string{}) == "exact";
     }},
    {"hunters", "true or false",
     [](const toml::node& node, LevelSettings& to) {
         to.implied_hunters = node.value_or(true);
         return node.is_boolean();
     }},
    {"pearls_under", R"(marks in quotes, such as "PB")",
     [](const toml::node& node, LevelSettings& to) { return take_marks(node, to.pearls_under); }},
    {"crystals_under", R"(marks in quotes, such as "P")",
     [](const toml::node& node, LevelSettings& to) { return take_marks(node, to.crystals_under); }},
    {"no_up", "a list of [column, row] from 0, such as [[12, 11], [15, 11]]", take_no_up},
    {"overrides", "a table of rules, below a line [overrides]",
     [](const toml::node& node, LevelSettings&) { return node.is_table(); }},
}};

std::string_view nearest_setting(std::string_view typed) {
    std::array<std::string_view, setting_keys.size()> names;
    std::ranges::transform(setting_keys, names.begin(), &SettingKey::name);
    return nearest_name(typed, names);
}

// A maze that was written for the rules of version 1 keeps them.
void upgrade_settings(toml::table& table) {
    bool is_old = upgrade::keys_of(table);
    if (toml::table* overrides = table["overrides"].as_table()) {
        is_old |= upgrade::rules_in(*overrides) || (table["version"] == 1 && !overrides->empty());
    }
    if (auto* rules = table["rules"].as_string(); rules != nullptr && upgrade::word(rules->get()) == classic_rule_set) {
        rules->get() = classic_rule_set;
    }
    if (is_old) table.insert("rules", classic_rule_set);
}

void take_settings(reading::Draft& draft, const Toml& document) {
    const toml::table& table = document.root();
    for (const auto& [name, node] : table) {
        const std::string_view typed = name.str() == "wall_color" ? "wall_colour" : name.str();
        const auto key = std::ranges::find(setting_keys, typed, &SettingKey::name);
        if (key == setting_keys.end()) {
            draft.report(document.fault(
                name.source(),
                fmt::format("unknown setting '{}' is ignored; did you mean '{}'? Rules go below [overrides]", typed,
                            nearest_setting(typed)),
                Severity::warning));
        } else if (!key->take(node, draft.settings)) {
            draft.report(document.fault(node.source(), fmt::format("'{}' must be {}", key->name, key->allowed)));
        }
    }
    for (const toml::node* choice : {table["overrides"]["goal"].node(), table.get("rules")}) {
        if (choice != nullptr) draft.rules_place = document.fault(choice->source(), "");
    }
    Diagnostics faults;
    draft.settings.overrides = read_rule_table(document, document.root(), "overrides", faults);
    for (Diagnostic& fault : faults) draft.report(std::move(fault));
}

}  // namespace

void reading::read_settings(Draft& draft, int first_line) {
    try {
        Toml document({draft.source.settings, draft.file, first_line});
        upgrade_settings(document.root());
        take_settings(draft, document);
    } catch (const InputError& error) {
        Diagnostic fault = error.diagnostics().front();
        if (fault.message.starts_with("this is not TOML")) {
            fault.message += R"(; a setting is written like name = "My maze")";
        }
        draft.report(std::move(fault));
    }
}

bool set_setting(LevelSource& source, std::string_view key, std::string_view value) {
    try {
        const Toml document({source.settings});
        if (key == "wall_colour" && document.root().contains("wall_color")) key = "wall_color";
    } catch (const InputError&) {
        return false;
    }
    source.settings = with_toml_value(source.settings, key, value);
    return true;
}

std::string toml_colour(Colour colour) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}")", colour.red, colour.green, colour.blue);
}

std::string toml_cells(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells) text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", cell.x, cell.y);
    return "[" + text + "]";
}

}  // namespace pearlwake

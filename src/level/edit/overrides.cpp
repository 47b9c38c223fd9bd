#include "pearlwake/level/edit/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml_source.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake::edit {
namespace {

// The reader alone knows what older settings mean, so it is asked, with a maze that has no fault of its own.
LevelReading reading_of_settings(std::string_view settings) {
    return read_level_text(fmt::format("P.\n[settings]\n{}", settings), "", LevelFormat::alphabet);
}

std::string rule_set_in(std::string_view settings) {
    const std::string name = reading_of_settings(settings).settings.rules;
    return name.empty() ? std::string(default_rule_set) : name;
}

[[noreturn]] void refuse_faulty_settings() {
    throw InputError("", "the lines below [settings] have a fault; mend it in a text editor first");
}

void keep_rule_set(LevelSource& notes, std::string_view name) {
    if (rule_set_in(notes.settings) != name) set_setting(notes, "rules", toml_string(name));
}

// Where the lines below [overrides] begin, or npos.
std::size_t start_of_overrides(std::string_view settings) {
    for (std::size_t offset = 0; offset < settings.size();) {
        const TomlStatement statement = first_toml_statement(settings.substr(offset));
        offset += statement.text.size();
        std::string bare = statement.plain;
        std::erase_if(bare, [](char mark) { return std::string_view(" \t\r\n\"'").find(mark) != std::string::npos; });
        if (statement.is_heading && bare == "[overrides]") return offset;
    }
    return std::string::npos;
}

std::vector<std::string> keys_before_heading(std::string_view text) {
    std::vector<std::string> keys;
    while (!text.empty()) {
        const TomlStatement statement = first_toml_statement(text);
        if (statement.is_heading) break;
        if (!statement.key.empty()) keys.push_back(statement.key);
        text.remove_prefix(statement.text.size());
    }
    return keys;
}

// Overrides in braces, or with dotted keys, move below the new heading.
std::string with_overrides_heading(std::string settings) {
    const LevelReading before = reading_of_settings(settings);
    for (const std::string& key : keys_before_heading(settings)) {
        if (trim(key.substr(0, key.find('.'))) != "overrides") continue;
        if (!before.playable()) refuse_faulty_settings();
        settings = with_toml_value(settings, key, "");
    }
    const std::string_view gap = settings.empty() || settings.ends_with("\n\n") ? "" : "\n";
    return fmt::format("{}{}[overrides]\n{}", settings, gap, write_rules(before.settings.overrides));
}

std::string toml_of_typed(const RuleKey& key, std::string_view typed) {
    const bool is_text = key.range.unit == RuleUnit::time || key.range.unit == RuleUnit::choice;
    std::string text = lower_case(trim(typed));
    std::erase_if(text, [](char mark) { return mark == '"' || mark == '\'' || mark == '%'; });
    std::ranges::replace(text, '/', ',');  // the keys on the screen have no comma
    const bool is_list = key.shape == RuleShape::list || text.find(',') != std::string::npos;
    if (is_list && !text.starts_with('[')) text = '[' + text + ']';
    std::string toml;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t length = std::min(rest.find_first_of("[],"), rest.size());
        const std::string_view word = trim(rest.substr(0, length));
        toml += is_text && !word.empty() ? toml_string(word) : std::string(word);
        toml += rest.substr(length, 1);
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    return toml;
}

int step_of(const RuleRange& range, int from, int steps) {
    constexpr int large_range = 100'000;
    if (range.unit == RuleUnit::percent) return 5;
    if (range.unit == RuleUnit::time) return from + steps > ticks_per_second ? ticks_per_second : ticks_per_second / 10;
    return range.most > large_range ? 10 : 1;
}

}  // namespace

void set_rule_set(Sketch& sketch, std::string_view name) {
    if (!set_setting(sketch.notes, "rules", name == default_rule_set ? "" : toml_string(name))) {
        refuse_faulty_settings();
    }
    keep_rule_set(sketch.notes, name);
}

void set_override(Sketch& sketch, const RuleKey& key, const std::optional<RuleValue>& value) {
    if (LevelSource trial = sketch.notes; !set_setting(trial, "rules", "")) refuse_faulty_settings();
    std::string settings = sketch.notes.settings;
    const std::string rule_set = rule_set_in(settings);
    if (!settings.empty() && !settings.ends_with('\n')) settings += '\n';
    if (start_of_overrides(settings) == std::string::npos) settings = with_overrides_heading(settings);

    const std::size_t start = start_of_overrides(settings);
    std::string table = settings.substr(start);
    settings.resize(start);
    for (const std::string& spelling : keys_before_heading(table)) {
        if (spelling != key.name && upgrade::word(spelling) == key.name) table = with_toml_value(table, spelling, "");
    }
    table = with_toml_value(table, key.name, value ? write_value(key, *value) : "");
    if (constexpr std::string_view heading = "\n[overrides]\n"; table.empty() && settings.ends_with(heading)) {
        settings.resize(settings.size() - heading.size() + 1);
        if (settings.ends_with("\n\n")) settings.pop_back();
    }
    sketch.notes.settings = settings + table;
    keep_rule_set(sketch.notes, rule_set);
}

RuleValue read_typed_value(const RuleKey& key, std::string_view typed) {
    const LevelReading reading =
        reading_of_settings(fmt::format("[overrides]\n{} = {}\n", key.name, toml_of_typed(key, typed)));
    if (!reading.playable() || reading.settings.overrides.size() != 1) {
        throw InputError("", fmt::format("{} takes {}", key.name, describe(key.range)));
    }
    return reading.settings.overrides.front().value;
}

std::string plain_value(const RuleKey& key, const RuleValue& value) {
    std::string text = write_value(key, value);
    std::erase(text, '"');
    return text;
}

std::optional<RuleValue> stepped_value(const RuleKey& key, const RuleValue& value, int steps) {
    const bool is_single = key.shape == RuleShape::single || (key.shape == RuleShape::by_level && value[0].size() == 1);
    if (!is_single) return {};
    const RuleRange& range = key.range;
    const int from = value[0][0];
    if (range.unit == RuleUnit::flag || range.unit == RuleUnit::choice) {
        return RuleValue{{(from + steps + range.most + 1) % (range.most + 1)}};
    }
    return RuleValue{{std::clamp(from + (steps * step_of(range, from, steps)), range.least, range.most)}};
}

}  // namespace pearlwake::edit

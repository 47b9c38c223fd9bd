// Rule values as text, and the changes between two sets of rules.
#include <fmt/format.h>

#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/keys.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {
namespace {

std::string write_time(Ticks ticks) {
    if (ticks % ticks_per_second == 0) return fmt::format("{}s", ticks / ticks_per_second);
    return fmt::format("{} tick{}", ticks, ticks == 1 ? "" : "s");
}

std::string write_number(const RuleRange& range, int number) {
    switch (range.unit) {
        case RuleUnit::time: return '"' + write_time(number) + '"';
        case RuleUnit::flag: return number != 0 ? "true" : "false";
        case RuleUnit::choice: return fmt::format("\"{}\"", range.choices[number]);
        default: return std::to_string(number);
    }
}

template <class Item, class Write>
std::string write_list(const std::vector<Item>& items, const Write& write) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ", ") + write(item);
    return '[' + text + ']';
}

}  // namespace

std::string describe(const RuleRange& range) {
    switch (range.unit) {
        case RuleUnit::time:
            return fmt::format("a time from {} to {}", write_time(range.least), write_time(range.most));
        case RuleUnit::flag: return "true or false";
        case RuleUnit::choice: return "one of " + join(range.choices);
        case RuleUnit::percent: return fmt::format("a percentage from {} to {}", range.least, range.most);
        default: return fmt::format("a whole number from {} to {}", range.least, range.most);
    }
}

std::string write_value(const RuleKey& key, const RuleValue& value) {
    const auto write_row = [&](const Numbers& row) {
        return write_list(row, [&](int number) { return write_number(key.range, number); });
    };
    if (key.shape == RuleShape::list_by_level) return write_list(value, write_row);
    if (key.shape == RuleShape::list || value[0].size() > 1) return write_row(value[0]);
    return write_number(key.range, value[0][0]);
}

std::string write_rules(const RuleChanges& changes) {
    std::string text;
    for (const RuleChange& change : changes) {
        text += fmt::format("{} = {}\n", change.key, write_value(*find_rule_key(change.key), change.value));
    }
    return text;
}

Rules with_changes(Rules rules, const RuleChanges& changes) {
    for (const RuleChange& change : changes) find_rule_key(change.key)->set(rules, change.value);
    return rules;
}

RuleChanges all_values(const Rules& rules) {
    RuleChanges values;
    for (const RuleKey& key : rule_keys()) values.push_back({std::string(key.name), key.get(rules)});
    return values;
}

int levels_that_differ(const Rules& rules) {
    std::size_t levels = 1;
    for (const RuleKey& key : rule_keys()) {
        if (key.shape == RuleShape::by_level) levels = std::max(levels, key.get(rules)[0].size());
        if (key.shape == RuleShape::list_by_level) levels = std::max(levels, key.get(rules).size());
    }
    return static_cast<int>(levels);
}

RuleChanges differences(const Rules& base, const Rules& rules) {
    RuleChanges changes = all_values(rules);
    std::erase_if(changes,
                  [&](const RuleChange& change) { return find_rule_key(change.key)->get(base) == change.value; });
    return changes;
}

}  // namespace pearlwake

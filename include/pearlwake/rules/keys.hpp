// The table of rule keys: each one's name, shape, range and help, and its place in Rules.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

enum class RuleUnit : std::uint8_t { number, percent, time, flag, choice };
enum class RuleShape : std::uint8_t { single, list, by_level, list_by_level };

// Only list_by_level has more than one row.
using RuleValue = std::vector<Numbers>;

struct RuleRange {
    RuleUnit unit = RuleUnit::number;
    int least = 0;
    int most = 0;
    std::span<const std::string_view> choices;
    bool may_be_empty = false;  // a list
};

struct RuleKey {
    std::string_view name;
    RuleShape shape;
    RuleRange range;
    std::string_view help;
    RuleValue (*get)(const Rules&);
    void (*set)(Rules&, const RuleValue&);
};

std::span<const RuleKey> rule_keys();
const RuleKey* find_rule_key(std::string_view name);

// "a whole number from 1 to 99"
std::string describe(const RuleRange& range);
// A value as TOML.
std::string write_value(const RuleKey& key, const RuleValue& value);

}  // namespace pearlwake

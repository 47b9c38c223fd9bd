// Rules as TOML. A rule set is a list of changes to its base, so they stack: the base, the chosen set, a level's
// overrides, then the command line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/toml_source.hpp"
#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

inline constexpr int rules_version = 2;
inline constexpr std::string_view default_rule_set = "reef";
inline constexpr std::string_view classic_rule_set = "classic";

// One key with a value that has been checked. Any value fits in rows of numbers.
struct RuleChange {
    std::string key;
    std::vector<Numbers> value;
    bool operator==(const RuleChange&) const = default;
};
using RuleChanges = std::vector<RuleChange>;

struct RuleSet {
    std::string description;  // one line, for menus
    std::string base;
    Diagnostic base_place;  // for whoever cannot find it
    RuleChanges changes;
};

// Throws InputError with every fault of the file.
RuleSet read_rule_set(const TomlSource& source);

// A value as typed after the flag `flag`: a number or a time. Throws UsageError, saying what is allowed.
RuleChange read_rule_flag(std::string_view flag, std::string_view key, std::string_view typed);

[[nodiscard]] Rules with_changes(Rules rules, const RuleChanges& changes);

// The frozen values of src/rules/base-rules.toml, which data/rules/classic.toml repeats for players to change.
const Rules& classic_rules();
// data/rules/reef.toml as it was when the program was built.
const Rules& reef_rules();

// Every key of `rules`; and only those that differ from `base`. Both are in the order of the key table.
RuleChanges all_values(const Rules& rules);
RuleChanges differences(const Rules& base, const Rules& rules);

// From this level on, every list by level gives its last value.
int levels_that_differ(const Rules& rules);

// `key = value` lines, the same for the same changes.
std::string write_rules(const RuleChanges& changes);

// Reads what write_rules wrote, with no TOML library, since it may come from the network. Throws InputError, which
// names `file`.
RuleChanges read_written_changes(std::string_view text, const std::string& file);

}  // namespace pearlwake

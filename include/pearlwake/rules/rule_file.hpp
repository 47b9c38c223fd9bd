// Rules as TOML. Every rule set is a list of changes to the arcade's, so they stack:
// arcade, then the chosen set, then a level's overrides, then the command line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

// Some TOML and where it stands, for messages.
struct TomlSource {
    std::string_view text;
    std::string file;
    int first_line = 1;
};

// One key with a value that has been checked. Any value fits in rows of numbers.
struct RuleChange {
    std::string key;
    std::vector<Numbers> value;
    bool operator==(const RuleChange&) const = default;
};
using RuleChanges = std::vector<RuleChange>;

struct RuleSet {
    std::string description;  // one line, for menus
    RuleChanges changes;
};

// Throws InputError with every fault of the file.
RuleSet read_rule_set(const TomlSource& source);

// The keys of the table `[table]`, if it is there, in a level's settings. Adds faults to `diagnostics`; a syntax
// error is the caller's to report.
RuleChanges read_rule_table(const TomlSource& source, std::string_view table, Diagnostics& diagnostics);

// A value as typed after the flag `flag`: a number or a time. Throws UsageError, saying what is allowed.
RuleChange read_rule_flag(std::string_view flag, std::string_view key, std::string_view typed);

[[nodiscard]] Rules with_changes(Rules rules, const RuleChanges& changes);

// data/rules/classic.toml as it was when the program was built.
const Rules& built_in_rules();

// Every key of `rules`; and only those that differ from `base`. Both are in the order of the key table.
RuleChanges all_values(const Rules& rules);
RuleChanges differences(const Rules& base, const Rules& rules);

// `key = value` lines, the same for the same changes.
std::string write_rules(const RuleChanges& changes);

// Reads what write_rules(all_values(...)) wrote. Throws InputError, also for a missing key.
Rules read_complete_rules(const TomlSource& source);

}  // namespace pearlwake

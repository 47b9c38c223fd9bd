// Finding a rule set by its name or its file, and laying it over its bases.
#pragma once

#include <string>

#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/rules.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::play {

struct NamedRules {
    Rules rules;
    std::string label;  // "easy", "classic (edited)"
};

// `named_at` is the place in a file that names the set, if one does: a set is also looked for beside that file.
// Throws InputError, or UsageError for an unknown name on the command line.
NamedRules load_rule_set(const std::string& name, const Diagnostic& named_at, const store::Folders& folders);

bool has_rule_set(const std::string& name, const store::Folders& folders);

// Adds an error if the rule set that the level names is missing or faulty.
void check_rule_set(LevelReading& reading, const store::Folders& folders);

}  // namespace pearlwake::play

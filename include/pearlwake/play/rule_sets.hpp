// Finding a rule set by its name or its file, and laying it over its bases.
#pragma once

#include <string>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/rules/rules.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::play {

struct NamedRules {
    Rules rules;
    std::string label;  // "easy", "classic (edited)"
    std::string description;
};

// `named_at` is the place in a file that names the set, if one does: a set is also looked for beside that file.
// Throws InputError, or UsageError for an unknown name on the command line.
NamedRules load_rule_set(const std::string& name, const Diagnostic& named_at, const store::Folders& folders);

bool has_rule_set(const std::string& name, const store::Folders& folders);

}  // namespace pearlwake::play

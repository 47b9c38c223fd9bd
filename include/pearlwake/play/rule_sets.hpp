// Finding a rule set by its name or its file, and laying it over its bases.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/rules/rules.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/pack_files.hpp"

namespace pearlwake::play {

struct NamedRules {
    Rules rules;
    std::string label;  // "easy", "classic (edited)"
    std::string description;
    std::vector<Path> files;  // its own, and those of its bases
};

// `named_at` is the place in a file that names the set, if one does: a set is also looked for beside that file.
// For a file in a `pack`, only that pack and the shipped sets are searched.
// Throws InputError, or UsageError for an unknown name on the command line.
NamedRules load_rule_set(const std::string& name, const Diagnostic& named_at, const store::Folders& folders,
                         const store::PackFiles* pack = nullptr);

bool has_rule_set(const std::string& name, const store::Folders& folders);

}  // namespace pearlwake::play

// Rules as one table of a larger TOML document.
#pragma once

#include "pearlwake/base/toml.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {

// The rules in the table `name` of `parent`, if it has one. Adds faults to `diagnostics`.
RuleChanges read_rule_table(const Toml& document, const toml::table& parent, std::string_view name,
                            Diagnostics& diagnostics);

}  // namespace pearlwake

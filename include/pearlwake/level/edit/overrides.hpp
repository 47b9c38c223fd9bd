// Changing a maze's rule set and its [overrides], with the rest of its settings left as they were typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pearlwake/level/edit/sketch.hpp"
#include "pearlwake/rules/keys.hpp"

namespace pearlwake::edit {

// All three throw InputError: the first two if the settings are not TOML, the last with what the rule allows.
void set_rule_set(Sketch& sketch, std::string_view name);
// No value removes the override. An older spelling of the rule goes, and the maze keeps its rule set.
void set_override(Sketch& sketch, const RuleKey& key, const std::optional<RuleValue>& value);
// Quotes, and the brackets round a list, may be left out.
RuleValue read_typed_value(const RuleKey& key, std::string_view typed);

// Without quotes.
std::string plain_value(const RuleKey& key, const RuleValue& value);
// The next value up or down. Nothing for a list.
std::optional<RuleValue> stepped_value(const RuleKey& key, const RuleValue& value, int steps);

}  // namespace pearlwake::edit

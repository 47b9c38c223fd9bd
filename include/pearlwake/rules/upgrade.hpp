// The words that version 1 of the formats used, and today's. Readers upgrade a document once, with these, so that
// nothing past a reader knows of version 1.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "pearlwake/base/toml.hpp"

namespace pearlwake::upgrade {

// Today's name for a rule, a choice, a creature, a setting or a rule set. Any other word is left as it is.
std::string_view word(std::string_view old);

// What stands for a rule or a creature in stored keys. It comes from the first name, so a renaming leaves it alone.
std::uint64_t frozen_id(std::string_view name);

// A replay's rules.
std::string written_rules(std::string_view old);

// A label such as "easy, lives = 5".
std::string rules_label(std::string_view old);

// These say whether they met a word that only version 1 had. Every key and value keeps its place for messages.
bool keys_of(toml::table& table);
bool rules_in(toml::table& rules);

}  // namespace pearlwake::upgrade

// A run of reefs, with a fitting to take after each. Replays store it whole.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/level/level.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {

struct Fitting {
    std::string name;
    std::string help;
    RuleChanges changes;

    bool operator==(const Fitting&) const = default;
};

struct Reef {
    Level level;
    RuleChanges changes;  // to the first reef's rules; the fittings come on top

    bool operator==(const Reef&) const = default;
};

inline constexpr int max_fittings = 32;
inline constexpr int max_reefs = 16;

struct Dive {
    std::vector<Reef> later_reefs;
    std::vector<Fitting> fittings;

    bool operator==(const Dive&) const = default;
};

}  // namespace pearlwake

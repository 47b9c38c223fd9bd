// Plays a replay again, and trusts nothing that it claims.
#pragma once

#include <functional>

#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

struct Verdict {
    std::string fault;  // empty when the replay is true; a mismatch names its tick
    World world;        // as computed, at the end or at the fault: score, won, cheated, now

    [[nodiscard]] bool valid() const { return fault.empty(); }
};

// Sees the World after each step.
using Observer = std::function<void(const World&, const Events&)>;

// On `arena`, not on the replay's own maze and rules: a server passes its copy of the day's.
Verdict verify(const Replay& replay, const Arena& arena, const Observer& observer = {});

// The replay's own maze and rules. Throws InputError, naming `file`, if no game can be played on them.
Arena arena_of(const Replay& replay, const std::string& file);

}  // namespace pearlwake::replay

// The long lists of a replay file, packed into strings.
#pragma once

#include <optional>
#include <span>

#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

// Runs such as "N240L31u": U, L, D, R or N (none), in lower case while firing, after "!" for the escape cheat, and
// then the number of ticks unless that is one.
std::string pack_inputs(const Replay& replay, std::size_t player);
// Fills in one player's part of `inputs`, whose length is known. Returns what is wrong, or nothing.
std::string unpack_inputs(std::string_view text, Replay& replay, std::size_t player);

// Eight hexadecimal digits each.
std::string pack_hashes(std::span<const Hash> hashes);
std::optional<std::vector<Hash>> unpack_hashes(std::string_view text);

}  // namespace pearlwake::replay

// Several players in one game: what each steers, the hunters that they bring, and who has won.
#pragma once

#include <optional>

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

// The sub or hunter that the player steers in this round.
ActorId actor_of(const World& world, int player);

// With more hunters for a larger crew, and one for each player who is to steer one.
Level level_for(Seats seats, Level level);

// The player whose sub took most of the head's ring.
int bloom_owner(const World& world, const Arena& arena, int head);

// Who has scored most in this round. Nothing for a draw.
std::optional<int> round_leader(const World& world);
// In a contest with rounds: by rounds won in a race, then by score. Nothing for a draw.
std::optional<int> leading_player(const World& world);

}  // namespace pearlwake

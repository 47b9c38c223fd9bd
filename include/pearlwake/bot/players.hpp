// The computer players, and what they have in common.
#pragma once

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/game/sight.hpp"

namespace pearlwake::bot {

std::unique_ptr<Bot> make_wanderer(const Arena& arena, Random dice, ActorId sub);
std::unique_ptr<Bot> make_novice(const Arena& arena, Random dice, ActorId sub);
std::unique_ptr<Bot> make_expert(const Arena& arena, Random dice);
std::unique_ptr<Bot> make_stalker(const Arena& arena, Random dice, ActorId hunter);

// Whether what lies in the cell brings the goal nearer.
bool is_worth_fetching(const World& world, const Arena& arena, Cell cell);

}  // namespace pearlwake::bot

#include "pearlwake/bot/players.hpp"

namespace pearlwake::bot {

std::optional<Skill> skill_named(std::string_view name) {
    const auto* found = std::ranges::find(skill_names, name);
    if (found == skill_names.end()) return {};
    return static_cast<Skill>(found - skill_names.begin());
}

std::unique_ptr<Bot> make_bot(Skill skill, const Arena& arena, Seed seed) {
    // The game may have the same seed, and its luck should not echo the player's.
    const Random dice{Random{~seed}.next()};
    switch (skill) {
        case Skill::random: return make_wanderer(arena, dice);
        case Skill::novice: return make_novice(arena, dice);
        default: return make_expert(arena, dice);
    }
}

bool is_worth_fetching(const World& world, const Arena& arena, Cell cell) {
    if (!world.items.has(cell)) return false;
    switch (kind_of(arena.place(cell).tile)) {
        case TileKind::pearl:
            return arena.goal().needs_pearls || (arena.goal().needs_bosses && arena.cannons().empty());
        case TileKind::crystal: return !arena.goal().hunters_are_prey;
        default: return true;
    }
}

}  // namespace pearlwake::bot

#include <algorithm>
#include "pearlwake/bot/players.hpp"
#include "pearlwake/game/company.hpp"

namespace pearlwake::bot {
namespace {

std::unique_ptr<Bot> make_player(Skill skill, const Arena& arena, Random dice, ActorId actor) {
    if (actor < first_sub) return make_stalker(arena, dice, actor);
    switch (skill) {
        case Skill::random: return make_wanderer(arena, dice, actor);
        case Skill::novice: return make_novice(arena, dice, actor);
        default: return make_expert(arena, dice);
    }
}

// It starts afresh whenever its reef or its seat changes, and takes any fitting.
class Traveller final : public Bot {
public:
    Traveller(Skill skill, const Arena& arena, Random dice, int player)
        : skill_(skill), first_reef_(arena), dice_(dice), player_(player) {}

    Input play(const World& world) override {
        if (world.phase == Phase::choosing) return {offer_directions[dice_.below(fittings_offered)]};
        const std::pair post{&first_reef_.now(world), actor_of(world, player_)};
        if (post != post_) bot_ = make_player(skill_, *post.first, {dice_.next()}, post.second);
        post_ = post;
        return bot_->play(world);
    }

private:
    Skill skill_;
    const Arena& first_reef_;
    Random dice_;
    int player_;
    std::pair<const Arena*, ActorId> post_{};
    std::unique_ptr<Bot> bot_;
};

}  // namespace

std::optional<Skill> skill_named(std::string_view name) {
    const auto found = std::ranges::find(skill_names, name);
    if (found == skill_names.end()) return {};
    return static_cast<Skill>(found - skill_names.begin());
}

std::unique_ptr<Bot> make_bot(Skill skill, const Arena& arena, Seed seed, Seats seats, int player) {
    // The game may have the same seed, and its luck should not echo the player's, nor one player's another's.
    const Random dice{Random{~seed + (Seed{0x9E3779B9} * player << 24U)}.next()};
    // The expert's search must know every input to come, so in company it plays as the novice does.
    if (seats.players > 1 && skill == Skill::expert) skill = Skill::novice;
    if (arena.dive() == nullptr && seats.players == 1) return make_player(skill, arena, dice, first_sub);
    return std::make_unique<Traveller>(skill, arena, dice, player);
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

#include "pearlwake/bot/players.hpp"

namespace pearlwake::bot {
namespace {

std::unique_ptr<Bot> make_player(Skill skill, const Arena& arena, Random dice, ActorId sub) {
    switch (skill) {
        case Skill::random: return make_wanderer(arena, dice, sub);
        case Skill::novice: return make_novice(arena, dice, sub);
        default: return make_expert(arena, dice, sub);
    }
}

// It meets each reef afresh, and takes any fitting.
class Diver final : public Bot {
public:
    Diver(Skill skill, const Arena& arena, Random dice, ActorId sub)
        : skill_(skill), first_reef_(arena), dice_(dice), sub_(sub) {}

    Input play(const World& world) override {
        if (world.phase == Phase::choosing) return {offer_directions[dice_.below(fittings_offered)]};
        if (const Arena* reef = &first_reef_.now(world); reef != reef_) {
            reef_ = reef;
            player_ = make_player(skill_, *reef, {dice_.next()}, sub_);
        }
        return player_->play(world);
    }

private:
    Skill skill_;
    const Arena& first_reef_;
    Random dice_;
    ActorId sub_;
    const Arena* reef_ = nullptr;
    std::unique_ptr<Bot> player_;
};

}  // namespace

std::optional<Skill> skill_named(std::string_view name) {
    const auto found = std::ranges::find(skill_names, name);
    if (found == skill_names.end()) return {};
    return static_cast<Skill>(found - skill_names.begin());
}

std::unique_ptr<Bot> make_bot(Skill skill, const Arena& arena, Seed seed, ActorId sub) {
    // The game may have the same seed, and its luck should not echo the player's.
    const Random dice{Random{~seed + ((sub - first_sub) * 0x9E3779B9ULL << 24U)}.next()};
    if (arena.dive() != nullptr) return std::make_unique<Diver>(skill, arena, dice, sub);
    return make_player(skill, arena, dice, sub);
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

// The computer in a hunter's seat: it makes for the sub, or away from it when hiding, and errs now and then.
#include "pearlwake/bot/players.hpp"
#include "pearlwake/game/search.hpp"

namespace pearlwake::bot {
namespace {

class Stalker final : public Bot {
public:
    Stalker(const Arena& arena, Random dice, ActorId hunter) : arena_(arena), dice_(dice), hunter_(hunter) {}

    Input play(const World& world) override {
        constexpr int one_error_in = 4;
        const Cell cell = world.cell(hunter_);
        if (world.phase != Phase::playing || cell == chosen_in_) return {held_};
        chosen_in_ = cell;
        const auto exits_of = [&](Cell from) { return arena_.exits(world, from); };
        const Ways ways = exits_of(cell).onward(world.motion[hunter_].heading);
        const auto sub = search(world, arena_, cell, ways, exits_of,
                                [&](const Reached& reached) { return reached.cell == world.cell(first_sub); });
        if (!sub || dice_.below(one_error_in) == 0) {
            held_ = dice_.one_of(ways);
        } else {
            held_ =
                world.minds[hunter_].hiding ? dice_.one_of(exits_of(cell).without(sub->first_step)) : sub->first_step;
        }
        return {held_};
    }

private:
    const Arena& arena_;
    Random dice_;
    ActorId hunter_;
    Cell chosen_in_;
    Direction held_ = Direction::none;
};

}  // namespace

std::unique_ptr<Bot> make_stalker(const Arena& arena, Random dice, ActorId hunter) {
    return std::make_unique<Stalker>(arena, dice, hunter);
}

}  // namespace pearlwake::bot

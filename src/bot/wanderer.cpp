// The `random` player: in each new cell it takes any way but back.
#include "pearlwake/bot/players.hpp"

namespace pearlwake::bot {
namespace {

class Wanderer final : public Bot {
public:
    Wanderer(const Arena& arena, Random dice, ActorId sub) : arena_(arena), dice_(dice), sub_(sub) {}

    Input play(const World& world) override {
        if (world.phase != Phase::playing) return {};
        const Cell cell = world.cell(sub_);
        if (cell != chosen_in_ || world.play_tick == 0) {
            chosen_in_ = cell;
            held_ = dice_.one_of(arena_.exits(world, cell).onward(world.motion[sub_].heading));
        }
        return {held_, world.ammo[sub_] > 0 && dice_.below(ticks_per_second) == 0};
    }

private:
    const Arena& arena_;
    Random dice_;
    ActorId sub_;
    Cell chosen_in_;
    Direction held_ = Direction::none;
};

}  // namespace

std::unique_ptr<Bot> make_wanderer(const Arena& arena, Random dice, ActorId sub) {
    return std::make_unique<Wanderer>(arena, dice, sub);
}

}  // namespace pearlwake::bot

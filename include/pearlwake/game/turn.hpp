// What every system works with during one tick.
#pragma once

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/game/input.hpp"
#include "pearlwake/game/world.hpp"

namespace pearlwake {

// These are frequent, and whoever reports one leaves World::notes true.
constexpr bool is_routine(Event kind) {
    return kind == Event::pearl_taken || kind == Event::hunter_took_pearl || kind == Event::bead_added ||
           kind == Event::shot_fired || kind == Event::shot_ended || kind == Event::puffed || kind == Event::lunged;
}

struct Turn {
    Turn(World& changing, const Arena& fixed, Events& reports, Inputs asked = {})
        : world(changing),
          arena(fixed),
          rules(fixed.rules()),
          figures(&fixed.figures(changing.level)),
          inputs(asked),
          events(reports) {}

    [[nodiscard]] Input input_of(ActorId swimmer) const {
        const auto player = static_cast<std::uint8_t>(world.pilots[swimmer].player);
        return player < inputs.size() ? inputs[player] : Input{};
    }

    void report(Event kind, ActorId actor = first_sub, int value = 0) {
        report_at(world.motion[actor].at, kind, actor, value);
    }
    void report_at(Pixel place, Event kind, ActorId actor, int value = 0) {
        if (!is_routine(kind)) world.notes_are_stale = true;
        events.add({kind, static_cast<std::int8_t>(actor), place, value});
    }

    World& world;
    const Arena& arena;
    const Rules& rules;
    const Figures* figures;
    Inputs inputs;
    Events& events;
};

}  // namespace pearlwake

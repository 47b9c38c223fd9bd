// What every system works with during one tick.
#pragma once

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/game/input.hpp"
#include "pearlwake/game/world.hpp"

namespace pearlwake {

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
        world.speeds_are_stale = true;
        events.add({kind, static_cast<std::int8_t>(actor), place, value});
    }

    // For habits. The hunter takes the mood while `holds`, and says so as it does.
    void keep_mood(ActorId hunter, Mood mood, bool holds, Event onset) {
        if (holds && world.minds[hunter].mood == Mood::calm) report(onset, hunter);
        world.minds[hunter].mood = holds ? mood : Mood::calm;
    }
    // When the hunter's mood has run its time, `first` gives way to `second` for a while, and any other to calm.
    void run_moods(ActorId hunter, Mood first, Mood second, Ticks second_length) {
        const Mood mood = world.minds[hunter].mood;
        if (mood == Mood::calm || --world.timers[hunter] > 0) return;
        world.set_mood(hunter, mood == first ? second : Mood::calm, second_length);
    }

    World& world;
    const Arena& arena;
    const Rules& rules;
    const Figures* figures;
    Inputs inputs;
    Events& events;
};

}  // namespace pearlwake

// Games set up by hand, for tests of the rules.
#pragma once

#include <memory>

#include "pearlwake/game/game.hpp"
#include "pearlwake/game/pearls.hpp"
#include "pearlwake/level/read_level.hpp"
#include "support/helpers.hpp"

namespace pearlwake::test {

// The classic rules with some TOML laid over them.
inline Rules rules_with(std::string_view changes, const Rules& base = classic_rules()) {
    return with_changes(base, read_rule_set({changes, "rules"}).changes);
}

inline Rules shipped_rules(const std::string& name, std::string_view changes = "") {
    return rules_with(changes, rules_with(read_text("data/rules/" + name + ".toml")));
}

inline const Level& test_level() {
    static const Level level = load_level(test_maze_file).level;
    return level;
}

inline Level maze(std::string_view text) {
    return load_level_text(text).level;
}

// The value of the last event of this kind.
inline std::optional<int> value_of(Event kind, const Events& events) {
    std::optional<int> value;
    for (const Incident& incident : events) {
        if (incident.kind == kind) value = incident.value;
    }
    return value;
}

// A game whose opening pause is over.
struct Playing {
    explicit Playing(const Level& level = test_level(), const Rules& rules = classic_rules(), int start_level = 1,
                     Seed seed = 1)
        : arena(level, rules), world(new_game(arena, seed, start_level)) {
        sit_out_pause();
    }

    // Tests change the World by hand.
    void take_stock() {
        world.notes_are_stale = true;
        world.survey = survey_pearls(world, arena);
        for (const ActorId sub : world.subs()) {
            if (world.trails[sub].behind(0) != world.motion[sub].at) world.trails[sub].add(world.motion[sub].at);
        }
    }

    Events run(Ticks ticks, Input input = {}) {
        Events events;
        take_stock();
        for (; ticks > 0; --ticks) events.add(step(world, arena, input));
        return events;
    }
    Events run(Ticks ticks, Direction held) { return run(ticks, Input{held}); }

    // The number of ticks that it took, or -1 if a minute was not enough.
    template <class Condition>
    Ticks run_until(const Condition& condition, Input input = {}) {
        take_stock();
        for (Ticks ticks = 1; ticks <= 60 * ticks_per_second; ++ticks) {
            if (condition(step(world, arena, input))) return ticks;
        }
        return -1;
    }
    Ticks run_until(Event event, Direction held = Direction::none) {
        return run_until([event](const Events& events) { return events.has(event); }, {held});
    }
    Ticks run_until(ActorId hunter, HunterState state) {
        return run_until([&](const Events&) { return world.minds[hunter].state == state; });
    }
    Ticks sit_out_pause() {
        return run_until(
            [&](const Events&) { return world.phase == Phase::playing || world.phase == Phase::finished; });
    }

    // On a cell's centre.
    void put(ActorId actor, Cell cell, Direction heading) {
        world.motion[actor] = {centre_of(cell), heading};
        if (actor >= first_sub) return;
        world.minds[actor].state = HunterState::outside;
        world.minds[actor].planned = Direction::none;
    }
    // Takes one tick.
    Events take_at(Cell cell) {
        world.timers[first_sub] = 0;
        put(first_sub, cell, Direction::left);
        return run(1);
    }
    // Takes pearls, and no crystal, in reading order.
    void take_pearls(int count) {
        arena.items().for_each([&](Cell cell) {
            if (count > 0 && arena.place(cell).tile == Tile::pearl && world.items.has(cell)) {
                take_at(cell);
                --count;
            }
        });
    }
    void remove_hunters_but(ActorId kept) {
        for (const ActorId hunter : world.hunters()) {
            if (hunter != kept) world.minds[hunter].state = HunterState::gone;
        }
    }
    // The hunter, wherever it is, lands on Pip.
    Events meet(ActorId hunter) {
        put(hunter, world.cell(first_sub), world.motion[first_sub].heading);
        put(first_sub, world.cell(first_sub), world.motion[first_sub].heading);
        return run(1);
    }
    // The steps that an actor takes in the next 16 ticks.
    int pace(ActorId actor, Direction held = Direction::none) {
        const int before = world.motion[actor].stride;
        run(16, held);
        return world.motion[actor].stride - before;
    }

    [[nodiscard]] std::span<const Mind> minds() const {
        return std::span(world.minds.values).first(world.hunter_count);
    }

    Arena arena;
    World world;
};

inline constexpr ActorId bosun = 0;
inline constexpr ActorId nettle = 1;
inline constexpr ActorId iris = 2;
inline constexpr ActorId cinque = 3;
inline constexpr Cell top_left_crystal{1, 5};
inline constexpr Cell top_right_crystal{30, 5};
inline constexpr Cell bottom_right_corner{34, 19};

}  // namespace pearlwake::test

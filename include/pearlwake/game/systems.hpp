// The systems that make up a tick. game.cpp calls them in order; nothing outside this folder needs them.
// All that is not marked `noinline` is inlined into one function, which keeps the common tick short.
#pragma once

#include "pearlwake/game/game.hpp"

namespace pearlwake {

// What every system works with during one tick.
struct Turn {
    Turn(World& changing, const Arena& fixed)
        : world(changing), arena(fixed), rules(fixed.rules()), figures(&fixed.figures(changing.level)) {}

    World& world;
    const Arena& arena;
    const Rules& rules;
    const Figures* figures;
    Events events;
};

// The first four are written out, so that the processor learns each one's rhythm apart from the others'.
template <class Visit>
void for_each_hunter(const World& world, const Visit& visit) {
    const int count = world.hunter_count;
    ActorId hunter = 0;
    if (count >= 4) [[likely]] {
#pragma GCC unroll 4
        for (; hunter < 4; ++hunter) visit(hunter);
    }
    for (; hunter < count; ++hunter) visit(hunter);
}

// phases.cpp
[[gnu::noinline]] void begin_level(Turn& turn, Ticks ready_pause);
Events run_pause(World& world, const Arena& arena, Input input);
void begin_pause(World& world, Phase phase, Ticks length);
[[gnu::noinline]] void lose_life(Turn& turn, ActorId killer);
[[gnu::noinline]] void test_goal(Turn& turn);

// clocks.cpp
void run_schedule(Turn& turn);
void update_frenzy(Turn& turn);
void run_hiding_timer(Turn& turn);
void send_into_hiding(Turn& turn);
void embolden_hunters(Turn& turn);

// den.cpp
void seat_hunter(Turn& turn, ActorId hunter);
void release_hunters(Turn& turn);
void count_pearl_for_den(Turn& turn);
void step_in_den(Turn& turn, ActorId hunter);
[[gnu::noinline]] void arrive_home(Turn& turn, ActorId hunter);
[[gnu::noinline]] void put_home(Turn& turn, ActorId hunter);

// sub.cpp
void move_sub(Turn& turn, const StepsBySpeed& steps, int pass, Direction held);
[[gnu::noinline]] void hop_sub(Turn& turn, Direction way);

// gathering.cpp
[[gnu::noinline]] void gather(Turn& turn, Cell cell);
[[gnu::noinline]] void graze(Turn& turn, ActorId hunter, Cell cell);
void add_score(Turn& turn, int points);
[[gnu::noinline]] void add_shown_score(Turn& turn, int points, Pixel at);

// treasure.cpp
[[gnu::noinline]] void clear_treasure(Turn& turn);
void run_treasure_timer(Turn& turn);
void offer_treasure_for_pearls(Turn& turn);
void take_treasure(Turn& turn);

// hunters.cpp
bool move_hunters(Turn& turn, const StepsBySpeed& steps, int pass);  // true if any is on its way home
[[gnu::noinline]] void drift_home(Turn& turn);
[[gnu::noinline]] void hop_hunters(Turn& turn);
[[gnu::noinline]] void set_off(Turn& turn, ActorId hunter);
[[gnu::noinline]] void replan_hunters(Turn& turn);

// moods.cpp
[[gnu::noinline]] void run_moods(Turn& turn);
[[gnu::noinline]] bool steer_toro(Turn& turn, ActorId hunter, Cell cell);  // true if his mood has settled the way

// collisions.cpp
using Motions = decltype(World::motion);
void collide(Turn& turn, const Motions* before);  // with `before`, those who have swapped cells meet too
[[gnu::noinline]] void send_off(Turn& turn, ActorId hunter);

// cannon.cpp
[[gnu::noinline]] void run_cannon(Turn& turn, bool fire);

// escape.cpp
[[gnu::noinline]] void escape(Turn& turn);

}  // namespace pearlwake

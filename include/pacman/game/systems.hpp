// The systems that make up a tick. game.cpp calls them in order; nothing outside this folder needs them.
// All that is not marked `noinline` is inlined into one function, which keeps the common tick short.
#pragma once

#include "pacman/game/game.hpp"

namespace pacman {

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
void for_each_ghost(const World& world, const Visit& visit) {
    const int count = world.ghost_count;
    ActorId ghost = 0;
    if (count >= 4) [[likely]] {
#pragma GCC unroll 4
        for (; ghost < 4; ++ghost) visit(ghost);
    }
    for (; ghost < count; ++ghost) visit(ghost);
}

// phases.cpp
[[gnu::noinline]] void begin_level(Turn& turn, Ticks ready_pause);
Events run_pause(World& world, const Arena& arena);
void begin_pause(World& world, Phase phase, Ticks length);
[[gnu::noinline]] void lose_life(Turn& turn, ActorId killer);
[[gnu::noinline]] void test_goal(Turn& turn);

// clocks.cpp
void run_schedule(Turn& turn);
void update_elroy(Turn& turn);
void run_fright_timer(Turn& turn);
void frighten_ghosts(Turn& turn);
void embolden_ghosts(Turn& turn);

// house.cpp
void seat_ghost(Turn& turn, ActorId ghost);
void release_ghosts(Turn& turn);
void count_dot_for_house(Turn& turn);
void step_in_house(Turn& turn, ActorId ghost);
[[gnu::noinline]] void arrive_home(Turn& turn, ActorId ghost);
[[gnu::noinline]] void put_home(Turn& turn, ActorId ghost);

// pacman.cpp
void move_pacman(Turn& turn, const StepsBySpeed& steps, int pass, Direction held);
[[gnu::noinline]] void hop_pacman(Turn& turn, Direction way);

// eating.cpp
[[gnu::noinline]] void eat(Turn& turn, Cell cell);
[[gnu::noinline]] void graze(Turn& turn, ActorId ghost, Cell cell);
void add_score(Turn& turn, int points);
[[gnu::noinline]] void add_shown_score(Turn& turn, int points, Pixel at);

// fruit.cpp
[[gnu::noinline]] void clear_fruit(Turn& turn);
void run_fruit_timer(Turn& turn);
void offer_fruit_for_dots(Turn& turn);
void take_fruit(Turn& turn);

// ghosts.cpp
bool move_ghosts(Turn& turn, const StepsBySpeed& steps, int pass);  // true if any is on its way home
[[gnu::noinline]] void move_eyes(Turn& turn);
[[gnu::noinline]] void hop_ghosts(Turn& turn);
[[gnu::noinline]] void set_off(Turn& turn, ActorId ghost);
[[gnu::noinline]] void replan_ghosts(Turn& turn);

// moods.cpp
[[gnu::noinline]] void run_moods(Turn& turn);
[[gnu::noinline]] bool steer_toro(Turn& turn, ActorId ghost, Cell cell);  // true if his mood has settled the way

// collisions.cpp
using Motions = decltype(World::motion);
void collide(Turn& turn, const Motions* before);  // with `before`, those who have swapped cells meet too
[[gnu::noinline]] void send_off(Turn& turn, ActorId ghost);

// gun.cpp
[[gnu::noinline]] void run_gun(Turn& turn, bool fire);

// escape.cpp
[[gnu::noinline]] void escape(Turn& turn);

}  // namespace pacman

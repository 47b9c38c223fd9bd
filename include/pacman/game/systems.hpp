// The systems that make up a tick. game.cpp calls them in order; nothing outside this folder needs them.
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

// phases.cpp
void begin_level(Turn& turn, Ticks ready_pause);
void run_pause(Turn& turn);
void begin_pause(World& world, Phase phase, Ticks length);
void lose_life(Turn& turn, ActorId killer);
void test_goal(Turn& turn);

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
void arrive_home(Turn& turn, ActorId ghost);
void put_home(Turn& turn, ActorId ghost);

// pacman.cpp
void move_pacman(Turn& turn, const StepsBySpeed& steps, int pass, Direction held);
void hop_pacman(Turn& turn, Direction way);

// eating.cpp
void eat(Turn& turn, Cell cell);
void graze(Turn& turn, ActorId ghost, Cell cell);
void add_score(Turn& turn, int points);
void add_shown_score(Turn& turn, int points, Pixel at);

// fruit.cpp
void clear_fruit(Turn& turn);
void run_fruit_timer(Turn& turn);
void offer_fruit_for_dots(Turn& turn);
void take_fruit(Turn& turn);

// ghosts.cpp
bool move_ghosts(Turn& turn, const StepsBySpeed& steps, int pass);  // true if any is on its way home
void move_eyes(Turn& turn);
void hop_ghosts(Turn& turn);
void set_off(Turn& turn, ActorId ghost);
void replan_ghosts(Turn& turn);

// moods.cpp
void run_moods(Turn& turn);
bool steer_toro(Turn& turn, ActorId ghost, Cell cell);  // true if his mood has settled the way

// collisions.cpp
using ActorCells = std::array<Cell, max_ghosts + 1>;
void collide(Turn& turn, const ActorCells* cells_before);
void send_off(Turn& turn, ActorId ghost);

// gun.cpp
void run_gun(Turn& turn, bool fire);

// escape.cpp
void escape(Turn& turn);

}  // namespace pacman

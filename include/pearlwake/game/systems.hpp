// The systems that make up a tick, by the file that holds them. game.cpp calls them in order.
#pragma once

#include "pearlwake/game/speed.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {

// phases.cpp
void begin_level(Turn& turn, Ticks ready_pause);
void run_pause(Turn& turn);
void begin_pause(World& world, Phase phase, Ticks length);
void lose_life(Turn& turn, ActorId sub, ActorId killer);
void test_goal(Turn& turn);
void win_game(Turn& turn);

// clocks.cpp
void run_schedule(Turn& turn);
void run_frenzy(Turn& turn);
void run_hiding(Turn& turn);
void send_into_hiding(Turn& turn);
void embolden_hunters(Turn& turn, ActorId hunter);

// den.cpp
void seat_hunter(Turn& turn, ActorId hunter);
int glide_in_den(const Turn& turn, ActorId hunter);
bool is_waiting_for_pearls(const Turn& turn, ActorId hunter);
bool sits_still(const Turn& turn, ActorId hunter);
void release_hunters(Turn& turn);
void count_pearl_for_den(Turn& turn);
void step_in_den(Turn& turn, ActorId hunter);
void arrive_home(Turn& turn, ActorId hunter);
void put_home(Turn& turn, ActorId hunter);

// notes.cpp
bool refresh_notes(Turn& turn);  // true if they were stale
void note_hunter(Turn& turn, ActorId hunter);
void note_who_is_near(Turn& turn);
void note_hunters_beside(World& world, ActorId sub);

// speed.cpp
int sub_speed(const Turn& turn, ActorId sub);
int hunter_speed(const Turn& turn, ActorId hunter);

// movement.cpp
bool read_helms(Turn& turn);  // true if any button is down
void move_swimmers(Turn& turn);

// subs.cpp
// These steps of one pixel say whether the swimmer's speed may have changed.
bool step_sub(Turn& turn, ActorId sub);
int sub_glide(const Turn& turn, ActorId sub);
void hop_sub(Turn& turn, ActorId sub);

// hunters.cpp
int hunter_glide(const Turn& turn, ActorId hunter);
bool step_hunter(Turn& turn, ActorId hunter);
void hop_hunter(Turn& turn, ActorId hunter);
void drift_home(Turn& turn);
void set_off(Turn& turn, ActorId hunter);
void replan_hunters(Turn& turn);

// moods.cpp
void stun_hunter(World& world, ActorId hunter, Stun stun, Ticks length);
bool is_restless(const Turn& turn, ActorId hunter);
void run_moods(Turn& turn);

// wake.cpp
void add_beads(Turn& turn, ActorId sub, int count);
void thread_pearl(Turn& turn, ActorId sub);
void snap_wakes(Turn& turn);

// light.cpp
void bloom_around(Turn& turn, ActorId sub);
void run_flashes(Turn& turn);

// company.cpp
void seat_players(World& world);
void end_round(Turn& turn);

// hulls.cpp
void catch_sub(Turn& turn, ActorId sub, ActorId hunter);
void dazzle_sub(Turn& turn, ActorId sub);
void run_hulls(Turn& turn);

// dive.cpp
void offer_fittings(Turn& turn);
void take_fitting(Turn& turn);

// score.cpp
// Adds the points, times what the wake is worth, and reports `event` with them. `actor` is the event's.
void award(Turn& turn, ActorId sub, int points, Event event, ActorId actor, Pixel place);

// treasure.cpp
void clear_treasure(Turn& turn);
void run_treasure(Turn& turn);
void offer_treasure_for_pearls(Turn& turn);
void take_treasure(Turn& turn, ActorId sub);

// collisions.cpp
void note_places(Turn& turn);
bool is_near_a_sub(const Turn& turn, ActorId hunter);
void collide(Turn& turn);
void end_catch(Turn& turn);
void send_off(Turn& turn, ActorId hunter);

// cannon.cpp
void run_cannons(Turn& turn);

// escape.cpp
void run_escapes(Turn& turn);

}  // namespace pearlwake

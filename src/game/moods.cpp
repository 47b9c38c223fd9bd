// The two hunters with a temper: Toro's charge and Warden's lunge.
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// A row that wraps has no wall to stop him.
constexpr Ticks longest_charge = 3 * ticks_per_second;

// The way in which Pip stands down a straight, open corridor.
Direction line_of_sight(const Turn& turn, Cell from) {
    const Cell sub = turn.world.cell(sub_id);
    if (sub.x != from.x && sub.y != from.y) return Direction::none;
    const Grid<Tile>& tiles = turn.arena.level().tiles;
    for (const Direction way : all_directions) {
        for (Cell cell = from; tiles.contains(cell) && turn.arena.exits(turn.world, cell).has(way);) {
            cell = cell.moved(way);
            if (cell == sub) return way;
        }
    }
    return Direction::none;
}

void set_mood(Mind& mind, Mood mood, Ticks length) {
    mind.mood = mood;
    mind.timer = length;
}

void watch_for_thief(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    const int range = turn.rules.warden_range;
    const bool near = squared_distance(turn.world.cell(hunter), turn.world.cell(sub_id)) <= range * range;
    if (near && mind.mood == Mood::calm) turn.events.add(Event::warden_lunged);
    mind.mood = near ? Mood::lunging : Mood::calm;
}

}  // namespace

void run_moods(Turn& turn) {
    for (ActorId hunter = 0; hunter < turn.world.hunter_count; ++hunter) {
        Mind& mind = turn.world.minds[hunter];
        if (mind.state != HunterState::outside || mind.hiding) continue;
        if (mind.kind == HunterKind::warden) {
            watch_for_thief(turn, hunter);
        } else if (mind.mood != Mood::calm && --mind.timer <= 0) {
            set_mood(mind, mind.mood == Mood::winding_up ? Mood::charging : Mood::calm, longest_charge);
        }
    }
}

bool steer_toro(Turn& turn, ActorId hunter, Cell cell) {
    Mind& mind = turn.world.minds[hunter];
    Direction& heading = turn.world.motion[hunter].heading;
    if (mind.hiding || turn.rules.hunter_steering == HunterSteering::random) return false;
    if (mind.mood == Mood::charging) {
        const bool open = turn.arena.exits(turn.world, cell).has(heading);
        mind.planned = open ? heading : Direction::none;
        if (!open) {
            set_mood(mind, Mood::dazed, turn.rules.toro_daze_time);
            turn.events.add(Event::toro_crashed);
        }
        return true;
    }
    const Direction seen = line_of_sight(turn, cell);
    if (seen == Direction::none) return false;
    mind.planned = heading = seen;
    set_mood(mind, Mood::winding_up, turn.rules.toro_wind_up_time);
    turn.events.add(Event::toro_wound_up);
    return true;
}

}  // namespace pearlwake

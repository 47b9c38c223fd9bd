// The `novice`: he makes for the nearest pearl, sees only the hunters close by, and sees them a moment late.
#include <algorithm>
#include "pearlwake/bot/players.hpp"
#include "pearlwake/game/search.hpp"

namespace pearlwake::bot {
namespace {

constexpr Ticks reaction_time = 18;
constexpr int daylight_sight = 7;
constexpr int safe_distance = 5;
constexpr Ticks second_thoughts_time = 12;
constexpr int one_slip_in = 12;
// Now and then he watches only the pearls.
constexpr Ticks mean_time_between_lapses = 240;
constexpr Ticks lapse_time = 45;
// With a hunter this close down the corridor, he may think of the flash.
constexpr int flashing_distance = 4;
constexpr int one_flash_in = 2;

struct Sighting {
    Cell cell;
    bool dangerous = false;
    bool catchable = false;
};
using Glance = std::array<Sighting, max_hunters>;

bool is_dazzled_for_long(const Mind& mind) {
    return mind.stun == Stun::dazzled && mind.stun_left > 2 * reaction_time;
}

class Novice final : public Bot {
public:
    Novice(const Arena& arena, Random dice, ActorId sub) : arena_(arena), dice_(dice), sub_(sub) {}

    Input play(const World& world) override {
        if (world.phase != Phase::playing) return {};
        if (world.play_tick == 0) glances_ = {};
        Glance& oldest = glances_[world.play_tick % reaction_time];
        lapse_left_ = dice_.below(mean_time_between_lapses) == 0 ? lapse_time : std::max(lapse_left_ - 1, 0);
        seen_ = std::span(oldest).first(lapse_left_ > 0 ? 0 : world.hunter_count);

        const Cell cell = world.cell(sub_);
        if (cell != chosen_in_ || world.play_tick == 0 || ++ticks_since_choice_ >= second_thoughts_time) {
            bubble_ = friend_in_need(world);
            flash_at_ = way_to_flash(world, cell);
            held_ = flash_at_ != Direction::none ? flash_at_ : choose(world, cell);
            chosen_in_ = cell;
            ticks_since_choice_ = 0;
        }
        const Direction heading = world.motion[sub_].heading;
        const bool flashes = flash_at_ == heading;
        if (flashes) flash_at_ = Direction::none;
        const bool fire = flashes || has_a_target(world, heading);
        look(world, oldest);
        return {held_, fire};
    }

private:
    void look(const World& world, Glance& glance) const {
        const int darkness = arena_.rules().sight;
        const int sight = darkness > 0 ? std::min(darkness, daylight_sight) : daylight_sight;
        const bool weak_for_long = world.hiding_left > ticks_per_second || arena_.goal().hunters_are_prey;
        for (const ActorId hunter : world.hunters()) {
            const Mind& mind = world.minds[hunter];
            const Cell cell = world.cell(hunter);
            const bool about = mind.state == HunterState::outside;
            const bool near = squared_distance(cell, world.cell(sub_)) <= sight * sight;
            const bool catchable = about && mind.hiding && weak_for_long;
            glance[hunter] = {cell, about && near && !catchable && !is_dazzled_for_long(mind),
                              catchable && (near || arena_.goal().hunters_are_prey)};
        }
    }

    [[nodiscard]] bool is_dangerous(Cell cell) const {
        return std::ranges::any_of(seen_,
                                   [&](const Sighting& hunter) { return hunter.dangerous && hunter.cell == cell; });
    }

    [[nodiscard]] bool has_a_target(const World& world, Direction way) const {
        return world.ammo[sub_] > 0 && world.reload[sub_] == 0 &&
               std::ranges::any_of(seen_, [&](const Sighting& hunter) {
                   return hunter.dangerous &&
                          is_in_sight(world, arena_, world.cell(sub_), way, hunter.cell, daylight_sight);
               });
    }

    Direction way_to_flash(const World& world, Cell cell) {
        if (!can_flash(world, arena_.rules(), sub_)) return Direction::none;
        const Direction heading = world.motion[sub_].heading;
        const int range = std::min(arena_.rules().flash_range, flashing_distance);
        for (ActorId hunter = 0; hunter < std::ssize(seen_); ++hunter) {
            // One that he has just dazzled needs no second flash.
            if (!seen_[hunter].dangerous || !world.minds[hunter].is_dangerous()) continue;
            for (const Direction way : all_directions) {
                if (!is_in_sight(world, arena_, cell, way, world.cell(hunter), range)) continue;
                if (dice_.below(one_flash_in) != 0) return Direction::none;
                return way == opposite(heading) && arena_.rules().flash_backwards ? heading : way;
            }
        }
        return Direction::none;
    }

    [[nodiscard]] std::optional<Cell> friend_in_need(const World& world) const {
        for (const ActorId other : world.subs()) {
            const bool is_caught = other != sub_ && world.hulls[other].state == HullState::bubbled;
            if (is_caught && !world.seats.rules().is_race) return world.cell(other);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_tempting(const World& world, Cell cell) const {
        if (bubble_) return cell == *bubble_;
        if (is_worth_fetching(world, arena_, cell)) return true;
        if (world.is_present(treasure_id) && cell == cell_of(world.motion[treasure_id].at)) return true;
        return std::ranges::any_of(seen_,
                                   [&](const Sighting& hunter) { return hunter.catchable && hunter.cell == cell; });
    }

    // He does not plan a way through a hunter.
    template <class IsGoal>
    [[nodiscard]] std::optional<Reached> nearest(const World& world, Ways ways, const IsGoal& is_goal) const {
        const auto exits_of = [&](Cell cell) { return is_dangerous(cell) ? Ways{} : arena_.exits(world, cell); };
        return search(world, arena_, world.cell(sub_), ways, exits_of, is_goal);
    }

    // How far it is to a hunter that way, up to the distance at which he stops caring.
    [[nodiscard]] int room(const World& world, Direction way) const {
        if (std::ranges::none_of(seen_, &Sighting::dangerous)) return safe_distance;
        const auto end = nearest(world, Ways{}.with(way), [&](const Reached& reached) {
            return reached.distance >= safe_distance || is_dangerous(reached.cell);
        });
        return end ? end->distance : safe_distance;
    }

    [[nodiscard]] Ways roomiest_ways(const World& world, Ways exits) const {
        Ways roomiest;
        int most_room = 0;
        for (const Direction way : all_directions) {
            const int way_room = exits.has(way) ? room(world, way) : -1;
            if (way_room > most_room) roomiest = {};
            if (way_room >= most_room) roomiest = roomiest.with(way);
            most_room = std::max(most_room, way_room);
        }
        return roomiest;
    }

    Direction choose(const World& world, Cell cell) {
        for (const Direction way : all_directions) {
            if (has_a_target(world, way)) return way;
        }
        const Ways ways = roomiest_ways(world, arena_.exits(world, cell));
        const Ways onward = ways.onward(world.motion[sub_].heading);
        const bool slips = cell != chosen_in_ && dice_.below(one_slip_in) == 0;
        if (ways.count() <= 1 || slips) return dice_.one_of(onward);

        Ways rich;
        for (const Direction way : all_directions) {
            if (ways.has(way) && is_tempting(world, arena_.next_cell(world, cell, way))) rich = rich.with(way);
        }
        if (!rich.empty()) return dice_.one_of(rich);

        auto goal = nearest(world, ways, [&](const Reached& reached) { return is_tempting(world, reached.cell); });
        if (!goal && !arena_.level().portals.empty()) {
            goal = nearest(world, ways, [&](const Reached& reached) {
                return arena_.place(reached.cell).tile == Tile::portal_switch;
            });
        }
        return goal ? goal->first_step : dice_.one_of(onward);
    }

    const Arena& arena_;
    Random dice_;
    ActorId sub_;
    std::array<Glance, reaction_time> glances_{};
    std::span<const Sighting> seen_;
    std::optional<Cell> bubble_;  // a friend's, which comes before all else
    Cell chosen_in_;
    Ticks ticks_since_choice_ = 0;
    Ticks lapse_left_ = 0;
    Direction held_ = Direction::none;
    Direction flash_at_ = Direction::none;
};

}  // namespace

std::unique_ptr<Bot> make_novice(const Arena& arena, Random dice, ActorId sub) {
    return std::make_unique<Novice>(arena, dice, sub);
}

}  // namespace pearlwake::bot

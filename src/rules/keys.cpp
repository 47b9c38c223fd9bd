#include "pacman/rules/keys.hpp"

#include <array>
#include <type_traits>

namespace pacman {
namespace {

// How each type of member goes to and from rows of numbers.
template <class Value>
struct Shaped {
    static constexpr RuleShape shape = RuleShape::single;
    static RuleValue get(const Value& value) { return {{static_cast<int>(value)}}; }
    static Value from(const RuleValue& rows) { return static_cast<Value>(rows[0][0]); }
};

template <class Value>
struct Shaped<std::vector<Value>> {
    static constexpr RuleShape shape = RuleShape::list;
    static RuleValue get(const std::vector<Value>& list) { return {cast_each<int>(list)}; }
    static std::vector<Value> from(const RuleValue& rows) { return cast_each<Value>(rows[0]); }

    template <class To, class From>
    static std::vector<To> cast_each(const std::vector<From>& list) {
        std::vector<To> cast(list.size());
        std::ranges::transform(list, cast.begin(), [](From value) { return static_cast<To>(value); });
        return cast;
    }
};

template <class Value>
struct Shaped<ByLevel<Value>> {
    static constexpr RuleShape shape = RuleShape::by_level;
    static RuleValue get(const ByLevel<Value>& levels) { return Shaped<std::vector<Value>>::get(levels.values); }
    static ByLevel<Value> from(const RuleValue& rows) { return {Shaped<std::vector<Value>>::from(rows)}; }
};

template <>
struct Shaped<ByLevel<Numbers>> {
    static constexpr RuleShape shape = RuleShape::list_by_level;
    static RuleValue get(const ByLevel<Numbers>& levels) { return levels.values; }
    static ByLevel<Numbers> from(const RuleValue& rows) { return {rows}; }
};

template <auto Member>
constexpr RuleKey key(std::string_view name, RuleRange range, std::string_view help) {
    using Shape = Shaped<std::remove_cvref_t<decltype(std::declval<Rules>().*Member)>>;
    return {name,
            Shape::shape,
            range,
            help,
            [](const Rules& rules) { return Shape::get(rules.*Member); },
            [](Rules& rules, const RuleValue& value) { rules.*Member = Shape::from(value); }};
}

constexpr RuleRange number(int least, int most) {
    return {RuleUnit::number, least, most};
}
constexpr RuleRange one_of(std::span<const std::string_view> names) {
    return {RuleUnit::choice, 0, static_cast<int>(names.size()) - 1, names};
}
constexpr RuleRange or_none(RuleRange range) {
    range.may_be_empty = true;
    return range;
}

constexpr RuleRange yes_or_no{RuleUnit::flag, 0, 1};
constexpr RuleRange speed{RuleUnit::percent, 5, max_speed};
constexpr RuleRange any_time{RuleUnit::time, 0, 3600 * ticks_per_second};
constexpr RuleRange short_time{RuleUnit::time, 0, 60 * ticks_per_second};
constexpr RuleRange pause_time{RuleUnit::time, 1, 60 * ticks_per_second};
constexpr RuleRange points = number(0, 1'000'000);
constexpr RuleRange dots = number(0, max_maze_side* max_maze_side);
constexpr RuleRange cells = number(0, max_maze_side);

constexpr std::array<std::string_view, 3> goals{"dots", "ghosts", "boss"};
constexpr std::array<std::string_view, 3> releases{"dots", "clock", "at_once"};
constexpr std::array<std::string_view, 2> steerings{"personality", "random"};
constexpr std::array<std::string_view, 2> clyde_habits{"far_off", "close_by"};
constexpr std::array<std::string_view, 3> fruit_habits{"by_dots", "at_random", "never"};

// clang-format off
constexpr std::array key_table{
    key<&Rules::lives>("lives", number(1, 99), "Lives at the start, counting the one in play"),
    key<&Rules::extra_life_scores>("extra_life_scores", or_none(number(1, 1'000'000'000)), "Each of these scores brings a life, once"),
    key<&Rules::levels_to_win>("levels_to_win", number(0, 1000), "Clearing this many mazes wins; 0 goes on for ever"),
    key<&Rules::goal>("goal", one_of(goals), "What clears a maze: eating the dots; eating the ghosts, who are weak and eat the dots; or beating Queenie"),
    key<&Rules::invincible>("invincible", yes_or_no, "Ghosts cannot catch Pac-Man"),
    key<&Rules::collide_on_swap>("collide_on_swap", yes_or_no, "Actors who swap cells meet; in the arcade they pass through each other"),
    key<&Rules::step_time>("step_time", short_time, "Above 0, everyone moves a whole cell at a time, this often, and Pac-Man only on a key press"),
    key<&Rules::tunnel_cells>("tunnel_cells", number(0, max_tunnel_cells), "How far a tunnel runs beyond each edge"),
    key<&Rules::reference_dots>("reference_dots", number(1, dots.most), "Dot thresholds are for a maze of this many dots, and scale to others"),
    key<&Rules::sight>("sight", cells, "Above 0, the maze is dark beyond this many cells from Pac-Man"),

    key<&Rules::dot_points>("dot_points", points, "Points for a dot"),
    key<&Rules::energizer_points>("energizer_points", points, "Points for an energizer"),
    key<&Rules::ghost_points>("ghost_points", points, "Points for the first, second... ghost on one energizer; the last repeats"),
    key<&Rules::food_points>("food_points", points, "Points for pizza, burger, fries, waffle and cinnamon roll"),
    key<&Rules::shot_points>("shot_points", points, "Points for shooting a ghost"),

    key<&Rules::pacman_speed>("pacman_speed", speed, "Pac-Man's speed"),
    key<&Rules::pacman_fright_speed>("pacman_fright_speed", speed, "His speed while the ghosts are frightened"),
    key<&Rules::dot_stall>("dot_stall", short_time, "How long a dot holds him up"),
    key<&Rules::energizer_stall>("energizer_stall", short_time, "How long an energizer holds him up"),

    key<&Rules::cast>("cast", or_none(one_of(ghost_names)), "Who plays the maze's ghosts, in turn; empty leaves that to the maze"),
    key<&Rules::ghost_steering>("ghost_steering", one_of(steerings), "Whether ghosts follow their habits or turn at random"),
    key<&Rules::ghosts_reverse>("ghosts_reverse", yes_or_no, "Ghosts turn back on an energizer, and when scatter and chase switch"),
    key<&Rules::schedule>("schedule", any_time, "Times of scatter, chase, scatter...; the phase after the last lasts for ever"),
    key<&Rules::ghost_speed>("ghost_speed", speed, "A ghost's speed"),
    key<&Rules::ghost_fright_speed>("ghost_fright_speed", speed, "Its speed when frightened"),
    key<&Rules::ghost_tunnel_speed>("ghost_tunnel_speed", speed, "Its speed in a tunnel"),
    key<&Rules::ghost_house_speed>("ghost_house_speed", speed, "Its speed when waiting in the house or leaving it"),
    key<&Rules::eyes_speed>("eyes_speed", {RuleUnit::percent, 0, max_speed}, "An eaten ghost's speed; 0 puts it home at once"),
    key<&Rules::elroy1_dots>("elroy1_dots", dots, "With this many dots left Blinky speeds up, and no longer scatters"),
    key<&Rules::elroy1_speed>("elroy1_speed", speed, "His speed then"),
    key<&Rules::elroy2_dots>("elroy2_dots", dots, "With this many left he speeds up again"),
    key<&Rules::elroy2_speed>("elroy2_speed", speed, "His speed then"),
    key<&Rules::pinky_lead>("pinky_lead", cells, "Pinky aims this many cells ahead of Pac-Man"),
    key<&Rules::inky_lead>("inky_lead", cells, "Inky aims opposite Blinky, about the point this many cells ahead of Pac-Man"),
    key<&Rules::clyde_range>("clyde_range", cells, "The distance in cells at which Clyde changes his mind"),
    key<&Rules::clyde_chases>("clyde_chases", one_of(clyde_habits), "On which side of that distance he chases"),

    key<&Rules::release>("release", one_of(releases), "What lets ghosts out of the house"),
    key<&Rules::house_dots>("house_dots", dots, "Released by dots: how many the second, third and fourth ghost each wait for"),
    key<&Rules::house_dots_after_death>("house_dots_after_death", dots, "The same after a death, counted together"),
    key<&Rules::house_idle_time>("house_idle_time", any_time, "With no dot eaten for this long, the next ghost leaves"),
    key<&Rules::shy_time>("shy_time", any_time, "Released by the clock: how long each of the first four ghosts stays in"),
    key<&Rules::extra_ghost_interval>("extra_ghost_interval", short_time, "Ghosts after the fourth leave this far apart"),
    key<&Rules::revive_time>("revive_time", short_time, "With no house, how long an eaten ghost rests at its mark"),
    key<&Rules::door_is_floor>("door_is_floor", yes_or_no, "Anyone can walk through the house door, and ghosts start from their marks"),

    key<&Rules::fright_time>("fright_time", any_time, "How long an energizer lasts; with 0 the ghosts only turn back"),
    key<&Rules::fright_flashes>("fright_flashes", number(0, 99), "How often the ghosts flash before it ends"),
    key<&Rules::fright_adds_up>("fright_adds_up", yes_or_no, "An energizer adds to the time that is left"),

    key<&Rules::fruit_appears>("fruit_appears", one_of(fruit_habits), "At its place after so many dots; on a random cell after a random wait; or never"),
    key<&Rules::fruit>("fruit", one_of(fruit_names), "The level's fruit. At random, each comes in turn"),
    key<&Rules::fruit_points>("fruit_points", points, "Its points"),
    key<&Rules::fruit_dots>("fruit_dots", or_none(dots), "It appears when this many dots are eaten"),
    key<&Rules::fruit_time_least>("fruit_time_least", pause_time, "It stays at least this long"),
    key<&Rules::fruit_time_most>("fruit_time_most", pause_time, "And at most this long"),
    key<&Rules::fruit_wait_least>("fruit_wait_least", any_time, "At random, the shortest wait for the next"),
    key<&Rules::fruit_wait_most>("fruit_wait_most", any_time, "And the longest"),
    key<&Rules::fruit_blink_time>("fruit_blink_time", short_time, "It blinks for this long before it vanishes"),

    key<&Rules::gun_shots>("gun_shots", number(1, 99), "Shots in a gun"),
    key<&Rules::gun_return_time>("gun_return_time", any_time, "Above 0, the guns come back when Pac-Man has had no shots for this long"),
    key<&Rules::warden_range>("warden_range", cells, "Warden leaves the dots when Pac-Man is this near"),
    key<&Rules::toro_charge_speed>("toro_charge_speed", speed, "Toro's speed in a charge"),
    key<&Rules::toro_wind_up_time>("toro_wind_up_time", pause_time, "How long he paws the ground first"),
    key<&Rules::toro_daze_time>("toro_daze_time", pause_time, "How long he stands dazed at the wall"),
    key<&Rules::misty_speed>("misty_speed", speed, "Misty's speed"),
    key<&Rules::sprout_dots>("sprout_dots", dots, "How many dots can be laid back on one level"),
    key<&Rules::boss_hits>("boss_hits", number(1, 20), "How often Queenie must be shot or eaten"),

    key<&Rules::first_ready_pause>("first_ready_pause", pause_time, "READY! before a new game"),
    key<&Rules::ready_pause>("ready_pause", pause_time, "READY! before a later life or level"),
    key<&Rules::ghost_eaten_pause>("ghost_eaten_pause", short_time, "The pause when a ghost is eaten"),
    key<&Rules::death_pause>("death_pause", pause_time, "The pause when Pac-Man is caught"),
    key<&Rules::clear_pause>("clear_pause", pause_time, "The pause when a maze is cleared"),
    key<&Rules::game_over_pause>("game_over_pause", pause_time, "The pause at the end of the game"),
    key<&Rules::points_time>("points_time", short_time, "How long points show where they were won"),
    key<&Rules::intermission>("intermission", number(0, 3), "The scene that follows the level; 0 for none"),
};
// clang-format on

}  // namespace

std::span<const RuleKey> rule_keys() {
    return key_table;
}

const RuleKey* find_rule_key(std::string_view name) {
    const auto* found = std::ranges::find(key_table, name, &RuleKey::name);
    return found == key_table.end() ? nullptr : found;
}

}  // namespace pacman

#include "pearlwake/rules/keys.hpp"

#include "pearlwake/rules/goals.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace pearlwake {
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
constexpr RuleRange speed{RuleUnit::percent, min_speed, max_speed};
constexpr RuleRange speed_change{RuleUnit::percent, 0, max_speed};
constexpr RuleRange any_time{RuleUnit::time, 0, 3600 * ticks_per_second};
constexpr RuleRange short_time{RuleUnit::time, 0, 60 * ticks_per_second};
constexpr RuleRange pause_time{RuleUnit::time, 1, 60 * ticks_per_second};
constexpr RuleRange points = number(0, 1'000'000);
constexpr RuleRange pearls = number(0, max_maze_side* max_maze_side);
constexpr RuleRange cells = number(0, max_maze_side);

// Stored keys hold the places of these choices, so a new one goes last.
constexpr std::array<std::string_view, 3> releases{"pearls", "clock", "at_once"};
constexpr std::array<std::string_view, 3> zones{"shallows", "kelp", "trench"};
constexpr std::array<std::string_view, 2> steerings{"personality", "random"};
constexpr std::array<std::string_view, 2> dither_sides{"far_off", "close_by"};
constexpr std::array<std::string_view, 3> treasure_habits{"by_pearls", "at_random", "never"};

// clang-format off
constexpr std::array key_table{
    key<&Rules::lives>("lives", number(1, 99), "Lives at the start, counting the one in play"),
    key<&Rules::extra_life_scores>("extra_life_scores", or_none(number(1, 1'000'000'000)), "Each of these scores brings a life, once"),
    key<&Rules::levels_to_win>("levels_to_win", number(0, 1000), "Clearing this many mazes wins; 0 goes on for ever"),
    key<&Rules::goal>("goal", one_of(goal_names), "What clears a maze: gathering the pearls; catching the hunters, who hide and take the pearls; or beating the boss"),
    key<&Rules::invincible>("invincible", yes_or_no, "Hunters cannot catch Pip"),
    key<&Rules::collide_on_swap>("collide_on_swap", yes_or_no, "Actors who swap cells meet, instead of passing each other"),
    key<&Rules::collide_fully>("collide_fully", yes_or_no, "Actors also meet inside a portal, and Pip meets all the hunters in a cell at once"),
    key<&Rules::step_time>("step_time", short_time, "Above 0, everyone moves a whole cell at a time, this often, and Pip only on a key press"),
    key<&Rules::tunnel_cells>("tunnel_cells", number(0, max_tunnel_cells), "How far a tunnel runs beyond each edge"),
    key<&Rules::reference_pearls>("reference_pearls", number(1, pearls.most), "Pearl thresholds are for a maze of this many pearls, and scale to others"),
    key<&Rules::sight>("sight", cells, "Above 0, the maze is dark beyond this many cells from Pip"),

    key<&Rules::pearl_points>("pearl_points", points, "Points for a pearl"),
    key<&Rules::crystal_points>("crystal_points", points, "Points for a crystal"),
    key<&Rules::hunter_points>("hunter_points", points, "Points for the first, second... hunter on one crystal; the last repeats"),
    key<&Rules::food_points>("food_points", points, "Points for pizza, burger, fries, waffle and cinnamon roll"),
    key<&Rules::shot_points>("shot_points", points, "Points for shooting a hunter"),

    key<&Rules::sub_speed>("sub_speed", speed, "Pip's speed"),
    key<&Rules::sub_crystal_speed>("sub_crystal_speed", speed, "Pip's speed while the hunters are hiding"),
    key<&Rules::pearl_stall>("pearl_stall", short_time, "How long a pearl holds Pip up"),
    key<&Rules::crystal_stall>("crystal_stall", short_time, "How long a crystal holds Pip up"),

    key<&Rules::cast>("cast", or_none(one_of(species_names)), "Who plays the maze's hunters, in turn; empty leaves that to the maze"),
    key<&Rules::hunter_steering>("hunter_steering", one_of(steerings), "Whether hunters follow their habits or turn at random"),
    key<&Rules::hunters_reverse>("hunters_reverse", yes_or_no, "Hunters turn back on a crystal, and when roam and hunt switch"),
    key<&Rules::schedule>("schedule", any_time, "Times of roam, hunt, roam...; the phase after the last lasts for ever"),
    key<&Rules::hunter_speed>("hunter_speed", speed, "A hunter's speed"),
    key<&Rules::hunter_hiding_speed>("hunter_hiding_speed", speed, "Its speed in its shell"),
    key<&Rules::hunter_tunnel_speed>("hunter_tunnel_speed", speed, "Its speed in a tunnel"),
    key<&Rules::hunter_den_speed>("hunter_den_speed", speed, "Its speed when waiting in the den or leaving it"),
    key<&Rules::drift_speed>("drift_speed", {RuleUnit::percent, 0, max_speed}, "How fast a caught hunter drifts home; 0 puts it home at once"),
    key<&Rules::frenzy1_pearls>("frenzy1_pearls", pearls, "With this many pearls left the leader goes into a frenzy: it speeds up, and no longer roams"),
    key<&Rules::frenzy1_speed>("frenzy1_speed", speed, "Its speed then"),
    key<&Rules::frenzy2_pearls>("frenzy2_pearls", pearls, "With this many left it speeds up again"),
    key<&Rules::frenzy2_speed>("frenzy2_speed", speed, "Its speed then"),
    key<&Rules::ambush_lead>("ambush_lead", cells, "An ambushing hunter aims this many cells ahead of Pip"),
    key<&Rules::flank_lead>("flank_lead", cells, "A flanking hunter aims opposite the leader, about the point this many cells ahead of Pip"),
    key<&Rules::dither_range>("dither_range", cells, "The distance in cells at which a dithering hunter changes its mind"),
    key<&Rules::dither_hunts>("dither_hunts", one_of(dither_sides), "On which side of that distance it hunts"),

    key<&Rules::release>("release", one_of(releases), "What lets hunters out of the den"),
    key<&Rules::den_pearls>("den_pearls", pearls, "Released by pearls: how many the second, third and fourth hunter each wait for"),
    key<&Rules::den_pearls_after_death>("den_pearls_after_death", pearls, "The same after a death, counted together"),
    key<&Rules::den_idle_time>("den_idle_time", any_time, "With no pearl taken for this long, the next hunter leaves"),
    key<&Rules::shy_time>("shy_time", any_time, "Released by the clock: how long each of the first four hunters stays in"),
    key<&Rules::extra_hunter_interval>("extra_hunter_interval", short_time, "Hunters after the fourth leave this far apart"),
    key<&Rules::revive_time>("revive_time", short_time, "With no den, how long a caught hunter rests at its mark"),
    key<&Rules::curtain_is_floor>("curtain_is_floor", yes_or_no, "Anyone can swim through the kelp curtain, and hunters start from their marks"),

    key<&Rules::hiding_time>("hiding_time", any_time, "How long a crystal lasts; with 0 the hunters only turn back"),
    key<&Rules::hiding_flashes>("hiding_flashes", number(0, 99), "How often the shells stir before it ends"),
    key<&Rules::hiding_adds_up>("hiding_adds_up", yes_or_no, "A crystal adds to the time that is left"),

    key<&Rules::treasure_appears>("treasure_appears", one_of(treasure_habits), "At its place after so many pearls; on a random cell after a random wait; or never"),
    key<&Rules::treasure>("treasure", one_of(treasure_names), "The level's treasure. At random, each comes in turn"),
    key<&Rules::treasure_points>("treasure_points", points, "Its points"),
    key<&Rules::treasure_pearls>("treasure_pearls", or_none(pearls), "It appears when this many pearls are taken"),
    key<&Rules::treasure_time_least>("treasure_time_least", pause_time, "It stays at least this long"),
    key<&Rules::treasure_time_most>("treasure_time_most", pause_time, "And at most this long"),
    key<&Rules::treasure_wait_least>("treasure_wait_least", any_time, "At random, the shortest wait for the next"),
    key<&Rules::treasure_wait_most>("treasure_wait_most", any_time, "And the longest"),
    key<&Rules::treasure_blink_time>("treasure_blink_time", short_time, "It blinks for this long before it vanishes"),

    key<&Rules::cannon_shots>("cannon_shots", number(1, 99), "Shots in a cannon"),
    key<&Rules::cannon_return_time>("cannon_return_time", any_time, "Above 0, the cannons come back when Pip has had no shots for this long"),
    key<&Rules::lunge_range>("lunge_range", cells, "A guard leaves the pearls when Pip is this near"),
    key<&Rules::charge_speed>("charge_speed", speed, "A hunter's speed in a charge"),
    key<&Rules::wind_up_time>("wind_up_time", pause_time, "How long it thrashes first"),
    key<&Rules::crash_time>("crash_time", pause_time, "How long it hangs dazed at the wall"),
    key<&Rules::glide_speed>("glide_speed", speed, "The speed of a hunter that glides over rock"),
    key<&Rules::sown_pearls>("sown_pearls", pearls, "How many pearls can be laid back on one level"),
    key<&Rules::boss_hits>("boss_hits", number(1, 20), "How often a boss must be shot or caught"),

    key<&Rules::most_beads>("most_beads", number(0, max_beads), "The longest wake; 0 for none. Points are multiplied by one more than its beads"),
    key<&Rules::pearls_per_bead>("pearls_per_bead", number(1, 99), "How many pearls add a bead"),
    key<&Rules::first_beads>("first_beads", number(0, max_beads), "A life begins with at least this many beads"),
    key<&Rules::gulp_time>("gulp_time", short_time, "How long a hunter stops when it snaps the wake"),
    key<&Rules::snaps_survived>("snaps_survived", number(0, 9), "How many snaps cost no bead, in each life and level"),

    key<&Rules::blooms>("blooms", yes_or_no, "A coral head blooms when its ring's last pearl is taken"),
    key<&Rules::bloom_points>("bloom_points", points, "Points for a bloom, times the chain"),
    key<&Rules::bloom_beads>("bloom_beads", number(0, max_beads), "Beads that a bloom adds"),
    key<&Rules::chain_time>("chain_time", short_time, "Blooms this close together chain"),
    key<&Rules::dazzle_time>("dazzle_time", short_time, "How long a bloom dazzles the hunters in its ring"),
    key<&Rules::dazzle_reach>("dazzle_reach", number(0, 16), "How many cells beyond the ring it reaches"),
    key<&Rules::dazzle_points>("dazzle_points", points, "Points for each of those hunters"),
    key<&Rules::dazzle_wounds>("dazzle_wounds", yes_or_no, "A bloom wounds a boss instead"),
    key<&Rules::flash_range>("flash_range", cells, "How many cells ahead the flash reaches; 0 for no flash"),
    key<&Rules::flash_beads>("flash_beads", number(1, max_beads), "The beads that it spends"),
    key<&Rules::flash_time>("flash_time", short_time, "How long it dazzles"),
    key<&Rules::flash_backwards>("flash_backwards", yes_or_no, "It also shines backwards"),

    key<&Rules::own_habits>("own_habits", yes_or_no, "The four named hunters have the habits of the reef"),
    key<&Rules::sidle_boost>("sidle_boost", speed_change, "How much faster a sidling hunter goes sideways"),
    key<&Rules::sidle_drag>("sidle_drag", speed_change, "And how much slower up and down"),
    key<&Rules::puff_range>("puff_range", cells, "A hunter that tends coral puffs up when a sub is this near"),
    key<&Rules::puff_drag>("puff_drag", speed_change, "How much that slows it"),
    key<&Rules::jet_boost>("jet_boost", speed_change, "How much faster a jetting hunter goes along a straight"),
    key<&Rules::coast_drag>("coast_drag", speed_change, "And how much slower after a corner"),
    key<&Rules::cling_time>("cling_time", pause_time, "How long a clinging hunter stays on its junction"),

    key<&Rules::zone>("zone", one_of(zones), "The look of the water, and the tune"),
    key<&Rules::current_boost>("current_boost", speed_change, "How much faster a current makes everyone"),
    key<&Rules::points_run_out>("points_run_out", yes_or_no, "Waiting earns nothing: only as many hits score as the cannons first held, a maze offers 16 random treasures, and pearls that come back are worthless"),

    key<&Rules::rescue_time>("rescue_time", pause_time, "In a crew, how long a caught sub waits in its bubble for a friend"),
    key<&Rules::rival_wait>("rival_wait", pause_time, "Among rivals, how long it waits before it starts again"),

    key<&Rules::first_ready_pause>("first_ready_pause", pause_time, "The wait before a new game"),
    key<&Rules::steering_starts_game>("steering_starts_game", yes_or_no, "Steering cuts that wait short"),
    key<&Rules::ready_pause>("ready_pause", pause_time, "The wait before a later life or level"),
    key<&Rules::catch_pause>("catch_pause", short_time, "The pause when a hunter is caught"),
    key<&Rules::death_pause>("death_pause", pause_time, "The pause when Pip is caught"),
    key<&Rules::clear_pause>("clear_pause", pause_time, "The pause when a maze is cleared"),
    key<&Rules::game_over_pause>("game_over_pause", pause_time, "The pause at the end of the game"),
    key<&Rules::points_time>("points_time", short_time, "How long points show where they were won"),
};
// clang-format on

}  // namespace

std::span<const RuleKey> rule_keys() {
    return key_table;
}

const RuleKey* find_rule_key(std::string_view name) {
    const auto found = std::ranges::find(key_table, name, &RuleKey::name);
    return found == key_table.end() ? nullptr : &*found;
}

}  // namespace pearlwake

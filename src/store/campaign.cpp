#include "pearlwake/store/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pearlwake::store {
namespace {

std::int64_t reached(Measure measure, const World& world) {
    switch (measure) {
        case Measure::score: return world.score;
        case Measure::hunters: return world.hunters_caught;
        case Measure::food: return world.food_taken;
        case Measure::deaths: return world.deaths;
        case Measure::seconds: return (std::int64_t{world.ticks_played} + ticks_per_second - 1) / ticks_per_second;
        case Measure::blooms: return world.blooms;
        case Measure::dazzles: return world.dazzles;
        case Measure::flashes: return world.flashes;
        case Measure::wake: return world.longest_wake;
        case Measure::chain: return world.longest_chain;
    }
    return 0;
}

}  // namespace

GoalState StarGoal::state(const World& world) const {
    const bool is_lost = !world.won && (world.phase == Phase::game_over || world.phase == Phase::finished);
    if (is_lost || world.cheated) return GoalState::failed;
    if (measure != Measure::deaths && measure != Measure::seconds) {
        return reached(measure, world) >= amount ? GoalState::met : GoalState::open;
    }
    if (reached(measure, world) > amount) return GoalState::failed;
    return world.won ? GoalState::met : GoalState::open;
}

std::string StarGoal::progress(const World& world) const {
    if (measure == Measure::deaths) return fmt::format("{} lost", world.deaths);
    if (measure == Measure::seconds) {
        const int left = std::max(amount - (world.ticks_played / ticks_per_second), 0);
        return fmt::format("{}:{:02}", left / 60, left % 60);
    }
    return fmt::format("{}/{}", std::min<std::int64_t>(reached(measure, world), amount), amount);
}

std::string goal_text(StarGoal goal) {
    const auto so_many = [&](std::string_view one, std::string_view several) {
        return fmt::format("{} {}", goal.amount, goal.amount == 1 ? one : several);
    };
    switch (goal.measure) {
        case Measure::score: return "Score " + so_many("point", "points");
        case Measure::hunters: return "Catch " + so_many("hunter", "hunters");
        case Measure::food: return "Find " + so_many("lunch or treasure", "lunches or treasures");
        case Measure::seconds: return "Win within " + so_many("second", "seconds");
        case Measure::blooms: return "Make " + so_many("coral head", "coral heads") + " bloom";
        case Measure::dazzles: return "Dazzle " + so_many("hunter", "hunters");
        case Measure::flashes: return "Flash " + so_many("time", "times");
        case Measure::wake: return "Trail " + so_many("bead", "beads");
        case Measure::chain: return "Chain " + so_many("bloom", "blooms");
        case Measure::deaths: break;
    }
    return goal.amount == 0 ? "Lose no life" : "Lose at most " + so_many("life", "lives");
}

Arena picture_arena(const Chapter& chapter, const Arena& level) {
    Level picture = chapter.picture;
    picture.wall_colour = level.level().wall_colour;
    Rules rules = level.rules();
    rules.first_ready_pause = 0;
    rules.catch_pause = 0;
    rules.hunter_speed.values = {60};
    rules.release = Release::at_once;
    rules.schedule.values = {{0}};
    rules.treasure_appears = TreasureAppears::never;
    return {std::move(picture), std::move(rules)};
}

Stars stars_earned(const Chapter& chapter, const World& world) {
    Stars stars;
    stars[0] = world.won;
    for (std::size_t goal = 0; goal < chapter.goals.size(); ++goal) {
        stars[goal + 1] = world.won && chapter.goals[goal].state(world) == GoalState::met;
    }
    return stars;
}

}  // namespace pearlwake::store

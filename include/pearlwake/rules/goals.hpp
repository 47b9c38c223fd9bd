// What clears a maze. The game and its front ends read a goal's row, and never ask which goal it is.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "pearlwake/rules/species.hpp"

namespace pearlwake {

struct GoalInfo {
    int id;  // stored games depend on it
    std::string_view name;
    std::string_view task;

    bool needs_pearls = false;      // taking the last pearl wins; without this they come back, unless hunters took them
    bool needs_bosses = false;      // beaten
    bool hunters_are_prey = false;  // they hide, take the pearls, and stay away once caught

    [[nodiscard]] constexpr bool is_quarry(Species species) const {
        return hunters_are_prey || (needs_bosses && info(species).is_boss);
    }
};

inline constexpr auto all_goals = std::to_array<GoalInfo>({
    {.id = 0, .name = "pearls", .task = "Gather every pearl", .needs_pearls = true},
    {.id = 1, .name = "hunters", .task = "Catch every hunter", .hunters_are_prey = true},
    {.id = 2, .name = "boss", .task = "Defeat the boss", .needs_bosses = true},
});

// For a maze that lacks the hunters for its rules' goal.
inline constexpr const GoalInfo& plain_goal = all_goals[0];

inline constexpr auto goal_names = [] {
    std::array<std::string_view, all_goals.size()> names;
    for (const GoalInfo& row : all_goals) names[row.id] = row.name;
    return names;
}();

constexpr const GoalInfo& info(Goal goal) {
    return all_goals[index_of(goal)];
}

static_assert(std::ranges::all_of(all_goals, [](const GoalInfo& row) { return &all_goals[row.id] == &row; }));

}  // namespace pearlwake

// How many play, and with or against each other.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "pearlwake/game/input.hpp"

namespace pearlwake {

enum class Contest : std::uint8_t { crew, rivals, hunt };

struct ContestInfo {
    std::string_view name;  // in replays and on the command line
    std::string_view title;
    std::string_view help;
    bool has_rounds = false;   // each player has a score; the subs' places go round from one round to the next
    bool is_race = false;      // subs snap and flash each other, and a caught one soon starts again
    bool has_one_sub = false;  // the others steer hunters, and a round ends when the sub is caught
};

inline constexpr std::array<ContestInfo, 3> all_contests{{
    {"crew", "Crew", "Share lives and a score. Touch a friend's bubble to free them"},
    {"rivals", "Rivals", "Race for pearls, snap wakes and flash each other. Best of three", true, true},
    {"hunt", "Hunt", "One is the sub, the others hunters. The best score as the sub wins", true, false, true},
}};

constexpr std::optional<Contest> contest_named(std::string_view name) {
    const auto row = std::ranges::find(all_contests, name, &ContestInfo::name);
    return row == all_contests.end() ? std::nullopt : std::optional(static_cast<Contest>(row - all_contests.begin()));
}

// One player is a crew of one.
struct Seats {
    int players = 1;
    Contest contest = Contest::crew;

    [[nodiscard]] constexpr const ContestInfo& rules() const { return all_contests[index_of(contest)]; }
    [[nodiscard]] constexpr int subs() const { return rules().has_one_sub ? 1 : players; }
    bool operator==(const Seats&) const = default;
};

}  // namespace pearlwake

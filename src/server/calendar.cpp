#include "pearlwake/server/calendar.hpp"

#include "pearlwake/server/page.hpp"

namespace pearlwake::server {

DayGame::DayGame(daily::Day day)
    : challenge(daily::challenge_of(day)), arena(challenge.level, challenge.rules), picture(maze_svg(arena)) {}

std::shared_ptr<const DayGame> Calendar::game_of(daily::Day day) {
    constexpr std::size_t days_kept = 32;
    const std::scoped_lock lock(mutex_);
    if (const auto found = games_.find(day); found != games_.end()) return found->second;
    if (games_.size() == days_kept) games_.erase(games_.begin());
    return games_.emplace(day, std::make_shared<const DayGame>(day)).first->second;
}

}  // namespace pearlwake::server

#include "pearlwake/server/calendar.hpp"

#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/server/art.hpp"
#include "pearlwake/server/ledger.hpp"

namespace pearlwake::server {

DayGame::DayGame(daily::Challenge played, const daily::Challenge& generated)
    : challenge(std::move(played)),
      arena(challenge.level, challenge.rules),
      picture(maze_svg(arena)),
      is_older(replay::maze_key(challenge.level) != replay::maze_key(generated.level) ||
               challenge.rules != generated.rules) {}

std::shared_ptr<const DayGame> Calendar::game_of(daily::Day day) {
    constexpr std::size_t days_kept = 32;
    const std::scoped_lock lock(mutex_);
    if (const auto found = games_.find(day); found != games_.end()) return found->second;
    if (games_.size() == days_kept) games_.erase(games_.begin());
    const daily::Challenge generated = daily::challenge_of(day);
    auto game = std::make_shared<const DayGame>(stored_challenge(day).value_or(generated), generated);
    return games_.emplace(day, std::move(game)).first->second;
}

std::shared_ptr<const DayGame> Calendar::game_to_show(daily::Day day, daily::Day today) {
    std::shared_ptr<const DayGame> game = game_of(day);
    return daily::has_reef(day, today) || game->is_older || stored_challenge(day) ? game : nullptr;
}

std::optional<daily::Challenge> Calendar::stored_challenge(daily::Day day) {
    const std::optional<std::string> text = ledger_->best_replay(day);
    if (!text) return {};
    try {
        return daily::challenge_in(replay::read_replay(*text, "a stored game"), day);
    } catch (const InputError&) {
        return {};  // a damaged replay must not hide the day's board
    }
}

}  // namespace pearlwake::server

#include "pearlwake/online/score_sender.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/online/own_day.hpp"

namespace pearlwake::online {
namespace {

std::string name_to_send(const store::Settings& settings, const store::GameSummary& game) {
    if (!game.name.empty()) return game.name;
    const std::u32string usual = to_code_points(trim(settings.player_name));
    return usual.empty() ? "Anonymous" : printable(to_utf8(usual.substr(0, store::max_name_characters)));
}

}  // namespace

// The best that the server would take: over, and played unaided.
void ScoreSender::offer_best_game(Outbox& outbox, const store::Table& table, daily::Day day) {
    constexpr int games_considered = 100;
    for (const store::GameSummary& game : games_.top(table, games_considered)) {
        if (game.can_continue || !store::label_of(game).empty() || game.score == 0) continue;
        if (!outbox.delivery(game.id)) {
            replay::Replay replay = games_.load(game.id).replay;
            if (replay.setup.daily != daily::iso_date(day)) continue;
            outbox.send(game.id, {name_to_send(settings_, game), std::move(replay)});
        }
        offered_[day] = game.id;
        return;
    }
}

void ScoreSender::send_best() {
    address_ = settings_.server_address;
    const std::string_view address = trim(address_);
    if (address.empty()) {
        outbox_.reset();
        return;
    }
    if (BoardClient client(address, executor_); !outbox_ || outbox_->client().url() != client.url()) {
        outbox_.emplace(std::move(client));
        offered_.clear();
    }
    outbox_->hurry();
    // Oldest first, so that of a day's two mazes delivery() tells of the one last played.
    std::vector<store::TableSummary> tables = games_.tables();
    std::ranges::reverse(tables);
    for (const store::TableSummary& played : tables) {
        const std::optional<daily::Day> day = day_played(played);
        if (!day || *day < daily::today() - daily::one_day) continue;
        try {
            offer_best_game(*outbox_, played.table, *day);
        } catch (const InputError& error) {
            notices_.push_back("Your daily game cannot be sent: " + error.diagnostics().front().message);
        }
    }
}

std::vector<std::string> ScoreSender::poll(Outbox::Clock::time_point now) {
    if (address_ != settings_.server_address) send_best();
    if (outbox_) outbox_->poll(now);
    return std::exchange(notices_, {});
}

std::optional<Delivery> ScoreSender::delivery(daily::Day day) const {
    const auto game = offered_.find(day);
    return outbox_ && game != offered_.end() ? outbox_->delivery(game->second) : std::nullopt;
}

}  // namespace pearlwake::online

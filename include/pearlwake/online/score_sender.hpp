// Offers the player's best daily games to the server that the settings name. Nothing is stored about what was sent:
// the server takes a game twice without harm, so each run offers the best of today and of yesterday again.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/online/outbox.hpp"
#include "pearlwake/store/settings.hpp"

namespace pearlwake::online {

class ScoreSender {
public:
    // It sends nothing yet. The games and the settings must outlive it.
    ScoreSender(store::Games& games, const store::Settings& settings, Executor executor)
        : games_(games), settings_(settings), executor_(executor) {}

    // Call it after a daily game. It never waits for the network.
    void send_best();
    // Once a frame. The first call, and the first after the address has changed, also do send_best().
    // Returns what the player should be told.
    std::vector<std::string> poll(Outbox::Clock::time_point now);

    // Null while no server is set.
    [[nodiscard]] const BoardClient* client() const { return outbox_ ? &outbox_->client() : nullptr; }
    // How that day's best game has fared, if one was offered.
    [[nodiscard]] std::optional<Delivery> delivery(daily::Day day) const;

private:
    void offer_best_game(Outbox& outbox, const store::Table& table, daily::Day day);

    store::Games& games_;
    const store::Settings& settings_;
    Executor executor_;
    std::string address_;  // as at the last send_best()
    std::optional<Outbox> outbox_;
    std::map<daily::Day, store::GameId> offered_;
    std::vector<std::string> notices_;
};

}  // namespace pearlwake::online

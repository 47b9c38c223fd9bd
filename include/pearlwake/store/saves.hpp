// All that one run of the program keeps for the player, and how that is going.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pearlwake/store/drafts.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/store/settings.hpp"

namespace pearlwake::store {

class Saves {
public:
    Saves(const Folders& folders, Executor executor);

    [[nodiscard]] Games& games() { return games_; }
    [[nodiscard]] Drafts& drafts() { return drafts_; }
    // Opened when it is first asked for.
    [[nodiscard]] std::shared_ptr<PlayerDatabase> progress();
    void change_settings(const Settings& before, const Settings& after);

    // Once a frame. It never waits.
    void poll(std::chrono::steady_clock::time_point now);
    // To be shown for as long as it lasts. Of several, the gravest.
    [[nodiscard]] const std::string& trouble();
    // To be shown once.
    std::vector<std::string> take_notices();
    // Waits for one more try. False if quitting now would lose games, stars or a drawing.
    bool flush();

private:
    Folders folders_;
    Executor executor_;
    Games games_;
    std::shared_ptr<PlayerDatabase> progress_;
    Drafts drafts_;
    FileWriter settings_;
};

}  // namespace pearlwake::store

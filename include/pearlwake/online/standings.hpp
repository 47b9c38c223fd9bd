// One day's scores as the Daily screen lists them: the player's own, or the server's, which arrive a page at a time.
#pragma once

#include "pearlwake/online/board_client.hpp"
#include "pearlwake/online/own_day.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::online {

class Standings {
public:
    struct Line {
        daily::Placing placing;  // its id is a GameId among the player's own
        std::string label;
    };

    // Each table is ranked by itself.
    void show_own(store::Games& games, const OwnDay& day);
    // The lines of the same day stay until the new ones come.
    void show_everyone(const BoardClient& client, daily::Day day);
    // Does nothing unless there is more, and nothing is on its way.
    void fetch_more();
    void update();

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    [[nodiscard]] bool is_own() const { return !client_; }
    [[nodiscard]] bool is_loading() const { return fetching_.has_value(); }
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    void fetch(int page);

    std::optional<BoardClient> client_;
    daily::Day day_;
    std::vector<Line> lines_;
    int page_ = 0;  // the last asked for
    bool has_more_ = false;
    std::string fault_;
    std::optional<Asked<daily::Board>> fetching_;
};

}  // namespace pearlwake::online

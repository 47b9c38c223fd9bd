#include "pearlwake/online/standings.hpp"

namespace pearlwake::online {

void Standings::show_own(store::Games& games, const OwnDay& day) {
    fetching_.reset();
    client_.reset();
    lines_.clear();
    fault_.clear();
    has_more_ = false;
    for (const store::Table& table : day.tables) {
        int rank = 0;
        for (const store::GameSummary& game : games.top(table, daily::scores_per_page)) {
            std::string label = game.can_continue ? "unfinished" : store::label_of(game);
            if (table != day.tables.front()) label.insert(0, label.empty() ? "older maze" : "older maze, ");
            lines_.push_back({{game.id, ++rank, game.name.empty() ? "You" : game.name, game.score}, label});
        }
    }
}

void Standings::show_everyone(const BoardClient& client, daily::Day day) {
    if (is_own() || day != day_) lines_.clear();
    client_ = client;
    day_ = day;
    fetch(1);
}

void Standings::fetch_more() {
    if (has_more_) fetch(page_ + 1);
}

void Standings::fetch(int page) {
    if (!client_) return;
    page_ = page;
    has_more_ = false;
    fault_.clear();
    fetching_.emplace(client_->board(day_, page));
}

void Standings::update() {
    if (!fetching_ || !fetching_->is_done()) return;
    try {
        const daily::Board board = fetching_->take();
        if (page_ == 1) lines_.clear();
        for (const daily::Placing& placing : board.scores)
            lines_.push_back({placing, placing.by_computer ? "bot" : ""});
        has_more_ = page_ < board.pages() && board.scores.size() == daily::scores_per_page;
    } catch (const ServerError& error) {
        fault_ = error.what();
    }
    fetching_.reset();
}

}  // namespace pearlwake::online

// The novice's games on a maze, played in the background, and the banner that sums them up.
#pragma once

#include <atomic>
#include <future>

#include "pearlwake/stats/playtest.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes::editor {

class Rating {
public:
    explicit Rating(std::shared_ptr<const Arena> arena);
    Rating(const Rating&) = delete;
    Rating& operator=(const Rating&) = delete;
    ~Rating() { wanted_ = false; }

    // Null until all the games are over.
    [[nodiscard]] const stats::Tally* tally();
    void draw(view::Canvas& canvas, view::Box box);

private:
    std::atomic<int> games_done_ = 0;
    std::atomic<bool> wanted_ = true;
    std::optional<stats::Tally> tally_;
    std::future<stats::Tally> games_;  // last, since its end waits for the thread that uses the rest
};

}  // namespace pearlwake::scenes::editor

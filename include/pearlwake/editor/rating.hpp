// The novice's games on a maze, played in the background, and the banner that sums them up.
#pragma once

#include <atomic>
#include <optional>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/stats/playtest.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::editor {

class Rating {
public:
    Rating(std::shared_ptr<const Arena> arena, Executor executor);

    // Null until all the games are over.
    [[nodiscard]] const stats::Tally* tally();
    void draw(view::Canvas& canvas, view::Box box);

private:
    std::atomic<int> games_done_ = 0;
    std::optional<stats::Tally> tally_;
    Task<stats::Tally> games_;  // last, since its end waits for the work that uses the rest
};

}  // namespace pearlwake::editor

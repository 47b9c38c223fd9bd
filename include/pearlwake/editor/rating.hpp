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
    // Without threads, a few games are played in each call of tally().
    [[nodiscard]] bool needs_frames() const { return executor_.is_inline() && batch_; }
    void draw(view::Canvas& canvas, view::Box box);

private:
    void start_batch();

    std::shared_ptr<const Arena> arena_;
    Executor executor_;
    std::atomic<int> games_done_ = 0;
    stats::Tally tally_;
    std::optional<Task<stats::Tally>> batch_;  // last, since its end waits for the work that uses the rest
};

}  // namespace pearlwake::editor

#include "pearlwake/editor/rating.hpp"

#include <fmt/format.h>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr int rating_games = 200;

}  // namespace

Rating::Rating(std::shared_ptr<const Arena> arena, Executor executor)
    : games_(executor.start([this, executor, arena = std::move(arena)](const Cancelled& cancelled) {
          const auto progress = [&](int done) {
              games_done_ = done;
              return !cancelled;
          };
          const stats::Playtest playtest{.skill = bot::Skill::novice, .games = rating_games, .executor = executor};
          return stats::run_playtest(*arena, playtest, progress).tally;
      })) {}

const stats::Tally* Rating::tally() {
    if (!tally_ && games_.is_done()) tally_ = games_.take();
    return tally_ ? &*tally_ : nullptr;
}

void Rating::draw(view::Canvas& canvas, view::Box box) {
    const view::Palette& colours = canvas.colours();
    view::Box top = box.cut_top(box.height / 2);
    const stats::Tally* games = tally();
    if (games == nullptr) {
        canvas.text(fmt::format("The novice is playing game {} of {}", games_done_ + 1, rating_games), top,
                    body_text(13, colours.text));
        view::Box bar = box.centred(box.width, 6);
        canvas.fill(bar, colours.selection);
        canvas.fill(bar.cut_left(bar.width * games_done_ / rating_games), colours.accent);
        return;
    }
    const stats::Rating rating = stats::rate_difficulty(*games);
    view::draw_heat_legend(canvas, top.cut_right(220), games->deaths_at);
    top.cut_left(canvas.text("DIFFICULTY", top, heading_text(10, colours.text)) + 10);
    for (int star = 0; star < 5; ++star) {
        canvas.sprite((star < rating.stars ? view::sprites::star : view::sprites::empty_star)[0], top.cut_left(20));
    }
    canvas.text(capitals(rating.word), top.inset(10, 0), heading_text(10, colours.accent));
    canvas.text(fmt::format("The novice cleared the maze in {:.0f}% of {} games. A life lasted {:.0f} s on average.",
                            100 * games->clear_rate(), games->games, games->mean_life_seconds()),
                box, body_text(13, colours.dim_text));
}

}  // namespace pearlwake::editor

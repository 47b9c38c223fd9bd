#include "pearlwake/editor/rating.hpp"

#include <fmt/format.h>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr int rating_games = 200;
constexpr int games_in_a_frame = 2;

}  // namespace

Rating::Rating(std::shared_ptr<const Arena> arena, Executor executor)
    : arena_(std::move(arena)), executor_(executor), tally_(arena_->width(), arena_->height()) {
    start_batch();
}

void Rating::start_batch() {
    const int before = games_done_;
    const stats::Playtest playtest{.skill = bot::Skill::novice,
                                   .games = executor_.is_inline() ? games_in_a_frame : rating_games,
                                   .seed = static_cast<Seed>(before),
                                   .executor = executor_};
    batch_.emplace(executor_.start([this, before, playtest](const Cancelled& cancelled) {
        const auto progress = [&](int done) {
            games_done_ = before + done;
            return !cancelled;
        };
        return stats::run_playtest(*arena_, playtest, progress).tally;
    }));
}

const stats::Tally* Rating::tally() {
    if (batch_ && batch_->is_done()) {
        tally_.add(batch_->take());
        batch_.reset();
        games_done_ = static_cast<int>(tally_.games);
        if (games_done_ < rating_games) start_batch();
    }
    return batch_ ? nullptr : &tally_;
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

#include "parts.hpp"

#include <fmt/format.h>

#include <cmath>

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/browser_files.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes {

void draw_arrow_button(Stage& stage, view::Box box, Direction way, Action action) {
    view::Canvas& canvas = stage.canvas;
    canvas.fill(box, canvas.colours().selection, 6);
    draw_arrow(canvas, box.centre(), way, canvas.colours().accent);
    stage.controls.add_click_target(box, action);
}

bool Pager::handle(const UserInput& input) {
    if (count_ < 2 || (input.action != Action::left && input.action != Action::right)) return false;
    page_ = (page_ + (input.action == Action::right ? 1 : count_ - 1)) % count_;
    stage_.sound.play(view::Sound::menu_move);
    return true;
}

void Pager::draw(view::Canvas& canvas, view::Box box, std::string_view title, std::string_view detail) const {
    const view::Palette& colours = canvas.colours();
    // In a narrow window the detail needs the width under the arrows too.
    const view::Box whole = box;
    if (canvas.is_narrow()) box.height = 26;
    const view::Box left = box.cut_left(40);
    const view::Box right = box.cut_right(40);
    std::string below(detail);
    if (count_ > 1) {
        draw_arrow_button(stage_, left.centred(32, 28), Direction::left, Action::left);
        draw_arrow_button(stage_, right.centred(32, 28), Direction::right, Action::right);
        below += fmt::format(" · {} of {}", page_ + 1, count_);
    }
    const view::Box line = box.cut_top(canvas.is_narrow() ? box.height : 22);
    draw_shadowed(canvas, title, line,
                  fitted(canvas, title, line.width, heading_text(16, colours.info, view::Align::centre)));
    draw_shadowed(canvas, below,
                  canvas.is_narrow() ? view::Box{whole.x, line.bottom(), whole.width, 18} : box.cut_top(18),
                  body_text(12, colours.text, view::Align::centre));
}

void draw_nothing_yet(view::Canvas& canvas, view::Box room, std::string_view text) {
    constexpr int beads = 5;
    view::Box box = room.centred(std::min(room.width, 460.0), 240);
    const view::Box hull = box.cut_top(120).centred(112, 112).moved(44, 0);
    canvas.beam({hull.right() - 14, hull.y + 20, 160, 88}, Direction::right, canvas.colours().warning.faded(0.5));
    for (int bead = 1; bead <= beads; ++bead) {
        const view::Spot spot{hull.x + 8 - (bead * 26), hull.centre().y + 10 + (8 * std::sin(bead * 0.9))};
        canvas.sprite(view::sprites::bead[0], view::Box::around(spot, 36, 36));
    }
    view::draw_sub(canvas, hull);
    draw_shadowed(canvas, "NO GAMES YET", box.cut_top(44),
                  heading_text(16, canvas.colours().text, view::Align::centre));
    canvas.paragraph(text, box, heading_text(12, canvas.colours().info, view::Align::centre));
}

void export_with_toast(Stage& stage, const store::Folders& folders, const replay::Replay& replay) {
    const Path folder = folders.own_replays();
    const Path file = folder / fmt::format("pearlwake-{}-{:08x}.json", replay.score, replay.last_hash);
    if (stage.browser != nullptr) return download(stage, to_text(file.filename()), replay::write_replay(replay));
    store::make_folder(folder);
    write_atomically(file, replay::write_replay(replay));
    stage.toast("Exported to " + to_text(file), Tone::good);
}

}  // namespace pearlwake::scenes

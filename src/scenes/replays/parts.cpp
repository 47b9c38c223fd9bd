#include "parts.hpp"

#include <fmt/format.h>

#include "pearlwake/replay/replay_file.hpp"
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
    const view::Box left = box.cut_left(40);
    const view::Box right = box.cut_right(40);
    std::string below(detail);
    if (count_ > 1) {
        draw_arrow_button(stage_, left.centred(32, 28), Direction::left, Action::left);
        draw_arrow_button(stage_, right.centred(32, 28), Direction::right, Action::right);
        below += fmt::format("  ·  {} of {}", page_ + 1, count_);
    }
    canvas.text(title, box.cut_top(22), heading_text(12, colours.info, view::Align::centre));
    canvas.text(below, box.cut_top(18), body_text(13, colours.dim_text, view::Align::centre));
}

void draw_nothing_yet(view::Canvas& canvas, view::Box room, std::string_view text) {
    view::Box box = room.centred(520, 160);
    view::draw_hunter(canvas, box.cut_top(64), Species{named_species_count - 1}, Direction::down);
    canvas.text("NO GAMES YET", box.cut_top(44), heading_text(16, canvas.colours().text, view::Align::centre));
    canvas.paragraph(text, box, body_text(14, canvas.colours().dim_text, view::Align::centre));
}

void export_with_toast(Stage& stage, const store::Folders& folders, const replay::Replay& replay) {
    const Path folder = folders.own_replays();
    const Path file = folder / fmt::format("pearlwake-{}-{:08x}.json", replay.score, replay.last_hash);
    store::make_folder(folder);
    write_atomically(file, replay::write_replay(replay));
    stage.toast("Exported to " + to_text(file), Tone::good);
}

}  // namespace pearlwake::scenes

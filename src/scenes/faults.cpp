// What is wrong with a file, for a player who has no terminal. A faulty maze is drawn with its faults marked.
#include <algorithm>
#include "pearlwake/base/text.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

// Nothing, unless the fault is one of a maze that can be drawn.
std::optional<LevelReading> maze_with(const Diagnostic& fault) {
    if (fault.line == 0) return std::nullopt;
    LevelReading reading = read_level(to_path(fault.file));
    const bool has_it = std::ranges::any_of(
        reading.faults, [&](const LevelFault& own) { return own.diagnostic.message == fault.message; });
    if (!has_it || reading.level.tiles.width() == 0) return std::nullopt;
    return reading;
}

class FaultsScene final : public Scene {
public:
    FaultsScene(Stage& stage, ToFaults request)
        : stage_(stage), heading_(std::move(request.heading)), retry_(std::move(request.retry)) {
        show(std::move(request.faults));
    }

    [[nodiscard]] std::string name() const override { return "Faults"; }

    Transition handle(const UserInput& input) override {
        if (retry_ && (input.action == Action::restart || input.action == Action::confirm)) {
            Transition answer = try_again();
            if (answer.stays()) stage_.toast("Still at fault");
            return answer;
        }
        if (input.action == Action::back || input.action == Action::confirm) return go_back(stage_);
        panel_.handle(input);
        return stay();
    }

    Transition update(int /*ticks*/) override { return retry_ && watch_->changed(stage_.now) ? try_again() : stay(); }

    void draw(view::Canvas& canvas) override {
        const std::array<Hint, 3> hints{{{Action::restart, "Try again", "Ctrl+R", "A"},
                                         {Action::up, "Scroll"},
                                         {Action::back, retry_ ? "Back" : "Go on"}}};
        // A page has only a copy of the file, which no other program can mend.
        const bool is_in_page = stage_.browser != nullptr;
        const bool can_be_mended = retry_ && !is_in_page;
        view::Box room = draw_page(stage_, heading_, std::span(hints).subspan(can_be_mended ? 0 : 1));
        const view::TextStyle style = body_text(13, canvas.colours().text, view::Align::centre);
        const std::string note = printable(to_text(is_in_page ? watch_->path().filename() : watch_->path())) +
                                 (can_be_mended ? "\nMend the file and save it." : "");
        const double note_height = std::min(canvas.paragraph_height(note, room.width, style), 60.0);
        canvas.paragraph(note, take_top(room, note_height + 1), style);
        if (maze_ && lacks_height(canvas)) {
            draw_maze(canvas, take_left(room, room.width * 0.42));
        } else if (maze_) {
            const double spare = room.height - panel_gap - panel_.height_in(canvas, room.width);
            const double natural = room.width * maze_->level.tiles.height() / maze_->level.tiles.width();
            draw_maze(canvas, take_top(room, std::min(std::max(spare, room.height / 3), natural)));
        }
        const double height = std::min(room.height, panel_.height_in(canvas, room.width));
        room = lacks_height(canvas) ? room.centred(room.width, height) : room.cut_top(height);
        panel_.draw(canvas, room);
    }

private:
    void show(Diagnostics faults) {
        // What stops play comes first.
        std::ranges::stable_sort(faults, {}, &Diagnostic::severity);
        watch_.emplace(faults.empty() ? Path{} : to_path(faults.front().file));
        maze_ = faults.empty() ? std::nullopt : maze_with(faults.front());
        panel_ = FaultsPanel(std::move(faults));
    }

    Transition try_again() {
        Transition answer;
        if (Diagnostics faults = faults_of([&] { answer = retry_(); }); !faults.empty()) show(std::move(faults));
        return answer;
    }

    void draw_maze(view::Canvas& canvas, view::Box room) {
        const Grid<Tile>& tiles = maze_->level.tiles;
        const auto layout = view::MazeLayout::fitted(canvas, room.inset(2), tiles.width(), tiles.height());
        maze_view_.draw(canvas, layout, tiles, maze_->level.wall_colour);
        draw_frame(canvas, layout.box);
        for (const LevelFault& fault : maze_->faults) {
            const bool is_error = fault.diagnostic.severity == Severity::error;
            const view::Rgba colour = is_error ? canvas.colours().danger : canvas.colours().warning;
            for (const Cell cell : fault.cells) {
                canvas.fill(layout.box_of(cell), colour.faded(0.45));
                canvas.outline(layout.box_of(cell).inset(fault.cells.size() == 1 ? -3 : 0), colour, 1.5);
            }
        }
    }

    Stage& stage_;
    std::string heading_;
    std::function<Transition()> retry_;
    FaultsPanel panel_;
    std::optional<FileWatch> watch_;
    std::optional<LevelReading> maze_;
    view::MazeView maze_view_;
};

}  // namespace

std::unique_ptr<Scene> ToFaults::open(Services& services) const {
    return std::make_unique<FaultsScene>(services.stage, *this);
}

}  // namespace pearlwake::scenes

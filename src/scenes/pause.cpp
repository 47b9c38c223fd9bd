#include "pearlwake/scenes/pause.hpp"

#include <algorithm>
#include <string>

#include "pearlwake/base/text.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

// A key that works the menu does so even if it is also bound to Pause. Only Start, the default, resumes instead.
bool works_the_menu(const UserInput& input) {
    return is_direction(input.action) ||
           (input.action == Action::confirm && !input.pressed(platform::PadButton::start));
}

class GameOverlay : public Scene {
public:
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .still = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back || (input.pressed(store::Control::pause) && !works_the_menu(input)))
            return go_back(stage);
        return input.action == Action::restart ? restart() : menu.handle(input);
    }

    Transition update(int /*ticks*/) override {
        Transition answer = request.watch();
        return answer.stays() ? stay() : close_then(std::move(answer));
    }

protected:
    GameOverlay(Stage& shared, PauseRequest asked) : stage(shared), request(std::move(asked)), menu(shared) {}

    [[nodiscard]] Transition restart() const { return close_then(request.restart()); }

    Stage& stage;
    PauseRequest request;
    Menu menu;
};

class PauseScene final : public GameOverlay {
public:
    PauseScene(Stage& shared, PauseRequest asked) : GameOverlay(shared, std::move(asked)) {
        std::vector<MenuItem> items{button("Resume", back), button("Restart", [this] { return restart(); })};
        items.insert(items.end(), request.further_items.begin(), request.further_items.end());
        items.push_back(button("Options", [] { return push(ToOptions{}); }));
        items.push_back(button("Help", [] { return push(ToHelp{}); }));
        items.push_back(button(request.leave_label, [] { return close_then(back()); }));
        menu.set_items(std::move(items));
    }

    [[nodiscard]] std::string name() const override { return "Paused"; }

    void draw(view::Canvas& canvas) override {
        const bool is_plain = !request.further_items.empty();
        const double side_by_side = std::max(menu.height(), request.standing.height);
        const double stacked = menu.height() + request.standing.height + (2 * panel_gap);
        const double body = is_plain ? menu.height() : canvas.is_narrow() ? stacked : side_by_side;
        view::Box room =
            draw_overlay_panel(canvas, is_plain ? 400 : 616, overlay_panel_margins + body + hints_height, name());
        const std::string action = stage.controls.label(store::Control::fire);
        draw_hints(stage, room.cut_bottom(hints_height).moved(0, 8),
                   {{Action::confirm, "Choose"},
                    {Action::back, "Resume"},
                    {.text = control_titles[index_of(store::Control::fire)], .key = action, .button = action}});
        if (!is_plain && canvas.is_narrow()) {
            request.standing.draw(
                canvas, room.cut_top(request.standing.height).centred(Standing::width, request.standing.height));
        } else if (!is_plain) {
            const view::Box aside = room.cut_right(Standing::width);
            request.standing.draw(canvas, aside.centred(aside.width, request.standing.height));
            canvas.fill(room.cut_right(24).centred(1, body), canvas.colours().border.faded(0.5));
        }
        menu.draw(canvas, room.centred(room.width, menu.height()));
    }
};

class RestartOfferScene final : public GameOverlay {
public:
    RestartOfferScene(Stage& shared, play::Game changed, PauseRequest asked)
        : GameOverlay(shared, std::move(asked)), changed_(std::move(changed)) {
        menu.set_items({button("Restart in the new maze", [this] { return restart(); }), button("Keep playing", back)});
    }

    [[nodiscard]] std::string name() const override { return "Maze changed"; }

    void draw(view::Canvas& canvas) override {
        const double height = std::min(canvas.bounds().height - 32, 560.0);
        view::Box room = draw_overlay_panel(canvas, 440, height, name());
        draw_hints(stage, room.cut_bottom(hints_height).moved(0, 8),
                   {{Action::confirm, "Choose"}, {Action::back, "Keep playing"}});
        menu.draw(canvas, room.cut_bottom(menu.height()));
        canvas.text(printable(to_text(changed_.maze_file.filename())) + " was saved.", room.cut_bottom(32),
                    heading_text(8, canvas.colours().text, view::Align::centre));
        maze_.draw(canvas, room, changed_.arena->level());
    }

private:
    play::Game changed_;
    view::MazeView maze_;
};

}  // namespace

std::unique_ptr<Scene> make_pause(Stage& stage, PauseRequest request) {
    return std::make_unique<PauseScene>(stage, std::move(request));
}

std::unique_ptr<Scene> make_restart_offer(Stage& stage, play::Game changed, PauseRequest request) {
    return std::make_unique<RestartOfferScene>(stage, std::move(changed), std::move(request));
}

}  // namespace pearlwake::scenes

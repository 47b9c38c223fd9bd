// Before a game for several goes on, its players take their seats again.
#include <string>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/scenes/helms.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"
#include "seating.hpp"

namespace pearlwake::scenes::together {
namespace {

class RejoinScene final : public Scene {
public:
    RejoinScene(Stage& stage, ToRejoin request)
        : stage_(stage), request_(std::move(request)), seating_(stage, computer_seats(request_.so_far.setup)) {}

    [[nodiscard]] std::string name() const override { return "Join again"; }

    Transition handle(const UserInput& input) override {
        // A finger joins as it lands, but may be on its way to the Back button.
        if (!seating_.handle(input) && !input.clicked()) return input.action == Action::back ? go_back(stage_) : stay();
        if (!seating_.is_full()) return stay();
        stage_.party = seating_.party();
        return replace(request_.game);
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, "JOIN AGAIN", {{Action::back, "Back"}});
        const replay::Replay& game = request_.so_far;
        seating_.draw(canvas, room.cut_bottom(seating_.height()));
        draw_note(
            canvas,
            seating_.awaits_finger() ? "Tap to take your seat" : "Press a button each, in the order of your seats",
            room.cut_bottom(36), body_text(14, canvas.colours().text, view::Align::centre));
        draw_panel(canvas, room);
        room = room.inset(8);
        view::Box words = canvas.is_narrow() ? take_bottom(room, 52) : room.cut_right(room.width * 0.4);
        reef_.draw(canvas, room, game.level, game.rules.zone);
        draw_frame(canvas, room);
        words = words.centred(words.width - 16, 52);
        const std::string contest = store::label_of(game.setup.seats);
        canvas.text(
            contest, words.cut_top(30),
            fitted(canvas, contest, words.width, heading_text(16, canvas.colours().accent, view::Align::centre)));
        canvas.text(printable(game.level.name), words, small_text(canvas.colours().info, view::Align::centre));
    }

private:
    Stage& stage_;
    ToRejoin request_;
    Seating seating_;
    view::MazeView reef_;
};

}  // namespace
}  // namespace pearlwake::scenes::together

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToRejoin::open(Services& services) const {
    return std::make_unique<together::RejoinScene>(services.stage, *this);
}

}  // namespace pearlwake::scenes

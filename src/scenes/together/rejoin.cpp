// Before a game for several goes on, its players take their seats again.
#include <string>
#include <utility>

#include "pearlwake/scenes/helms.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "seating.hpp"

namespace pearlwake::scenes::together {
namespace {

class RejoinScene final : public Scene {
public:
    RejoinScene(Stage& stage, ToRejoin request)
        : stage_(stage), request_(std::move(request)), seating_(stage, computer_seats(request_.setup)) {}

    [[nodiscard]] std::string name() const override { return "Join again"; }

    Transition handle(const UserInput& input) override {
        if (!seating_.handle(input)) return input.action == Action::back ? go_back(stage_) : stay();
        if (!seating_.is_full()) return stay();
        stage_.party = seating_.party();
        return replace(request_.game);
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, "JOIN AGAIN", {{Action::back, "Back"}});
        room = room.centred(room.width, Seating::height + 96);
        canvas.text(store::label_of(request_.setup.seats), room.cut_top(48),
                    heading_text(16, canvas.colours().text, view::Align::centre));
        seating_.draw(canvas, room.cut_top(Seating::height));
        canvas.text("Press a button each, in the order of your seats", room,
                    body_text(14, canvas.colours().text, view::Align::centre));
    }

private:
    Stage& stage_;
    ToRejoin request_;
    Seating seating_;
};

}  // namespace
}  // namespace pearlwake::scenes::together

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToRejoin::open(Services& services) const {
    return std::make_unique<together::RejoinScene>(services.stage, *this);
}

}  // namespace pearlwake::scenes

// A short play between two levels. Any key skips it.
#include "pearlwake/view/intermission.hpp"

#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/screens.hpp"
#include "pearlwake/scenes/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

class Intermission final : public Scene {
public:
    Intermission(Context& context, int number) : context_(context), number_(number) {}

    [[nodiscard]] std::string name() const override { return "Intermission"; }
    [[nodiscard]] Manner manner() const override { return {.animated = !waiting_}; }

    Transition handle(const UserInput& input) override {
        // Play goes on after it, so it must not run out while the player is away.
        if (input.interrupts()) {
            waiting_ = true;
            context_.sound.hush();
        }
        return input.is_any_press() ? leave() : stay();
    }

    Transition update(int ticks) override {
        for (const Ticks end = tick_ + ticks; tick_ < end; ++tick_) {
            if (const auto sound = view::intermission_sound(number_, tick_)) context_.sound.play(*sound);
        }
        return tick_ >= view::intermission_length ? leave() : stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = canvas.bounds();
        canvas.text(waiting_ ? "Paused. Press any key to play on" : "Press any key to skip", room.cut_bottom(48),
                    body_text(14, canvas.colours().dim_text, view::Align::centre));
        view::draw_intermission(canvas, room, number_, tick_, context_.settings().hunter_marks);
    }

private:
    Transition leave() {
        context_.sound.hush();
        return back();
    }

    Context& context_;
    int number_;
    Ticks tick_ = 0;
    bool waiting_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_intermission(Context& context, ToIntermission request) {
    return std::make_unique<Intermission>(context, request.scene);
}

}  // namespace pearlwake::scenes

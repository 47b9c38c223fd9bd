// The end of the Adventure: Pip wears Queenie's crown, and her whole court takes a bow.
#include <cmath>

#include "adventure.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes::adventure {
namespace {

class Ending final : public Scene {
public:
    Ending(Context& context, SharedProgress progress) : context_(context), progress_(std::move(progress)) {
        context.sound.play(view::Sound::victory);
    }

    [[nodiscard]] std::string name() const override { return "Ending"; }
    [[nodiscard]] Manner manner() const override { return {.animated = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action != Action::confirm && input.action != Action::back) return stay();
        context_.sound.hush();
        return go_back(context_);
    }

    Transition update(int ticks) override {
        tick_ += ticks;
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const view::Palette& colours = canvas.colours();
        view::Box room = draw_page(context_, "THE END", {{Action::confirm, "Done"}}).centred(590, 372);
        draw_champion(canvas, room.cut_top(160));
        canvas.paragraph(
            "Queenie gives up her second-best crown, and the mazes fall quiet.\nThe hunters stay for dinner.",
            room.cut_top(64), body_text(17, colours.text, view::Align::centre));
        draw_court(canvas, room.cut_top(96));
        view::Box tally = room.centred(120, 32);
        canvas.sprite(view::sprites::star[0], tally.cut_left(40));
        canvas.text(star_tally(*progress_), tally.inset(-4, 0).moved(8, 0), heading_text(16, colours.accent));
    }

private:
    void draw_champion(view::Canvas& canvas, view::Box box) const {
        namespace sprites = view::sprites;
        const view::Box champion = box.centred(96, 96).moved(-34, 14);
        canvas.sprite(sprites::sub(Direction::right, sprites::mouth_at(tick_ / 5)), champion);
        canvas.sprite(sprites::crown[0], champion.moved(-4, std::min((tick_ / 2) - 70, -24)));
        canvas.sprite(sprites::trophy[0], box.centred(64, 64).moved(60, 28));
        for (int spark = 0; spark < 10; ++spark) {
            const double angle = (spark * 0.63) + (tick_ * 0.006);
            canvas.sprite(sprites::sparkle[(tick_ / 12) + spark],
                          box.centred(24, 24).moved(190 * std::cos(angle), 66 * std::sin(angle)));
        }
    }

    void draw_court(view::Canvas& canvas, view::Box box) const {
        const double width = box.width / hunter_names.size();
        for (int kind = 0; kind < std::ssize(hunter_names); ++kind) {
            const auto hunter = static_cast<HunterKind>(kind);
            view::Box place = box.cut_left(width);
            const std::string_view label = all_tiles[index_of(Tile::bosun) + kind].name;
            canvas.text(label, place.cut_bottom(28), body_text(12, canvas.colours().dim_text, view::Align::centre));
            const double hop = std::max(0.0, 20 * std::sin((tick_ * 0.1) - (kind * 0.55)));
            view::draw_hunter(canvas, place.cut_bottom(42).moved(0, -hop), hunter, Direction::up, tick_ / 6,
                              context_.settings().hunter_marks);
        }
    }

    Context& context_;
    SharedProgress progress_;
    Ticks tick_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_ending(Context& context, SharedProgress progress) {
    return std::make_unique<Ending>(context, std::move(progress));
}

}  // namespace pearlwake::scenes::adventure

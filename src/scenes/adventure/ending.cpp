// The end of a pack: Pip sails home with a string of pearls, and the whole reef sees it off.
#include <cmath>

#include "adventure.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes::adventure {
namespace {

class Ending final : public Scene {
public:
    Ending(Stage& stage, SharedProgress progress) : stage_(stage), progress_(std::move(progress)) {
        stage.sound.play(view::Sound::victory);
    }

    [[nodiscard]] std::string name() const override { return "Ending"; }
    [[nodiscard]] Manner manner() const override { return {.animated = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action != Action::confirm && input.action != Action::back) return stay();
        stage_.sound.hush();
        stage_.sound.leave_game();
        return go_back(stage_);
    }

    Transition update(int ticks) override {
        tick_ += ticks;
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const view::Palette& colours = canvas.colours();
        view::Box room = draw_page(stage_, "THE END", {{Action::confirm, "Done"}}).centred(590, 372);
        draw_homecoming(canvas, room.cut_top(160));
        canvas.paragraph(farewell(), room.cut_top(64), heading_text(12, colours.text, view::Align::centre));
        draw_creatures(canvas, room.cut_top(96));
        view::Box tally = room.centred(120, 32);
        canvas.sprite(view::sprites::star[0], tally.cut_left(40));
        canvas.text(star_tally(*progress_), tally.inset(-4, 0).moved(8, 0), heading_text(16, colours.accent));
    }

private:
    [[nodiscard]] std::string farewell() const {
        const store::Pack& pack = progress_->pack();
        const std::string credit = pack.author.empty() ? pack.name : pack.name + ", by " + pack.author;
        return (progress_->is_adventure() ? "The lure dims, and the deep lets its last pearl go." : credit) +
               "\nPip turns for the surface, and the whole reef comes to see it off.";
    }

    void draw_homecoming(view::Canvas& canvas, view::Box box) const {
        namespace sprites = view::sprites;
        const auto afloat = [&](double across, double side) {
            return box.centred(side, side).moved(across, 14 * std::sin((across / 70) + (tick_ * 0.03)));
        };
        for (int pearl = 0; pearl < 10; ++pearl)
            canvas.sprite(view::sprites::tile(Tile::pearl), afloat(80 - (pearl * 28), 64).moved(0, 6));
        canvas.sprite(sprites::treasure(Treasure::chest), afloat(-208, 48));
        canvas.sprite(sprites::sub(Direction::right, sprites::propeller_at(tick_ / 4)), afloat(146, 96));
    }

    void draw_creatures(view::Canvas& canvas, view::Box box) const {
        const double width = box.width / species_names.size();
        for (int kind = 0; kind < std::ssize(species_names); ++kind) {
            const auto hunter = static_cast<Species>(kind);
            view::Box place = box.cut_left(width);
            const std::string_view label = info(hunter).title;
            canvas.text(label, place.cut_bottom(28).inset(-8, 0).moved(0, kind % 2 == 0 ? -5 : 7),
                        body_text(12, canvas.colours().dim_text, view::Align::centre));
            const double swell = 6 + (6 * std::sin((tick_ * 0.04) - (kind * 0.7)));
            view::draw_hunter(canvas, place.cut_bottom(42).moved(0, -swell), hunter, Direction::up, tick_ / 6,
                              stage_.settings().hunter_marks);
        }
    }

    Stage& stage_;
    SharedProgress progress_;
    Ticks tick_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_ending(Stage& stage, SharedProgress progress) {
    return std::make_unique<Ending>(stage, std::move(progress));
}

}  // namespace pearlwake::scenes::adventure

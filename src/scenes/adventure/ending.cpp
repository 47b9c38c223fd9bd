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
        view::Box room = draw_page(stage_, "THE END", {{Action::confirm, "Done"}});
        const bool is_narrow = canvas.is_narrow();
        room = room.centred(std::min(room.width, 590.0), std::min(room.height, is_narrow ? 540.0 : 372.0));
        const int rows = is_narrow ? 2 : 1;
        const double words = is_narrow ? 60 : 40;
        draw_homecoming(canvas, room.cut_top(room.height - (2 * words) - (rows * creature_row_height) - 48));
        draw_note(canvas, first_words(), room.cut_top(words), heading_text(12, colours.info, view::Align::centre));
        draw_note(canvas, "Pip turns for the surface, and the whole reef comes to see it off.", room.cut_top(words),
                  heading_text(12, colours.text, view::Align::centre));
        const int count = species_names.size();
        const int in_a_row = (count + rows - 1) / rows;
        for (int first = 0; first < count; first += in_a_row) {
            const int end = std::min(first + in_a_row, count);
            const view::Box row = room.cut_top(creature_row_height);
            draw_creatures(canvas, row.centred(row.width * (end - first) / in_a_row, row.height), first, end);
        }
        view::Box tally = room.centred(120, 32);
        canvas.sprite(view::sprites::star[0], tally.cut_left(40));
        canvas.text(star_tally(*progress_), tally.inset(-4, 0).moved(8, 0), heading_text(16, colours.accent));
    }

private:
    static constexpr double creature_row_height = 84;

    [[nodiscard]] std::string first_words() const {
        if (progress_->is_adventure()) return "The lure dims, and the deep lets its last pearl go.";
        const store::Pack& pack = progress_->pack();
        return pack.author.empty() ? pack.name : pack.name + ", by " + pack.author;
    }

    void draw_homecoming(view::Canvas& canvas, view::Box box) const {
        namespace sprites = view::sprites;
        const auto afloat = [&](double across, double side) {
            return box.centred(side, side).moved(across, 14 * std::sin((across / 70) + (tick_ * 0.03)));
        };
        const int pearls = canvas.is_narrow() ? 6 : 10;
        const double first = (pearls * 14) - 50;
        for (int pearl = 0; pearl < pearls; ++pearl)
            canvas.sprite(sprites::bead[0], afloat(first - (pearl * 28), 36).moved(0, 6));
        canvas.sprite(sprites::treasure(Treasure::chest), afloat(first - (pearls * 28) - 8, 48));
        canvas.sprite(sprites::sub(Direction::right, sprites::propeller_at(tick_ / 4)), afloat(first + 66, 96));
    }

    void draw_creatures(view::Canvas& canvas, view::Box box, int first, int end) const {
        const double width = box.width / (end - first);
        for (int kind = first; kind < end; ++kind) {
            const auto hunter = static_cast<Species>(kind);
            view::Box place = box.cut_left(width);
            const std::string_view label = info(hunter).title;
            canvas.text(label, place.cut_bottom(28).inset(-8, 0).moved(0, -5),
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

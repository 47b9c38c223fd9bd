#include "pearlwake/scenes/playing/fitting_choice.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "pearlwake/scenes/playing/depth.hpp"
#include "pearlwake/scenes/playing/fitting_picture.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/water_backdrop.hpp"

namespace pearlwake::scenes {
namespace {

// A press this early was meant for the reef that has just ended.
constexpr Ticks choice_settles_in = ticks_per_second / 3;
constexpr double card_margin = 9;
constexpr double card_name_height = 34;
constexpr double card_gap = 12;

// A held key repeats, and so does a pad, with no event of its own.
bool is_held_over(const UserInput& input) {
    if (const auto* key = input.as<platform::KeyEvent>()) return key->repeat;
    return is_direction(input.action) && input.as<platform::PadEvent>() == nullptr;
}

class FittingChoice final : public Scene {
public:
    FittingChoice(Stage& stage, FittingRequest request)
        : stage_(stage), request_(std::move(request)), next_(reef_at(request_.arena, request_.world.level + 1)) {}

    [[nodiscard]] std::string name() const override { return "Choose a fitting"; }
    [[nodiscard]] Manner manner() const override { return {.animated = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back || input.pressed(platform::PadButton::start)) {
            return close_then(request_.pause());
        }
        if (age_ < choice_settles_in || is_held_over(input)) return stay();
        const std::optional<int> pointed = card_under(input);
        if (pointed) select(*pointed);
        const bool is_column = cards_[0].x == cards_[1].x;
        if (input.action == Action::left || (is_column && input.action == Action::up))
            select(std::max(selected_ - 1, 0));
        if (input.action == Action::right || (is_column && input.action == Action::down))
            select(std::min(selected_ + 1, fittings_offered - 1));
        if (input.action != Action::confirm && !(pointed && input.clicked())) return stay();
        request_.take(selected_);
        return back();
    }

    Transition update(int ticks) override {
        age_ += ticks;
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const view::Palette& colours = canvas.colours();
        canvas.suit_phones();
        view::Box room = canvas.bounds();
        water_.draw(canvas, room, next_.rules().zone, age_);
        canvas.fill(room, colours.background.faded(0.45));
        draw_hints(stage_, room.cut_bottom(hints_height + 4), {{Action::confirm, "Take it"}, {Action::back, "Pause"}});

        const double width = std::min(room.width - 32, 720.0);
        const bool is_narrow = canvas.is_narrow();
        const double card_width = ((width + card_gap) / fittings_offered) - card_gap;
        const double card_height =
            is_narrow ? FittingPicture::height + (2 * card_margin) : height_of_cards(canvas, card_width);
        const double cards_height = is_narrow ? (fittings_offered * (card_height + card_gap)) - card_gap : card_height;
        const double needed = 44 + depth_gauge_height + 48 + cards_height;
        const double on_board = fittings_height(canvas, width, request_.world, request_.arena);
        const bool lists_fittings = on_board > 0 && needed + on_board + 32 <= room.height;
        room = room.centred(width, needed + (lists_fittings ? on_board + 32 : 0));
        canvas.text("CHOOSE A FITTING", room.cut_top(44),
                    heading_text(is_narrow ? 16 : 24, colours.accent, view::Align::centre));
        draw_depth_gauge(canvas, room.cut_top(depth_gauge_height).centred(std::min(width, 480.0), depth_gauge_height),
                         request_.arena, request_.world.level + 1);
        draw_next_reef(canvas, room.cut_top(48).moved(0, -3));

        view::Box cards = room.cut_top(cards_height);
        for (int offer = 0; offer < fittings_offered; ++offer) {
            cards_[offer] = is_narrow ? cards.cut_top(card_height) : cards.cut_left(card_width);
            is_narrow ? cards.cut_top(card_gap) : cards.cut_left(card_gap);
            draw_card(canvas, offer);
        }
        if (!lists_fittings) return;
        canvas.text("ON BOARD", room.cut_top(32).moved(0, 5), heading_text(8, colours.dim_text, view::Align::centre));
        draw_fittings(canvas, room, request_.world, request_.arena);
    }

private:
    [[nodiscard]] std::optional<int> card_under(const UserInput& input) const {
        if (input.as<platform::MouseEvent>() == nullptr) return std::nullopt;
        const auto card = std::ranges::find_if(cards_, [&](view::Box box) { return box.contains(input.pointer); });
        return card == cards_.end() ? std::nullopt : std::optional(static_cast<int>(card - cards_.begin()));
    }

    [[nodiscard]] double height_of_cards(view::Canvas& canvas, double width) const {
        double help = 0;
        for (const int offer : request_.world.offers) {
            help = std::max(help, canvas.paragraph_height(request_.arena.dive()->fittings[offer].help,
                                                          width - (2 * card_margin), heading_text(8, {})));
        }
        return FittingPicture::height + card_name_height + help + (3 * card_margin);
    }

    void select(int offer) {
        if (std::exchange(selected_, offer) != offer) stage_.sound.play(view::Sound::menu_move);
    }

    // Who waits below, and how many subs are left, bear on the choice.
    void draw_next_reef(view::Canvas& canvas, view::Box box) const {
        constexpr double side = 26;
        const view::TextStyle style = heading_text(8, canvas.colours().text);
        const std::string next = canvas.is_narrow() ? "Next:" : "Next: " + next_.level().name;
        const std::string lives = std::to_string(request_.world.lives) + " left";
        const double next_width = canvas.text_width(next, style) + 8;
        box = box.centred(next_width + (side * (next_.hunter_count() + 2)) + canvas.text_width(lives, style) + 4, side);
        canvas.text(next, box.cut_left(next_width), style);
        for (ActorId hunter = 0; hunter < next_.hunter_count(); ++hunter) {
            view::draw_hunter(canvas, box.cut_left(side).inset(1), next_.species(hunter), Direction::left, age_ / 12,
                              stage_.settings().hunter_marks);
        }
        box.cut_left(side);
        view::draw_sub(canvas, box.cut_left(side).inset(1).moved(0, -2));
        canvas.text(lives, box.moved(4, 0), style);
    }

    void draw_card(view::Canvas& canvas, int offer) {
        const view::Palette& colours = canvas.colours();
        const Fitting& fitting = request_.arena.dive()->fittings[request_.world.offers[offer]];
        const bool is_selected = offer == selected_;
        view::Box card = cards_[offer].moved(0, is_selected ? -4 : 0);
        if (is_selected) canvas.fill(card.inset(-4), colours.accent.faded(0.25), 14);
        canvas.fill(card, is_selected ? colours.selection : colours.panel, 10);
        canvas.outline(card, is_selected ? colours.accent : colours.border.faded(0.6), 2, 10);
        card = card.inset(card_margin);
        const view::Box picture = canvas.is_narrow() ? card.cut_left(168) : card.cut_top(FittingPicture::height);
        pictures_[offer].draw(canvas, picture, fitting, is_selected ? age_ : 0);
        view::TextStyle name = heading_text(12, is_selected ? colours.accent : colours.text, view::Align::centre);
        if (canvas.is_narrow()) {
            card.cut_left(card_margin);
            name.size = 8;
        }
        canvas.text(capitals(fitting.name), card.cut_top(card_name_height), name);
        canvas.paragraph(fitting.help, card,
                         heading_text(8, is_selected ? colours.text : colours.dim_text, view::Align::centre));
    }

    Stage& stage_;
    FittingRequest request_;
    const Arena& next_;
    view::WaterBackdrop water_;
    std::array<view::Box, fittings_offered> cards_;  // as last drawn
    std::array<FittingPicture, fittings_offered> pictures_;
    int selected_ = fittings_offered / 2;
    Ticks age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_fitting_choice(Stage& stage, FittingRequest request) {
    return std::make_unique<FittingChoice>(stage, std::move(request));
}

}  // namespace pearlwake::scenes

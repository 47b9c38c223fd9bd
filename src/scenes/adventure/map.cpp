// The dive chart of a pack: a route down through its zones, past a thumbnail of each level, with its stars or its
// padlock.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "adventure.hpp"
#include "chart.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes::adventure {
namespace {

class Map final : public Scene {
public:
    Map(Stage& stage, const store::Folders& folders, SharedProgress progress)
        : stage_(stage), folders_(folders), progress_(std::move(progress)), list_(stage, row_count() * columns_) {
        list_.set_focused(false);
        select(next_level_);
    }

    [[nodiscard]] std::string name() const override { return progress_->is_adventure() ? "Adventure" : "Pack"; }
    [[nodiscard]] Manner manner() const override { return {.animated = ration_.is_waiting()}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        const List::Result result = list_.handle(input);
        select(selected());
        if (result != List::Result::chosen) return stay();
        if (progress_->is_open(selected())) return push(make_intro(stage_, folders_, {progress_, selected()}));
        stage_.toast(fmt::format("Clear level {} first", selected()));
        return stay();
    }

    void uncovered() override {
        ration_ = {};
        progress_->read_again();
        if (std::exchange(next_level_, progress_->next_level()) != progress_->next_level()) select(next_level_);
    }

    void draw(view::Canvas& canvas) override {
        ration_.begin_frame();
        canvas.suit_phones();
        set_columns(canvas.is_narrow() ? 2 : 4);
        view::Box room = canvas.bounds();
        room = room.centred(std::min(room.width - (canvas.is_narrow() ? 32 : 56), 760.0), room.height);
        room.cut_top(50);
        const view::Box caption = room.cut_bottom(58).cut_top(24);
        const int rows = std::clamp(static_cast<int>(room.height / (canvas.is_narrow() ? 130 : 118)), 1, row_count());
        const int empty_columns = std::max(0, columns_ - progress_->level_count());
        room = room.moved(empty_columns * room.width / (2 * columns_), 0);
        std::vector<int> levels;
        list_.draw(
            canvas, room, room.height / rows,
            [&](int place, view::Box /*box*/, bool /*selected*/) {
                if (level_at(place) < progress_->level_count()) levels.push_back(level_at(place));
            },
            columns_);
        std::ranges::sort(levels);
        if (levels.empty()) return;

        for (const int level : levels) {
            if (level % columns_ == 0)
                draw_band(canvas, level, level == levels.front(), levels.back() < level + columns_);
        }
        for (const int level : levels) {
            if (level + 1 == progress_->level_count()) continue;
            const view::Canvas::Clip above_the_caption(canvas, room);
            draw_route(canvas, picture_box(level).centre(), picture_box(level + 1).centre(),
                       progress_->is_open(level + 1));
        }
        for (const int level : levels) draw_card(canvas, level);
        const std::array<Hint, 2> hints{{{Action::confirm, "Play"}, {Action::back, "Back"}}};
        draw_heading_and_hints(stage_, progress_->pack().name, hints);
        draw_caption(canvas, caption.moved(0, 4));
        const view::Rgba arrows = canvas.colours().accent;
        if (levels.front() > 0) draw_arrow(canvas, {room.right() + 10, room.y}, Direction::up, arrows);
        if (levels.back() + 1 < progress_->level_count())
            draw_arrow(canvas, {room.right() + 10, room.bottom() - 4}, Direction::down, arrows);
    }

private:
    struct Card {
        bool playable = false;
        Level level;
        Zone zone = Zone::shallows;
        view::MazeView thumbnail;
    };

    // Read when it first shows. A faulty level keeps its place without a picture, and tells its faults when chosen.
    Card& card_of(int level) {
        if (!cards_.contains(level)) {
            LevelReading reading = store::read_pack_level(progress_->pack(), progress_->chapter(level));
            const Zone zone = with_changes({}, reading.settings.overrides).zone;
            cards_.emplace(level, Card{reading.playable(), std::move(reading.level), zone, {}});
        }
        return cards_.at(level);
    }

    [[nodiscard]] int row_count() const { return std::max(1, (progress_->level_count() + columns_ - 1) / columns_); }
    [[nodiscard]] int level_at(int place) const { return to_and_fro(place, columns_); }
    // The places after the last level stand for it.
    [[nodiscard]] int selected() const { return std::min(level_at(list_.selected()), progress_->level_count() - 1); }
    void select(int level) { list_.select(to_and_fro(level, columns_)); }

    void set_columns(int columns) {
        const int level = selected();
        columns_ = columns;
        list_.set_count(row_count() * columns_);
        select(level);
    }

    [[nodiscard]] view::Box place_of(int level) const { return list_.box_of(to_and_fro(level, columns_)); }
    [[nodiscard]] view::Box picture_box(int level) const {
        const view::Box place = place_of(level);
        const double height = std::min((place.width - 36) * 0.56, place.height - 66);
        return place.centred(height / 0.56, height).moved(0, -3);
    }

    // The first and the last in view reach the window's edges.
    void draw_band(view::Canvas& canvas, int first_level, bool is_top, bool is_bottom) {
        const view::Box window = canvas.bounds();
        const view::Box place = place_of(first_level);
        const double top = is_top ? window.y : place.y;
        const double bottom = is_bottom ? window.bottom() : place.bottom();
        const Zone zone = card_of(first_level).zone;
        Band band{first_level / columns_, {window.x, top, window.width, bottom - top}, zone};
        if (!is_top) band.way_in = place.centre().x;
        if (!is_bottom) band.way_out = place_of(first_level + columns_).centre().x;
        chart_.draw_band(canvas, band);
        if (is_top || zone != card_of(first_level - columns_).zone) {
            draw_zone_name(canvas, {window.centre().x, picture_box(first_level).y - 11}, zone);
        }
    }

    // In the open water above a row, between two rules.
    static void draw_zone_name(view::Canvas& canvas, view::Spot middle, Zone zone) {
        constexpr double rule = 48;
        const view::Rgba ink = canvas.colours().info.mixed(canvas.colours().text, 0.5);
        const double width = draw_shadowed(canvas, zone_title(zone), view::Box::around(middle, 200, 12),
                                           small_text(ink, view::Align::centre));
        for (const int side : {-1, 1}) {
            canvas.fill(view::Box::around(middle, rule, 1).moved(side * ((width + rule) / 2 + 8), 0), ink.faded(0.5));
        }
    }

    void draw_card(view::Canvas& canvas, int level) {
        const view::Palette& colours = canvas.colours();
        const view::Box picture = picture_box(level);
        Card& card = card_of(level);
        const bool open = progress_->is_open(level);
        const bool is_selected = level == selected();
        canvas.fill(picture, colours.background);
        if (card.playable) card.thumbnail.draw(canvas, picture, card.level, card.zone, ration_);
        if (!open) canvas.fill(picture, colours.background.faded(0.3));
        canvas.outline(picture.inset(is_selected ? -3 : -2), is_selected ? colours.accent : colours.border,
                       is_selected ? 3 : 2, 4);

        view::Box name = view::Box::around({picture.centre().x, picture.bottom() + 18}, place_of(level).width, 12);
        name.width = std::min(name.width, canvas.text_width(card.level.name, small_text({})) + 8);
        name.x = picture.centre().x - (name.width / 2);
        canvas.fill(name, colours.background, 3);
        canvas.text(card.level.name, name,
                    small_text(is_selected ? colours.accent
                               : open      ? colours.text
                                           : colours.dim_text,
                               view::Align::centre));
        if (open) {
            const view::Box stars = view::Box::around({picture.centre().x, picture.bottom() + 2}, 66, 20);
            canvas.fill(stars, colours.background, 10);
            draw_stars(canvas, stars.inset(0, 2), progress_->chapter(level), progress_->record(level).stars);
        } else {
            canvas.sprite(view::sprites::padlock[0], view::Box::around({picture.centre().x, picture.bottom()}, 18, 18));
        }
        if (is_selected) {
            const bool goes_left = level / columns_ % 2 == 1;
            view::draw_sub(canvas, view::Box::around({goes_left ? picture.right() : picture.x, picture.y + 18}, 40, 40),
                           {.heading = goes_left ? Direction::left : Direction::right});
        }
    }

    void draw_caption(view::Canvas& canvas, view::Box line) {
        const view::Palette& colours = canvas.colours();
        canvas.text(star_tally(*progress_), line.cut_right(66), heading_text(12, colours.text, view::Align::right));
        canvas.sprite(view::sprites::star[0], line.cut_right(44).centred(20, 20).moved(10, 0));
        const int level = selected();
        if (const store::Best best = progress_->record(level).best; best.score > 0 && !canvas.is_narrow()) {
            canvas.text("Best " + score_text(best), line.cut_right(190),
                        small_text(colours.dim_text, view::Align::right));
        }
        const std::string number = std::to_string(level + 1);
        const std::string& name = card_of(level).level.name;
        canvas.text((name == number ? "Level" : number) + " " + name, line, heading_text(12, colours.accent));
    }

    Stage& stage_;
    const store::Folders& folders_;
    SharedProgress progress_;
    int columns_ = 4;
    List list_;
    Chart chart_;
    view::Ration ration_;
    std::map<int, Card> cards_;
    int next_level_ = progress_->next_level();
};

}  // namespace
}  // namespace pearlwake::scenes::adventure

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToAdventure::open(Services& services) const {
    return ToPack{play::adventure_folder(services.folders), players}.open(services);
}

std::unique_ptr<Scene> ToPack::open(Services& services) const {
    const auto progress = play::open_pack(path, services.folders, services.saves);
    progress->set_players(players);
    services.stage.show_theme_of(progress);
    return std::make_unique<adventure::Map>(services.stage, services.folders, progress);
}

}  // namespace pearlwake::scenes

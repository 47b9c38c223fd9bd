// The map of a pack: a thumbnail for each level, with its stars or its padlock.
#include <fmt/format.h>

#include <cmath>
#include <map>
#include <utility>

#include "adventure.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/scenes/services.hpp"

namespace pearlwake::scenes::adventure {
namespace {

class Map final : public Scene {
public:
    Map(Stage& stage, const store::Folders& folders, SharedProgress progress)
        : stage_(stage), folders_(folders), progress_(std::move(progress)), list_(stage, progress_->level_count()) {
        list_.select(next_level_);
    }

    [[nodiscard]] std::string name() const override { return progress_->is_adventure() ? "Adventure" : "Pack"; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        if (list_.handle(input) != List::Result::chosen) return stay();
        if (progress_->is_open(list_.selected()))
            return push(make_intro(stage_, folders_, {progress_, list_.selected()}));
        stage_.toast(fmt::format("Clear level {} first", list_.selected()));
        return stay();
    }

    void uncovered() override {
        progress_->read_again();
        if (std::exchange(next_level_, progress_->next_level()) != progress_->next_level()) list_.select(next_level_);
    }

    void draw(view::Canvas& canvas) override {
        view::Box room =
            draw_page(stage_, capitals(progress_->pack().name), {{Action::confirm, "Play"}, {Action::back, "Back"}});
        draw_caption(canvas, room.cut_bottom(30).inset(8, 0));
        const int columns = room.height > room.width ? 3 : 4;
        const auto draw_item = [&](int level, view::Box box, bool selected) {
            draw_card(canvas, box, level, selected);
        };
        list_.draw(canvas, room, std::floor(room.height / (columns == 3 ? 4 : 3)), draw_item, columns);
    }

private:
    struct Card {
        bool playable = false;
        Level level;
        view::MazeView thumbnail;
    };

    // Read when it first shows. A faulty level keeps its place without a picture, and tells its faults when chosen.
    Card& card_of(int level) {
        if (!cards_.contains(level)) {
            LevelReading reading = store::read_pack_level(progress_->pack(), progress_->chapter(level));
            cards_.emplace(level, Card{reading.playable(), std::move(reading.level), {}});
        }
        return cards_.at(level);
    }

    void draw_card(view::Canvas& canvas, view::Box box, int level, bool selected) {
        const view::Palette& colours = canvas.colours();
        if (selected) canvas.fill(box, colours.background);
        if (selected) canvas.outline(box.inset(1), colours.accent, 2, 6);
        view::Box inside = box.inset(6, 5);
        view::Box foot = inside.cut_bottom(16);
        Card& card = card_of(level);
        const bool open = progress_->is_open(level);
        if (card.playable) card.thumbnail.draw(canvas, inside, card.level);
        if (open) {
            draw_stars(canvas, foot, progress_->chapter(level), progress_->record(level).stars);
        } else {
            canvas.fill(inside, colours.background.faded(0.65));
            canvas.sprite(view::sprites::padlock[0], inside.centred(32, 32));
        }
        canvas.text(
            std::to_string(level + 1), open ? foot.centred(96, 16) : foot,
            heading_text(8, open ? colours.text : colours.dim_text, open ? view::Align::left : view::Align::centre));
    }

    void draw_caption(view::Canvas& canvas, view::Box line) {
        const view::Palette& colours = canvas.colours();
        canvas.text(star_tally(*progress_), line.cut_right(66), heading_text(12, colours.text, view::Align::right));
        canvas.sprite(view::sprites::star[0], line.cut_right(44).centred(20, 20).moved(10, 0));
        const int level = list_.selected();
        if (const store::Best best = progress_->record(level).best; best.score > 0) {
            canvas.text("Best " + score_text(best), line.cut_right(190),
                        body_text(14, colours.dim_text, view::Align::right));
        }
        canvas.text(fmt::format("{} {}", level + 1, card_of(level).level.name), line, heading_text(12, colours.accent));
    }

    Stage& stage_;
    const store::Folders& folders_;
    SharedProgress progress_;
    List list_;
    std::map<int, Card> cards_;
    int next_level_ = progress_->next_level();
};

}  // namespace
}  // namespace pearlwake::scenes::adventure

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToAdventure::open(Services& services) const {
    return ToPack{play::adventure_folder(services.folders)}.open(services);
}

std::unique_ptr<Scene> ToPack::open(Services& services) const {
    const auto progress = play::open_pack(path, services.folders, services.saves);
    services.stage.show_theme_of(progress);
    return std::make_unique<adventure::Map>(services.stage, services.folders, progress);
}

}  // namespace pearlwake::scenes

// What opens a level: one line and a picture of what is new, and the goals for its stars.
#include <fmt/core.h>

#include "adventure.hpp"
#include "pacman/view/figures.hpp"

namespace pacman::scenes::adventure {
namespace {

namespace sprites = view::sprites;

class Intro final : public Scene {
public:
    Intro(Context& context, Stop stop)
        : context_(context), stop_(std::move(stop)), arena_(prepare_level(context, stop_).arena) {}

    [[nodiscard]] std::string name() const override { return "Level intro"; }
    [[nodiscard]] Manner manner() const override { return {.animated = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(context_);
        return input.action == Action::confirm || input.clicked() ? replace(play_level(context_, stop_)) : stay();
    }

    Transition update(int ticks) override {
        tick_ += ticks;
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const view::Palette& colours = canvas.colours();
        view::Box room = draw_page(context_, fmt::format("LEVEL {}", stop_.level + 1),
                                   {{Action::confirm, "Start"}, {Action::back, "Back"}});
        constexpr double text_height = 290;
        const double maze_height = std::min(room.height - text_height, 330.0);
        room = room.centred(room.width, text_height + maze_height);
        canvas.text(arena_->level().name, room.cut_top(44), arcade_text(24, colours.text, view::Align::centre));
        draw_picture(canvas, room.cut_top(96));
        canvas.paragraph(stop_.chapter().intro, room.cut_top(60).inset(8, 2),
                         body_text(17, colours.text, view::Align::centre));

        view::Box goals = room;
        if (maze_height > 200) {
            goals = room.cut_bottom(goals_height + 20);
        } else {
            room = room.centred(480, room.height);
            goals = room.cut_right(250);
        }
        maze_.draw(canvas, room, arena_->level());
        draw_goals(canvas, goals, stop_.chapter(), *arena_, stop_.record().stars);
    }

private:
    void draw_picture(view::Canvas& canvas, view::Box box) const {
        constexpr double side = 44;
        const std::vector<Tile>& tiles = stop_.chapter().picture;
        const view::Box corridor = box.centred(side * static_cast<double>(tiles.size()), side);
        canvas.outline(corridor.inset(-9, -12), canvas.colours().border, 3, 16);
        view::Box row = corridor;
        for (const Tile tile : tiles) draw_tile(canvas, row.cut_left(side), tile);
        if (arena_->rules().sight > 0) canvas.sprite(sprites::lantern[0], {corridor.x, corridor.y, side, side});
    }

    void draw_tile(view::Canvas& canvas, view::Box box, Tile tile) const {
        const TileInfo& row = info(tile);
        const int frame = tick_ / 6;
        if (row.kind == TileKind::pacman_mark) {
            canvas.sprite(sprites::pac_man(Direction::right, sprites::mouth_at(tick_ / 3)), box);
        } else if (row.kind == TileKind::named_ghost_mark) {
            view::draw_ghost(canvas, box, static_cast<GhostKind>(row.variant), Direction::left, frame,
                             context_.settings().ghost_marks);
        } else if (row.kind == TileKind::ghost_mark) {
            canvas.sprite(sprites::frightened[frame], box);
        } else if (row.kind == TileKind::portal) {
            canvas.sprite(sprites::portal(row.variant, frame), box);
        } else {
            canvas.sprite(row.sprite, is_dot_or_energizer(tile) ? box.inset(6) : box);
        }
    }

    Context& context_;
    Stop stop_;
    std::shared_ptr<const Arena> arena_;
    view::MazeView maze_;
    Ticks tick_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_intro(Context& context, Stop stop) {
    return std::make_unique<Intro>(context, std::move(stop));
}

}  // namespace pacman::scenes::adventure

#include "pearlwake/terminal/picture.hpp"

#include <fmt/format.h>

#include "pearlwake/base/text.hpp"
#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/sight.hpp"

namespace pearlwake::terminal {
namespace {

// The part of one axis of the maze that is in view, with Pip in the middle as far as the edges allow.
struct Stretch {
    int first = 0;
    int count = 0;

    [[nodiscard]] bool holds(int place) const { return place >= first && place < first + count; }
};

Stretch stretch_around(int cell, int maze_length, int room) {
    const int count = std::clamp(room, 0, maze_length);
    return {std::clamp(cell - (count / 2), 0, maze_length - count), count};
}

using Line = std::vector<Stamp>;

// The less needed figures come last, since a narrow terminal cuts the line short.
Line scores_line(const World& world, const Arena& arena, const Captions& captions) {
    Line line;
    const auto add = [&line](std::string_view label, const auto& value, std::optional<Colour> ink = {}) {
        line.push_back({to_code_points(fmt::format("{}{}: ", line.empty() ? "" : "  ", label)), grey});
        line.push_back({to_code_points(fmt::format("{}", value)), ink});
    };
    add("Score", world.score, yellow);
    if (arena.rules().most_beads > 0) add("Wake", fmt::format("x{}", world.wakes[first_sub].beads + 1), yellow);
    add("Lives", world.lives, yellow);
    if (arena.rules().levels_to_win != 1) add("Level", world.level);
    if (world.ammo[first_sub] > 0) add("Shots", world.ammo[first_sub]);
    if (world.hiding_left > 0) {
        add(arena.goal().hunters_are_prey ? "Danger" : "Hiding",
            fmt::format("{}s", (world.hiding_left + ticks_per_second - 1) / ticks_per_second), cyan);
    } else {
        add("Pearls", world.pearls_left);
    }
    add("Best", captions.high_score);
    if (const int speed = captions.high_score_speed; speed < 100) {
        line.push_back({to_code_points(fmt::format(" at {}% speed", speed)), grey});
    }
    return line;
}

Line message_line(const World& world, const Arena& arena, const Captions& captions) {
    if (!captions.message.empty()) return {{to_code_points(printable(captions.message)), yellow}};
    if (world.won) return {{U"You win!", yellow}};
    if (world.lives == 0) return {{U"Out of subs", red}};
    const bool is_armed = world.ammo[first_sub] > 0;
    const bool has_action = is_armed || can_flash(world, arena.rules(), first_sub);
    return {{has_action ? U"Space" : U"Arrows/WASD"},
            {is_armed     ? U" fire  "
             : has_action ? U" flash  "
                          : U" move  ",
             grey},
            {U"P"},
            {U" pause  ", grey},
            {U"Ctrl+R"},
            {U" restart  ", grey},
            {U"Q"},
            {U" quit", grey}};
}

int line_columns(const Line& line) {
    int columns = 0;
    for (const Stamp& stamp : line) columns += columns_of(stamp.text);
    return columns;
}

void add_line(Picture& picture, Line line, int column, int row, Size size) {
    column = std::max(std::min(column, size.columns - line_columns(line)), 0);
    for (Stamp& stamp : line) {
        const int columns = std::min(columns_of(stamp.text), size.columns - column);
        stamp.text = fitted(stamp.text, columns);
        picture.push_back({column, row, std::move(stamp)});
        column += columns;
    }
}

// The cells that fit in the terminal, and where they go.
class MazeWindow {
public:
    MazeWindow(const World& world, const Arena& arena, const Look& look, Size size)
        : world_(world),
          arena_(arena),
          look_(look),
          across_(stretch_around(world.cell(first_sub).x, arena.width(), size.columns / look.cell_columns())),
          down_(stretch_around(world.cell(first_sub).y, arena.height(), size.rows - caption_rows)),
          left_((size.columns - (across_.count * look.cell_columns())) / 2),
          top_((std::max(size.rows - caption_rows - down_.count, 0) / 2) + 1) {}

    [[nodiscard]] int left() const { return left_; }
    [[nodiscard]] int row_above() const { return top_ - 1; }
    [[nodiscard]] int row_below() const { return top_ + down_.count; }

    void draw(Picture& picture) const {
        for (const Cell spot : CellRange{across_.count, down_.count}) {
            const Cell cell{spot.x + across_.first, spot.y + down_.first};
            if (shows(cell)) picture.push_back(placed(cell, 0, look_.ground(world_, arena_, cell)));
        }
        if (shows_treasure(world_, arena_))
            draw(picture, cell_of(world_.motion[treasure_id].at), {look_.treasure(world_.prize.kind)});
        for (int bead = 1; bead <= world_.wakes[first_sub].beads && world_.phase != Phase::dying; ++bead) {
            draw(picture, cell_of(world_.trails[first_sub].bead(bead)), {look_.bead()});
        }
        for (const ActorId shot : World::shots()) {
            if (world_.is_present(shot)) draw(picture, world_.cell(shot), {look_.shot(world_.motion[shot].heading)});
        }
        for (ActorId hunter = world_.hunter_count - 1; hunter >= 0; --hunter) {
            if (const auto figure = look_.hunter(world_, arena_, hunter)) draw(picture, world_.cell(hunter), *figure);
        }
        if (shows_sub(world_)) draw(picture, world_.cell(first_sub), look_.sub(world_));
    }

private:
    static constexpr int caption_rows = 2;

    [[nodiscard]] bool shows(Cell cell) const {
        const int sight = arena_.rules().sight;
        const bool is_lit = sight == 0 || squared_distance(cell, world_.cell(first_sub)) <= sight * sight;
        return is_lit && across_.holds(cell.x) && down_.holds(cell.y);
    }

    [[nodiscard]] Placed placed(Cell cell, int offset, Stamp stamp) const {
        return {left_ + ((cell.x - across_.first) * look_.cell_columns()) + offset, top_ + cell.y - down_.first,
                std::move(stamp)};
    }

    void draw(Picture& picture, Cell cell, const Figure& figure) const {
        if (!shows(cell)) return;
        const Cell before = cell.moved(Direction::left);
        if (figure.has_edges && shows(before) && look_.ground(world_, arena_, before).text.ends_with(U' ')) {
            picture.push_back(placed(cell, -1, {U"▐", figure.face.paper}));
        }
        picture.push_back(placed(cell, 0, figure.face));
        if (figure.has_edges) picture.push_back(placed(cell, 1, {U"▌", figure.face.paper}));
    }

    const World& world_;
    const Arena& arena_;
    const Look& look_;
    Stretch across_;
    Stretch down_;
    int left_;
    int top_;
};

}  // namespace

Picture compose(const World& world, const Arena& arena, const Look& look, const Captions& captions, Size size) {
    Picture picture;
    const MazeWindow window(world, arena, look, size);
    window.draw(picture);

    // The scores begin at a fixed column, so that they stand still as they grow.
    constexpr int usual_scores_columns = 52;
    const int margin = std::min((size.columns - usual_scores_columns) / 2, window.left());
    add_line(picture, scores_line(world, arena, captions), margin, window.row_above(), size);
    if (const Line message = message_line(world, arena, captions); size.rows > 1) {
        add_line(picture, message, (size.columns - line_columns(message)) / 2, window.row_below(), size);
    }
    return picture;
}

}  // namespace pearlwake::terminal

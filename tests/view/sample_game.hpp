// A small game with most devices in it, and the means to look at its picture.
#pragma once

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/game/game.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/view/game_view.hpp"

namespace pearlwake::test {

inline constexpr std::string_view sample_maze = R"(# # # # # # # # # # # # # # #
# p . . . . { . . . . h . p #
# . # # # . # # # . # # # . #
# . . g . . . B . . . 5 . . #
# . # # # . # # # . # # # . #
0 . . . T . . F . . N . . . 0
# . # # # . # # # . # # # H #
# p . . . . . P . . { . . . #
# # # # # # # # # # # # # # #

[settings]
walls = "join"
)";

inline const view::Theme& reef_theme() {
    static const view::Theme theme = view::built_in_theme();
    return theme;
}

struct SampleGame {
    explicit SampleGame(std::string_view maze = sample_maze, Rules rules = classic_rules())
        : arena(load_level_text(maze).level, std::move(rules)) {}

    void tick() { view.observe(world, arena, step(world, arena, player->play(world))); }
    void start() {
        while (world.phase != Phase::playing) tick();
    }
    platform::Frame& draw() {
        canvas.begin(size);
        layout = view.draw(canvas, canvas.bounds(), world, arena, look);
        return canvas.frame();
    }
    view::Image picture() { return platform::to_image(draw()); }

    Arena arena;
    World world = new_game(arena, 7);
    std::unique_ptr<bot::Bot> player = bot::make_bot(bot::Skill::novice, arena, 7);
    view::Canvas canvas{reef_theme()};
    view::GameView view;
    view::GameLook look;
    view::MazeLayout layout;
    platform::Size size{400, 300};
};

inline int differing_pixels(const view::Image& one, const view::Image& other) {
    int count = 0;
    for (const Cell pixel : CellRange{one.width(), one.height()}) {
        count += static_cast<int>(one.at(pixel.x, pixel.y) != other.at(pixel.x, pixel.y));
    }
    return count;
}

// The most by which one channel of one pixel differs.
inline int largest_difference(const view::Image& one, const view::Image& other) {
    if (one.size() != other.size()) return 255;
    int most = 0;
    for (const Cell pixel : CellRange{one.width(), one.height()}) {
        if (one.row(pixel.y)[pixel.x] == other.row(pixel.y)[pixel.x]) continue;
        const view::Rgba a = one.at(pixel.x, pixel.y);
        const view::Rgba b = other.at(pixel.x, pixel.y);
        most = std::max({most, std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
    }
    return most;
}

}  // namespace pearlwake::test

// Unruly mazes from a seed: dead ends, rooms, wrapping, dens that open any way, and every mechanic.
#pragma once

#include <string>

#include "pearlwake/base/random.hpp"
#include "pearlwake/level/read_level.hpp"

namespace pearlwake::test {

inline void add_random_den(Grid<char>& cells, Random& dice) {
    const int width = dice.between(3, std::min(cells.width() - 2, 8));
    const int height = dice.between(3, std::min(cells.height() - 2, 5));
    const Cell corner{dice.between(1, cells.width() - width - 1), dice.between(1, cells.height() - height - 1)};
    for (const Cell cell : CellRange{width, height}) {
        const bool is_edge = cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
        cells[{corner.x + cell.x, corner.y + cell.y}] = is_edge ? '#' : "0G"[dice.below(2)];
    }
    const Cell door = std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, height - 1}, {width - 1, 1}}}[dice.below(4)];
    cells[{corner.x + door.x, corner.y + door.y}] = '-';
}

inline std::string random_maze_text(Random& dice) {
    Grid<char> cells(dice.between(5, 24), dice.between(5, 24));
    const int wall_percent = dice.below(45);
    const bool closed_sides = dice.below(2) == 0;
    const bool closed_ends = dice.below(2) == 0;
    for (const Cell cell : cells.cells()) {
        const bool is_border = (closed_sides && (cell.x == 0 || cell.x == cells.width() - 1)) ||
                               (closed_ends && (cell.y == 0 || cell.y == cells.height() - 1));
        cells[cell] = is_border || dice.below(100) < wall_percent ? '#' : '0';
    }
    const auto roam = [&](std::string_view glyphs) {
        for (const char glyph : glyphs) cells[{dice.below(cells.width()), dice.below(cells.height())}] = glyph;
    };
    roam(std::string(dice.between(1, 30), '.') + std::string(dice.below(8), 'p'));
    for (const std::string_view mechanic :
         {"g", "hH", "jJJ", "{{", "{{}}!", "UL", "DR", "eeV", "Ac", "59", "W", "T", "M", "S", "Y", "Q"}) {
        if (dice.below(6) == 0) roam(mechanic);
    }
    roam(std::string(dice.below(8) == 0 ? max_hunters : dice.below(4), 'G'));
    if (dice.below(2) == 0) add_random_den(cells, dice);
    roam("P");

    std::string text;
    for (const Cell cell : cells.cells()) {
        text += cells[cell];
        if (cell.x == cells.width() - 1) text += '\n';
    }
    return dice.below(10) == 0 ? text + "[settings]\nhunters = false\n" : text;
}

struct RandomMaze {
    std::string text;
    Level level;
};

// The first that `check` passes.
inline RandomMaze random_maze(Seed seed) {
    for (Random dice{Random{seed}.next()};;) {
        std::string text = random_maze_text(dice);
        LevelReading reading = read_level_text(text, "random", LevelFormat::alphabet);
        if (reading.playable()) return {std::move(text), std::move(reading.level)};
    }
}

}  // namespace pearlwake::test

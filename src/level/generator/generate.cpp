// Carves several plans, keeps the one that plays best, and furnishes it. Released seeds depend on every choice here.
#include "pearlwake/level/generate.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/plan.hpp"
#include "pearlwake/level/join.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake {
namespace {

using generator::Plan;

void put_mirrored(Grid<Tile>& tiles, Cell first, Cell last, Tile tile) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) tiles[{x, y}] = tiles[{tiles.width() - 1 - x, y}] = tile;
    }
}

// One of the two blocks may lie outside.
bool is_corridor_between(const Plan& plan, Cell one, Cell other) {
    if (!plan.piece_of.contains(one)) return !plan.on_border[plan.piece_of[other]];
    if (!plan.piece_of.contains(other)) return !plan.on_border[plan.piece_of[one]];
    return plan.piece_of[one] != plan.piece_of[other];
}

Grid<Tile> carve(const Plan& plan) {
    Grid<Tile> tiles(plan.size.width, plan.size.height, Tile::wall);
    for (const Cell block : CellRange{plan.piece_of.width(), plan.piece_of.height() + 1}) {
        const Cell corner{plan.columns[block.x], plan.rows[block.y]};
        if (is_corridor_between(plan, block, block.moved(Direction::up))) {
            put_mirrored(tiles, corner, {plan.columns[block.x + 1], corner.y}, Tile::pearl);
        }
        if (plan.piece_of.contains(block) && is_corridor_between(plan, block, block.moved(Direction::left))) {
            put_mirrored(tiles, corner, {corner.x, plan.rows[block.y + 1]}, Tile::pearl);
        }
    }
    for (const int row : plan.tunnels) put_mirrored(tiles, {0, plan.rows[row]}, {0, plan.rows[row]}, Tile::pearl);
    return tiles;
}

// Plain bars are dull, lone blocks more so, and a wall that is part outline and part line looks like a slip.
int flaws_of_wall(const Plan& plan, const Grid<Tile>& tiles, const std::vector<Cell>& wall) {
    const auto [left, right] = std::ranges::minmax(wall, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(wall, {}, &Cell::y);
    if (left.x == 0 || right.x == tiles.width() - 1) return 0;
    const int width = right.x - left.x + 1;
    const int height = bottom.y - top.y + 1;
    if (width * height == std::ssize(wall)) return std::max(width, height) <= plan.pitch ? 12 : 3;
    const auto is_thick = [&](Cell cell) {
        return std::ranges::any_of(all_directions, [&](Direction way) {
            const Cell next = cell.moved(way);
            return is_wall(tiles[next]) && is_wall(tiles[next.moved(clockwise(way))]) &&
                   is_wall(tiles[cell.moved(clockwise(way))]);
        });
    };
    return std::ranges::any_of(wall, is_thick) && !std::ranges::all_of(wall, is_thick) ? 8 : 0;
}

// Lower is better; nothing for a maze that is not one network without dead ends.
std::optional<int> flaws_of(const Plan& plan, const Grid<Tile>& tiles) {
    Grid<int> exits(tiles.width(), tiles.height());
    for (const Cell cell : cells_where(tiles, is_ever_open)) {
        exits[cell] = exit_count(tiles, cell);
        if (exits[cell] < 2) return {};
    }
    if (Flood(tiles, Edges::stop).regions([&](Cell cell) { return exits[cell] > 0; }).size() != 1) return {};

    int flaws = 0;
    // A long way with no turning off is a trap.
    for (const auto& run : Flood(tiles, Edges::stop).regions([&](Cell cell) { return exits[cell] == 2; })) {
        flaws += std::max(0, static_cast<int>(run.size()) - (5 * plan.pitch));
    }
    for (const auto& wall : Flood(tiles, Edges::stop).regions([&](Cell cell) { return exits[cell] == 0; })) {
        flaws += flaws_of_wall(plan, tiles, wall);
    }
    return flaws;
}

Plan best_plan(MazeSize size, Random& random) {
    const int wanted = std::max(24'000 / (size.width * size.height), 3);
    Plan best;
    std::optional<int> fewest;
    for (int sound = 0; sound < wanted;) {
        Plan plan = generator::plan_maze(size, random);
        const std::optional<int> flaws = flaws_of(plan, carve(plan));
        if (!flaws) continue;
        ++sound;
        if (fewest && *fewest <= *flaws) continue;
        fewest = flaws;
        best = std::move(plan);
    }
    return best;
}

void build_den(const Plan& plan, Grid<Tile>& tiles) {
    const int axis = (tiles.width() - 1) / 2;
    const int left = plan.columns[plan.middle() - 1];
    const int top = plan.rows[plan.den_row];
    const int bottom = plan.rows[plan.den_row + 2];
    put_mirrored(tiles, {left, top}, {axis, bottom}, Tile::empty);
    put_mirrored(tiles, {left + 1, top + 1}, {axis, bottom - 1}, Tile::wall);
    put_mirrored(tiles, {left + 2, top + 2}, {axis, bottom - 2}, Tile::empty);
    put_mirrored(tiles, {axis, top + 1}, {axis, top + 1}, Tile::curtain);

    const int seat_row = (top + bottom) / 2;
    const int spacing = plan.pitch - 1;
    tiles[{axis, top}] = tile_of(Species{0});
    tiles[{axis, seat_row}] = tile_of(Species{1});
    tiles[{axis - spacing, seat_row}] = tile_of(Species{2});
    tiles[{axis + spacing, seat_row}] = tile_of(Species{3});
}

Cell pearl_nearest(const Grid<Tile>& tiles, Cell ideal, int sideways_cost) {
    const std::vector<Cell> pearls = cells_where(tiles, [](Tile tile) { return tile == Tile::pearl; });
    return *std::ranges::min_element(pearls, {}, [&](Cell cell) {
        return (sideways_cost * std::abs(cell.x - ideal.x)) + std::abs(cell.y - ideal.y);
    });
}

void furnish(const Plan& plan, Grid<Tile>& tiles) {
    build_den(plan, tiles);
    for (const int row : plan.tunnels) {
        for (Cell cell{0, plan.rows[row]}; exit_count(tiles, cell) == 2; ++cell.x) {
            put_mirrored(tiles, cell, cell, Tile::empty);
            if (is_wall(tiles[cell.moved(Direction::right)])) break;
        }
    }
    const int lowest_row = plan.rows[plan.rows.size() - 2];
    for (const int y : {plan.rows[1] - 1, lowest_row + 1}) {
        const Cell cell = pearl_nearest(tiles, {1, y}, 2);
        put_mirrored(tiles, cell, cell, Tile::crystal);
    }
    const Cell start = pearl_nearest(tiles, {(tiles.width() - 1) / 2, (tiles.height() * 3 / 4) + 1}, max_maze_side);
    put_mirrored(tiles, start, start, Tile::sub);
}

}  // namespace

std::string generate_maze(Seed seed, MazeSize size) {
    const MazeSize least = least_generated_size;
    if (size.width < least.width || size.height < least.height || std::max(size.width, size.height) > max_maze_side) {
        throw UsageError(fmt::format("a generated maze is from {}x{} to {}x{} cells, not {}x{}", least.width,
                                     least.height, max_maze_side, max_maze_side, size.width, size.height));
    }
    Random random{seed};
    const Colour colour = wall_palette[random.below(wall_palette.size())];
    const Plan plan = best_plan(size, random);
    Grid<Tile> tiles = carve(plan);
    furnish(plan, tiles);

    LevelSource source{.cells = joined_walls(tiles), .remarks = legend_remarks()};
    source.remarks.insert(source.remarks.begin(),
                          {0, fmt::format("; sub generate --seed {} --size {}x{}", seed, size.width, size.height)});
    source.settings = fmt::format("version = 1\nname = \"Maze {}\"\nwall_colour = {}\n", seed, toml_colour(colour));
    return write_level(source);
}

}  // namespace pearlwake

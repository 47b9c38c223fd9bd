// Currents: each fills a passage from one junction to the next.
#include <algorithm>
#include <vector>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/choice.hpp"
#include "pearlwake/level/generator/reef.hpp"

namespace pearlwake::generator {
namespace {

struct Passage {
    Cell source;
    Cell outlet;
    std::vector<Cell> cells;  // between those two junctions
    std::vector<Direction> ways;
};

Passage passage_from(const Grid<Tile>& tiles, Cell junction, Direction way) {
    Passage passage{.source = junction, .outlet = junction.moved(way)};
    while (tiles[passage.outlet] == Tile::pearl && exit_count(tiles, passage.outlet) == 2) {
        const Cell cell = passage.outlet;
        way = *std::ranges::find_if(all_directions, [&](Direction next) {
            return next != opposite(way) && is_ever_open(tiles[cell.moved(next)]);
        });
        passage.cells.push_back(cell);
        passage.ways.push_back(way);
        passage.outlet = cell.moved(way);
    }
    return passage;
}

// Each is listed in both directions.
std::vector<Passage> passages_for_currents(const Reef& reef) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 7;
    std::vector<Passage> passages;
    for (const Cell cell : reef.tiles.cells()) {
        if (reef.tiles[cell] != Tile::pearl || exit_count(reef.tiles, cell) < 3) continue;
        for (const Direction way : all_directions) {
            Passage passage = passage_from(reef.tiles, cell, way);
            const bool passes_den = std::ranges::find_first_of(passage.cells, reef.doorsteps) != passage.cells.end();
            if (passage.cells.size() < shortest || passage.cells.size() > longest || passes_den) continue;
            passages.push_back(std::move(passage));
        }
    }
    return passages;
}

}  // namespace

void lay_currents(Reef& reef, int count, Random& random) {
    if (count == 0) return;
    constexpr int longest_way_back = 24;
    std::vector<Passage> passages = passages_for_currents(reef);
    shuffle(passages, random);
    std::vector<Cell> ends;
    // Well apart while there is room for that.
    for (const int apart : {6, 2}) {
        for (const Passage& passage : passages) {
            if (count == 0) return;
            if (std::min(clearance(passage.source, ends), clearance(passage.outlet, ends)) < apart * apart) continue;
            for (std::size_t index = 0; index < passage.cells.size(); ++index) {
                reef.tiles[passage.cells[index]] =
                    static_cast<Tile>(index_of(Tile::current_up) + index_of(passage.ways[index]));
            }
            // With a way back to its source, a current cuts nobody off from anywhere.
            const int way_back = reef.steps_from({passage.outlet})[passage.source];
            if (way_back < 0 || way_back > longest_way_back) {
                for (const Cell cell : passage.cells) reef.tiles[cell] = Tile::pearl;
                continue;
            }
            ends.insert(ends.end(), {passage.source, passage.outlet});
            --count;
        }
    }
}

}  // namespace pearlwake::generator

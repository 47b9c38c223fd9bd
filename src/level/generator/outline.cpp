// The rock round a reef: sloping corners, and ledges along every side.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "pearlwake/level/generator/blocks.hpp"

namespace pearlwake::generator {
namespace {

bool is_inside_frame(const Blocks& blocks, Cell block) {
    return block.x > 0 && block.y > 0 && block.x < blocks.width() - 1 && block.y < blocks.height() - 1;
}

void add_rock(Blocks& blocks, Cell block) {
    if (is_inside_frame(blocks, block) && keeps_whole(blocks, block, shore)) blocks[block] = shore;
}

// A staircase that is `size` blocks along the two edges. `corner` is 0 or 1 on each axis.
void add_slope(Blocks& blocks, Cell corner, Cell size) {
    for (const Cell step : CellRange{size.x, size.y}) {
        if ((step.x * size.y) + (step.y * size.x) >= size.x * size.y) continue;
        add_rock(blocks, {corner.x == 0 ? 1 + step.x : blocks.width() - 2 - step.x,
                          corner.y == 0 ? 1 + step.y : blocks.height() - 2 - step.y});
    }
}

// One corner is cut far deeper than the others, which makes the reef lopsided.
void add_slopes(Blocks& blocks, Random& random) {
    const int deepest = random.below(4);
    for (int corner = 0; corner < 4; ++corner) {
        const Cell most{blocks.width() * 2 / 5, blocks.height() * 2 / 5};
        const int across = corner == deepest ? random.between(most.x * 2 / 3, most.x) : random.below((most.x / 2) + 1);
        const int down = corner == deepest ? random.between(most.y * 3 / 4, most.y) : random.between(1, most.y * 2 / 3);
        // A gentler slope would have long straight steps.
        add_slope(blocks, {corner % 2, corner / 2}, {std::min(across, 3 * down), std::min(down, 3 * across)});
    }
}

// They break up the corridor along the edge, and each can hold a den.
void add_ledges(Blocks& blocks, Cell first, Direction along, Random& random) {
    constexpr int longest_bay = 5;
    constexpr int shortest_bay = 2;
    constexpr int shortest_ledge = 3;
    std::vector<Cell> water;
    for (Cell block = first; is_inside_frame(blocks, block); block = block.moved(along)) {
        if (blocks[block] != shore) water.push_back(block);
    }
    for (auto next = water.begin(); water.end() - next >= shortest_ledge + (2 * shortest_bay);) {
        const int room = static_cast<int>(water.end() - next);
        const int bay = std::min(random.between(shortest_bay, longest_bay), room - shortest_ledge - shortest_bay);
        const int ledge = std::min(random.between(shortest_ledge, 4), room - bay - shortest_bay);
        std::for_each(next + bay, next + bay + ledge, [&](Cell block) { add_rock(blocks, block); });
        next += bay + ledge;
    }
}

// A cove one block wide would be a long way round with no turning off.
void fill_coves(Blocks& blocks) {
    for (Blocks before; before != blocks;) {
        before = blocks;
        for (const Cell block : blocks.cells()) {
            const auto is_rock = [&](Direction way) { return blocks[block.moved(way)] == shore; };
            if (blocks[block] != shore && std::ranges::count_if(all_directions, is_rock) >= 3) add_rock(blocks, block);
        }
    }
}

}  // namespace

bool keeps_whole(const Blocks& blocks, Cell block, int owner) {
    constexpr std::array<Cell, 8> around{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    unsigned owned = 0;
    for (const Cell offset : around) {
        owned = (owned << 1U) | (blocks[{block.x + offset.x, block.y + offset.y}] == owner ? 1U : 0U);
    }
    // The owner's blocks round this one must be a single arc, which touches a side.
    constexpr unsigned sides = 0b1010'1010;
    const unsigned arc_starts = owned & ~((owned >> 1U) | (owned << 7U));
    return std::has_single_bit(arc_starts) && (owned & sides) != 0;
}

Blocks outline(MazeSize size, Random& random) {
    Blocks blocks((size.width + 1) / 2, (size.height + 1) / 2, shore);
    for (const Cell block : blocks.cells()) {
        if (is_inside_frame(blocks, block)) blocks[block] = unclaimed;
    }
    add_slopes(blocks, random);
    const Cell last{blocks.width() - 2, blocks.height() - 2};
    add_ledges(blocks, {1, 1}, Direction::right, random);
    add_ledges(blocks, {last.x, 1}, Direction::down, random);
    add_ledges(blocks, last, Direction::left, random);
    add_ledges(blocks, {1, last.y}, Direction::up, random);
    fill_coves(blocks);
    return blocks;
}

}  // namespace pearlwake::generator

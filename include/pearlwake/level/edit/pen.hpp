// The drawing tools: what a press, a drag and a release do to a document.
#pragma once

#include "pearlwake/level/edit/document.hpp"

namespace pearlwake::edit {

enum class Tool : std::uint8_t { pencil, line, rectangle, block, fill };
enum class Mirror : std::uint8_t { off, sideways, both };

// Cells that touch at their sides, so that a wall drawn along them has no gap.
std::vector<Cell> cells_along(Cell from, Cell to);

class Pen {
public:
    Tool tool = Tool::pencil;
    Mirror mirror = Mirror::off;
    Ink ink = joining_wall;

    // Cells lie inside the maze. A maze's first hunter brings marks for those that it had without any.
    void press(Document& document, Cell cell, bool erasing = false);
    void drag(Document& document, Cell cell);
    void release(Document& document);
    void cancel(Document& document);
    // One cell, whatever the tool. A 'P' or an 'F' put to the right of its twin makes a pair with it.
    void put(Document& document, Cell cell, Ink what) const;

    [[nodiscard]] bool is_down() const { return stroke_.has_value(); }
    // The cell at which a line, a rectangle or a block was begun.
    [[nodiscard]] std::optional<Cell> anchor() const;
    // The cell and its mirror images.
    [[nodiscard]] std::vector<Cell> images_of(Cell cell, const Grid<Ink>& cells) const;

private:
    struct Stroke {
        Cell first;
        Cell last;
        Ink ink;
        std::vector<HunterStart> unmarked;  // still to be marked, since the ink is a hunter
    };

    void trace(Document& document, Cell cell);
    void paint(Grid<Ink>& cells, const std::vector<Cell>& places, Ink what) const;
    void place_single_mark(Grid<Ink>& cells, const std::vector<Cell>& places, Ink mark) const;
    void place_portal(Grid<Ink>& cells, Cell cell, Ink portal) const;

    std::optional<Stroke> stroke_;
};

}  // namespace pearlwake::edit

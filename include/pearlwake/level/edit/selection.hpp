// The selected part of a document: marking it out, moving it, turning it and pasting it. Each is one step to undo.
#pragma once

#include <optional>

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/level/edit/patch.hpp"

namespace pearlwake::edit {

// What has been moved or pasted floats: the cells that it covers come back when it moves on.
class Selection {
public:
    // The document must outlive this.
    explicit Selection(Document& document) : document_(document) {}

    // Nothing once the document has been changed by other means. A floating part may hang over the maze's edge.
    [[nodiscard]] std::optional<Area> area() const;
    void select(Cell anchor, Cell end);
    void select_all();
    // From the corner at which it was begun, or else from `start`.
    void extend(Cell start, Cell end);
    void clear();

    // A drag from inside it moves it, and one from outside marks out another. A click outside selects nothing.
    void press(Cell cell);
    void drag(Cell cell);
    void release();
    void cancel();
    [[nodiscard]] bool is_held() const { return grip_.has_value(); }
    // While an area is being marked out.
    [[nodiscard]] std::optional<Cell> anchor() const { return is_held() ? anchor_ : std::nullopt; }

    [[nodiscard]] std::optional<Patch> copy() const;
    void erase();
    // True if it marked the hunters that the maze had without marks, since the patch brings fewer.
    bool paste(Patch patch, Cell corner);
    void nudge(Direction way);
    // With nothing selected, the whole maze.
    void turn(Transform turn);

private:
    struct Floating {
        Sketch beneath;
        Patch patch;
    };
    struct Grip {
        Cell cell;
        Cell corner;  // the area's, at the press
    };

    Floating& lifted();
    void show_at(Cell corner);

    Document& document_;
    std::optional<Area> area_;
    int revision_ = 0;  // the document's, when area_ was set
    std::optional<Cell> anchor_;
    std::optional<Floating> floating_;
    std::optional<Grip> grip_;
};

}  // namespace pearlwake::edit

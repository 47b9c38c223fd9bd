// What each thing in a maze looks like in a terminal: from a glyph file, in box drawing, or in ASCII.
#pragma once

#include <optional>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/terminal/glyphs.hpp"

namespace pearlwake::terminal {

struct Stamp {
    std::u32string text;
    std::optional<Colour> ink;  // without one, white
    std::optional<Colour> paper;
    bool operator==(const Stamp&) const = default;
};

// Someone who moves. Box-drawn corridors centre on a cell's first column, so there a figure is one column with half
// a block of its paper's colour on either side.
struct Figure {
    Stamp face;
    bool has_edges = false;
};

inline constexpr Colour yellow{255, 255, 0};
inline constexpr Colour red{255, 0, 0};
inline constexpr Colour cyan{0, 215, 255};
inline constexpr Colour grey{135, 135, 135};

// No stamp is wider than cell_columns().
class Look {
public:
    explicit Look(bool has_utf8) : has_utf8_(has_utf8) {}
    Look(Glyphs glyphs, bool has_utf8) : glyphs_(std::move(glyphs)), has_utf8_(has_utf8) {}

    [[nodiscard]] int cell_columns() const { return glyphs_ ? glyphs_->cell_columns() : 2; }

    // What lies in the cell, without the actors.
    [[nodiscard]] Stamp ground(const World& world, const Arena& arena, Cell cell) const;
    [[nodiscard]] Figure sub(const World& world) const;
    // Nothing for a hunter that is off stage.
    [[nodiscard]] std::optional<Figure> hunter(const World& world, const Arena& arena, ActorId id) const;
    [[nodiscard]] Stamp treasure(Treasure kind) const;
    [[nodiscard]] Stamp bead() const;
    [[nodiscard]] Stamp shot(Direction heading) const;

private:
    [[nodiscard]] Stamp fit(Stamp stamp) const;
    [[nodiscard]] bool draws_boxes() const { return has_utf8_ && !glyphs_; }
    [[nodiscard]] Figure figure(Stamp face) const;
    [[nodiscard]] std::u32string either(std::u32string_view unicode, std::u32string_view ascii) const;
    [[nodiscard]] bool has_emoji() const { return has_utf8_ && glyphs_ && glyphs_->use_emoji; }
    [[nodiscard]] Stamp wall(Tile tile, Colour colour) const;
    [[nodiscard]] Stamp item(const World& world, const Arena& arena, Cell cell) const;
    [[nodiscard]] static std::u32string face(const Mind& mind);

    std::optional<Glyphs> glyphs_;
    bool has_utf8_;
};

}  // namespace pearlwake::terminal

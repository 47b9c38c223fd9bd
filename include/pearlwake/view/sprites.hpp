// Where the sprites that are not tiles lie in the tileset. The generator in tools/assets reads the strips below.
#pragma once

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/level/tiles.hpp"

namespace pearlwake::view::sprites {

inline constexpr int cell_size = 32;
inline constexpr int sheet_columns = 16;
inline constexpr int sheet_rows = 19;

// Cells that follow each other in reading order. Indexing wraps, so a running frame count animates a strip.
struct Strip {
    SheetCell first;
    int count = 1;

    [[nodiscard]] constexpr SheetCell operator[](int index) const {
        const int place = (first.row * sheet_columns) + first.column + (index % count);
        return {place % sheet_columns, place / sheet_columns};
    }
};

// One picture over several cells.
struct Block {
    SheetCell first;
    int columns = 1;
    int rows = 1;
};

// A strip of four directions runs up, left, down, right. Places never change, since players' tilesets depend on them.
inline constexpr Strip upright_curtain{{6, 0}, 1};
inline constexpr Strip sparkle{{7, 0}, 4};
inline constexpr Strip impact{{11, 0}, 4};
inline constexpr Strip icon{{15, 0}, 1};
inline constexpr Strip hunter_marks{{7, 1}, 4};  // over the four named hunters, for those who cannot tell by colour
inline constexpr Strip drifting{{11, 1}, 4};     // a caught hunter in its bubble
inline constexpr Strip lure{{15, 1}, 1};         // over a hiding Queenie
inline constexpr Strip padlock{{15, 2}, 1};
inline constexpr Strip shots{{10, 3}, 4};
inline constexpr Strip star{{14, 3}, 1};
inline constexpr Strip empty_star{{15, 3}, 1};
inline constexpr Strip thrown_switch{{11, 4}, 1};
inline constexpr Strip dizzy{{12, 4}, 4};  // over a dazed hunter
inline constexpr Strip treasures{{8, 6}, 8};
inline constexpr Strip swimming{{0, 7}, 16};
inline constexpr Strip dying{{0, 8}, 16};
inline constexpr Strip hunters{{0, 9}, 88};  // for each kind, four bodies and then four faces
inline constexpr Strip hiding{{8, 14}, 4};
inline constexpr Strip stirring{{12, 14}, 4};  // a shell that is about to open
inline constexpr Strip dissolving_doors{{0, 15}, 12};
inline constexpr Strip froth{{12, 15}, 2};  // over Toro as he winds up
inline constexpr Strip dazed_face{{14, 15}, 1};
inline constexpr Strip puff{{4, 16}, 4};
inline constexpr Strip question{{10, 16}, 1};
inline constexpr Strip exclamation{{11, 16}, 1};
inline constexpr Strip trophy{{12, 16}, 1};
inline constexpr Block logo{{0, 17}, 11, 2};

inline constexpr int propeller_frames = 4;  // from broadside to edge on
inline constexpr int swim_frames = 4;
inline constexpr int portal_frames = 4;
inline constexpr int dissolve_frames = 4;

// Whoever has no heading yet faces right.
constexpr int facing(Direction way) {
    return static_cast<int>(way == Direction::none ? Direction::right : way);
}

constexpr SheetCell sub(Direction way, int propeller = 0) {
    return swimming[(facing(way) * propeller_frames) + propeller];
}

// A turning propeller shows its frames forwards and then backwards.
constexpr int propeller_at(int step) {
    constexpr int last = propeller_frames - 1;
    const int phase = step % (2 * last);
    return phase <= last ? phase : (2 * last) - phase;
}

// A hunter is its body with its face drawn over it. Hiding, stirring and drifting hunters are whole.
constexpr SheetCell hunter_body(Species kind, int frame) {
    return hunters[(static_cast<int>(kind) * 2 * swim_frames) + (frame % swim_frames)];
}
constexpr SheetCell hunter_face(Species kind, Direction way) {
    return hunters[(static_cast<int>(kind) * 2 * swim_frames) + swim_frames + facing(way)];
}

constexpr SheetCell treasure(Treasure kind) {
    return treasures[static_cast<int>(kind)];
}

constexpr SheetCell portal(int colour, int frame) {
    return Strip{info(Tile::portal_1).sprite, 3 * portal_frames}[(colour * portal_frames) + (frame % portal_frames)];
}

constexpr SheetCell dissolving_door(int colour, int frame) {
    return dissolving_doors[(colour * dissolve_frames) + frame];
}

}  // namespace pearlwake::view::sprites

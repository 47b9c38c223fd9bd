// The sprites by name. src/view/sheet.toml says where they lie.
#pragma once

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/view/sheet.hpp"

namespace pearlwake::view::sprites {

inline constexpr int cell_size = 32;

inline constexpr Strip upright_curtain{"upright_curtain"};
inline constexpr Strip sparkle{"sparkle"};
inline constexpr Strip impact{"impact"};
inline constexpr Strip icon{"icon"};
inline constexpr Strip hunter_marks{
    "hunter_marks"};                          // over the four named hunters, for those who cannot tell by colour
inline constexpr Strip drifting{"drifting"};  // a caught hunter in its bubble
inline constexpr Strip lure{"lure"};          // over a hiding boss
inline constexpr Strip padlock{"padlock"};
inline constexpr Strip shots{"shots"};
inline constexpr Strip star{"star"};
inline constexpr Strip empty_star{"empty_star"};
inline constexpr Strip thrown_switch{"thrown_switch"};
inline constexpr Strip dizzy{"dizzy"};  // over a dazed hunter
inline constexpr Strip treasures{"treasures"};
inline constexpr Strip swimming{"swimming"};
inline constexpr Strip dying{"dying"};
inline constexpr Strip hiding{"hiding"};
inline constexpr Strip stirring{"stirring"};  // a shell that is about to open
inline constexpr Strip dissolving_doors{"dissolving_doors"};
inline constexpr Strip froth{"froth"};  // over a hunter as it winds up
inline constexpr Strip dazed_face{"dazed_face"};
inline constexpr Strip puff{"puff"};
inline constexpr Strip question{"question"};
inline constexpr Strip exclamation{"exclamation"};
inline constexpr Strip trophy{"trophy"};
inline constexpr Strip logo{"logo"};
inline constexpr Strip rock{"rock"};    // grey grain, which repeats
inline constexpr Strip coral{"coral"};  // the same, for each kind of head
inline constexpr Strip weeds{"weeds"};
inline constexpr Strip sprigs{"sprigs"};  // what grows on coral in bloom
inline constexpr Strip shoots{"shoots"};  // what grows out of a head's right side
inline constexpr Strip polyps{"polyps"};
inline constexpr Strip bead{"bead"};
inline constexpr Strip bubble{"bubble"};
inline constexpr Strip frond{"frond"};
inline constexpr Strip wound{"wound"};

inline constexpr int propeller_frames = 4;  // from broadside to edge on
inline constexpr int swim_frames = 4;
inline constexpr int dissolve_frames = 4;

inline Sprite tile(Tile which, int frame = 0) {
    return sheet().tile(which)[frame];
}

// Whoever has no heading yet faces right.
constexpr int facing(Direction way) {
    return static_cast<int>(way == Direction::none ? Direction::right : way);
}

inline Sprite sub(Direction way, int propeller = 0) {
    return swimming[(facing(way) * propeller_frames) + propeller];
}

// A turning propeller shows its frames forwards and then backwards.
constexpr int propeller_at(int step) {
    constexpr int last = propeller_frames - 1;
    const int phase = step % (2 * last);
    return phase <= last ? phase : (2 * last) - phase;
}

// A hunter is its body with its face drawn over it. Hiding, stirring and drifting hunters are whole.
inline Sprite hunter_body(Species kind, int frame) {
    return sheet().figure(kind)[frame % swim_frames];
}
inline Sprite hunter_face(Species kind, Direction way) {
    return sheet().figure(kind)[swim_frames + facing(way)];
}

inline Sprite treasure(Treasure kind) {
    return treasures[static_cast<int>(kind)];
}

inline Sprite portal(int colour, int frame) {
    return tile(static_cast<Tile>(index_of(Tile::portal_1) + colour), frame);
}

inline Sprite dissolving_door(int colour, int frame) {
    return dissolving_doors[(colour * dissolve_frames) + frame];
}

}  // namespace pearlwake::view::sprites

// What the title and the help say about each ghost.
#pragma once

#include "pacman/base/cast.hpp"

namespace pacman::scenes {

struct GhostLore {
    std::string_view nickname;
    std::string_view habit;
};

inline constexpr int classic_ghost_count = 4;

// In the order of GhostKind.
inline constexpr std::array<GhostLore, ghost_names.size()> ghost_lore{{
    {"the chaser", "Heads straight for you, and speeds up as the dots run out."},
    {"the ambusher", "Aims four cells ahead of you. Face her and she may turn away."},
    {"the trickster", "Takes his aim from Blinky, so the two close in from opposite sides."},
    {"the shy one", "Chases you from afar, then loses his nerve and makes for his corner."},
    {"the guard", "Guards the last dots, and lunges if you come close."},
    {"the bull", "Charges down a straight line, and is dazed when he hits a wall."},
    {"the drifter", "Floats slowly through walls."},
    {"the gardener", "Sows the dots that you have eaten."},
    {"the wanderer", "Chases you, but takes turns at random."},
    {"the prowler", "Works out where you are going and cuts you off."},
    {"the queen", "Always knows the way to you, and must be beaten several times."},
}};

}  // namespace pacman::scenes

// What the title and the help say about each hunter.
#pragma once

#include "pearlwake/base/cast.hpp"

namespace pearlwake::scenes {

struct HunterLore {
    std::string_view nickname;
    std::string_view habit;
};

inline constexpr int named_hunter_count = 4;

// In the order of HunterKind.
inline constexpr std::array<HunterLore, hunter_names.size()> hunter_lore{{
    {"the hunter", "Heads straight for you, and speeds up as the pearls run out."},
    {"the ambusher", "Aims four cells ahead of you. Face her and she may turn away."},
    {"the trickster", "Takes his aim from Bosun, so the two close in from opposite sides."},
    {"the shy one", "Hunts you from afar, then loses his nerve and makes for his corner."},
    {"the guard", "Guards the last pearls, and lunges if you come close."},
    {"the bull", "Charges down a straight line, and is dazed when he hits a wall."},
    {"the drifter", "Floats slowly through walls."},
    {"the gardener", "Sows the pearls that you have eaten."},
    {"the wanderer", "Hunts you, but takes turns at random."},
    {"the prowler", "Works out where you are going and cuts you off."},
    {"the queen", "Always knows the way to you, and must be beaten several times."},
}};

}  // namespace pearlwake::scenes

// What the help says about each hunter.
#pragma once

#include "pearlwake/base/cast.hpp"

namespace pearlwake::scenes {

struct HunterLore {
    std::string_view creature;
    std::string_view habit;
};

inline constexpr int named_hunter_count = 4;

// In the order of HunterKind.
inline constexpr std::array<HunterLore, hunter_names.size()> hunter_lore{{
    {"crab", "Heads straight for you, and goes into a frenzy as the pearls run out."},
    {"pufferfish", "Makes for the water just ahead of the sub."},
    {"squid", "Keeps the sub between herself and Bosun."},
    {"starfish", "Closes in from afar, but cartwheels away when near."},
    {"turtle", "Guards the last pearls, and lunges if you come close."},
    {"hammerhead", "Charges down a straight, and is dazed when he hits the rock."},
    {"ray", "Glides slowly over the rock."},
    {"snail", "Lays new pearls where you have gathered them."},
    {"urchin", "Rolls after you, but takes turns at random."},
    {"eel", "Works out where you are going, and cuts you off."},
    {"anglerfish", "Always knows the way to you, and must be beaten several times."},
}};

}  // namespace pearlwake::scenes

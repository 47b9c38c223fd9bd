#include "pearlwake/replay/identity.hpp"

#include "hasher.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake::replay {
namespace {

template <class Points>
void add_points(Hasher& hasher, const Points& points) {
    hasher.add(points.size());
    for (const auto point : points) hasher.add(point);
}

}  // namespace

Key maze_key(const Level& level) {
    Hasher hasher;
    hasher.add(level.tiles.width(), level.tiles.height(), level.sub_start, level.treasure_place);
    for (const Tile tile : level.tiles.values()) hasher.add(info(is_wall(tile) ? Tile::wall : tile).glyph);
    for (const HunterStart& hunter : level.hunters) {
        hasher.add(upgrade::frozen_id(species_names[index_of(hunter.species)]), hunter.start, hunter.seat, hunter.bobs,
                   hunter.roam_target);
        add_points(hasher, hunter.way_out);
    }
    add_points(hasher, level.slow_cells);
    add_points(hasher, level.no_up_cells);
    for (const Portal& portal : level.portals) hasher.add(portal.cell, portal.partner[0], portal.partner[1]);
    return static_cast<Key>(hasher.value());
}

Key rules_key(const Rules& rules) {
    // A sum, so that the order of the key table does not matter.
    std::uint64_t sum = 0;
    for (const RuleChange& change : differences(classic_rules(), rules)) {
        Hasher hasher;
        hasher.add(upgrade::frozen_id(change.key));
        for (const Numbers& row : change.value) {
            hasher.add(row.size());
            for (const int number : row) hasher.add(number);
        }
        sum += hasher.value();
    }
    return static_cast<Key>(sum);
}

}  // namespace pearlwake::replay

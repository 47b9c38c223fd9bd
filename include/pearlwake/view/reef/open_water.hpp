// The water behind a maze: darker with depth, with shafts of sun, and far ridges and kelp.
#pragma once

#include "pearlwake/view/reef/colours.hpp"
#include "pearlwake/view/reef/lattice.hpp"

namespace pearlwake::view {

inline Lanes lanes_of(Rgba colour) {
    return Lanes{colour.blue, colour.green, colour.red};
}

// One row of it. Places are in eighths of a cell.
class OpenWater {
public:
    OpenWater(const Water& water, int maze_rows, int y);

    // At x and at each `step` after it, one place in each lane. The step is 1 or 2.
    [[nodiscard]] Channels from(int x, int step) const;

private:
    class Pattern;
    struct Patterns;
    static const Patterns& patterns();

    const Patterns& patterns_ = patterns();
    Lanes colour_;
    Lanes sun_;
    Lanes far_;
    int sunlight_;
    int slant_;
    int above_bed_;
    int kelp_sway_;
    int kelp_shade_;
};

}  // namespace pearlwake::view

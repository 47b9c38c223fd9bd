// The coral heads of a maze as they look now: the colour of each, how far it has bloomed, and the light that it gives.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pearlwake/level/coral.hpp"
#include "pearlwake/platform/pixels.hpp"
#include "pearlwake/view/box.hpp"
#include "pearlwake/view/reef/patchwork.hpp"

namespace pearlwake::view {

// Colour spreads in a circle. Places and lengths are in cells.
struct Bloom {
    static constexpr double whole = 1000;
    static constexpr double crest_width = 2.5;  // the bright band behind the front

    double radius = 0;
    Spot origin;
    bool has_crest = false;
    bool buds = false;

    [[nodiscard]] bool is_spreading() const { return radius > 0 && radius < whole; }
    // How far the front has gone past a spot; not above 0 where it has not arrived.
    [[nodiscard]] double lead_over(Spot spot) const;
    // From 0 to 1, given that lead.
    [[nodiscard]] double crest(double lead) const;
    bool operator==(const Bloom&) const = default;
};

class Garden {
public:
    // Heads are numbered as coral_heads does. All other rock is the shore, which blooms when a reef is cleared.
    static constexpr int shore = -1;

    struct Head {
        platform::Rect cells;
        int colour = 0;  // into head_colours
        int grain = 0;
        Bloom bloom;
    };
    // A colour, and then its strength.
    using Light = std::array<std::uint8_t, 4>;

    Garden() = default;
    Garden(int columns, int rows, std::span<const CoralHead> heads);

    [[nodiscard]] int head_count() const { return static_cast<int>(heads_.size()) - 1; }
    [[nodiscard]] const Head& head(int number) const { return heads_[number + 1]; }
    // Of the rock that touches the top left corner of a cell.
    [[nodiscard]] int head_at_corner(Cell cell) const { return corners_.contains(cell) ? corners_[cell] : shore; }
    [[nodiscard]] Light light(Cell cell) const { return lights_.contains(cell) ? lights_[cell] : Light{}; }
    // Changes whenever a light may have.
    [[nodiscard]] std::uint64_t edition() const { return edition_; }

    void set_bloom(int number, const Bloom& bloom, Patchwork& picture);
    // A head whose colour changes is grey until its bloom is set again.
    void set_colour(int number, int colour, Patchwork& picture);

private:
    void choose_colour(int number);
    void light_up(Cell cell);

    std::vector<Head> heads_{1};
    Grid<int> corners_;
    Grid<Light> lights_;
    std::uint64_t edition_ = 0;
};

}  // namespace pearlwake::view

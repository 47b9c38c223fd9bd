// The layout of the tileset, as src/view/sheet.toml gives it.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "pearlwake/level/tiles.hpp"

namespace pearlwake::view {

// Cells of the tileset that hold one picture.
struct Sprite {
    int column = 0;
    int row = 0;
    int columns = 1;
    int rows = 1;
    bool operator==(const Sprite&) const = default;
};

// Sprites that follow each other in reading order. Indexing wraps, so a running frame count animates them.
struct Frames {
    Sprite first;
    int count = 0;  // 0 if the sheet lacks them

    [[nodiscard]] Sprite operator[](int index) const;
};

class Sheet {
public:
    explicit Sheet(std::string_view text);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] Frames tile(Tile which) const { return tiles_[index_of(which)]; }
    [[nodiscard]] Frames figure(Species species) const { return figures_[index_of(species)]; }
    [[nodiscard]] Frames large_figure(Species species) const {
        return named(std::string(info(species).name) + "_large");
    }
    [[nodiscard]] Frames named(std::string_view name) const;

private:
    int columns_ = 0;
    int rows_ = 0;
    std::array<Frames, all_tiles.size()> tiles_;
    std::array<Frames, all_species.size()> figures_;
    std::map<std::string, Frames, std::less<>> named_;
};

const Sheet& sheet();

// Frames that are known by name.
struct Strip {
    std::string_view name;

    [[nodiscard]] Sprite operator[](int index) const { return sheet().named(name)[index]; }
    [[nodiscard]] int count() const { return sheet().named(name).count; }
};

}  // namespace pearlwake::view

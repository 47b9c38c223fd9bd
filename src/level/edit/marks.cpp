#include "pearlwake/level/edit/marks.hpp"
#include <algorithm>

#include "pearlwake/level/flood.hpp"

namespace pearlwake::edit {

std::vector<Cell> cells_holding(const Grid<Ink>& cells, Tile tile) {
    return cells_where(cells, [tile](Ink ink) { return ink.tile == tile; });
}

bool has_hunter_marks(const Grid<Ink>& cells) {
    return std::ranges::any_of(cells.values(), is_hunter_mark, &Ink::tile);
}

std::vector<HunterStart> unmarked_hunters(const Document& document) {
    if (has_hunter_marks(document.sketch().cells)) return {};
    return document.reading().level.hunters;
}

void mark_hunters(Grid<Ink>& cells, const std::vector<HunterStart>& hunters) {
    const Grid<Tile> extent(cells.width(), cells.height());
    const auto is_open = [&](Cell cell) { return !is_wall(cells[cell].tile); };
    const auto is_vacant = [&](Cell cell) { return cells[cell] == Ink{} || cells[cell] == Ink{Tile::pearl}; };
    for (const HunterStart& hunter : hunters) {
        const std::vector<Cell> nearby = Flood(extent, Edges::stop).spread({cell_of(hunter.start)}, is_open);
        const auto place = std::ranges::find_if(nearby, is_vacant);
        if (place != nearby.end()) cells[*place] = {tile_of(hunter.species)};
    }
}

}  // namespace pearlwake::edit

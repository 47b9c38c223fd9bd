// Which hunters a level has, in what order, and where each starts and revives.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/level/reading/den.hpp"
#include "pearlwake/level/reading/draft.hpp"

namespace pearlwake::reading {
namespace {

constexpr std::size_t first_hunters = named_species_count;

struct Recruit {
    std::optional<Species> kind;  // nothing until a plain mark is given one
    HunterStart hunter;
    int distance = 0;  // from its doorstep; 0 outside a den
    int namesakes_before = 0;
};

HunterStart standing_at(Pixel place) {
    return {.start = place, .seat = place};
}

HunterStart seated_at(Pixel seat, const Dens& dens) {
    HunterStart hunter = standing_at(seat);
    dens.route(hunter);
    return hunter;
}

HunterStart on_doorstep(const Doorstep& doorstep, const Dens& dens) {
    HunterStart hunter = seated_at(dens.seats_behind(doorstep).front(), dens);
    hunter.start = doorstep.place;
    return hunter;
}

// Marks stand in cells, but the middle of an even door lies between two. So the seats of a den move half a cell
// to the right if that centres them on the door.
bool sits_on_seam(const std::vector<Cell>& marks, const Doorstep& doorstep, const Dens& dens) {
    if (doorstep.place == centre_of(cell_of(doorstep.place))) return false;
    int lean = 0;
    for (const Cell mark : marks) {
        if (!dens.is_room(mark) || &dens.nearest_doorstep(mark) != &doorstep) continue;
        if (!dens.is_room(mark.moved(Direction::right))) return false;
        lean += centre_of(mark).x + (pixels_per_cell / 4) - doorstep.place.x;
    }
    return lean < 0;
}

Recruit marked_hunter(const Draft& draft, Cell mark, const std::vector<Cell>& marks, const Dens& dens) {
    Recruit recruit{.hunter = standing_at(centre_of(mark))};
    const TileInfo& row = info(draft.source.cells[mark]);
    if (row.kind == TileKind::named_hunter_mark) recruit.kind = static_cast<Species>(row.variant);
    if (dens.is_room(mark)) {
        const Doorstep& doorstep = dens.nearest_doorstep(mark);
        recruit.hunter = seated_at(sits_on_seam(marks, doorstep, dens) ? seam_after(mark) : centre_of(mark), dens);
        recruit.distance = squared_distance(recruit.hunter.seat, doorstep.place);
    }
    for (const Doorstep& doorstep : dens.doorsteps()) {
        if (std::ranges::count(doorstep.cells, mark) > 0) recruit.hunter = on_doorstep(doorstep, dens);
    }
    return recruit;
}

// Plain marks, nearest the door first, take whichever of the four personalities is rarest so far.
std::vector<HunterStart> in_release_order(std::vector<Recruit> recruits) {
    std::ranges::stable_sort(recruits, {}, [](const Recruit& one) { return std::pair{!one.kind, one.distance}; });
    std::array<int, species_names.size()> count{};
    for (Recruit& recruit : recruits) {
        const auto rarest = std::min_element(count.begin(), count.begin() + first_hunters) - count.begin();
        recruit.hunter.species = recruit.kind.value_or(static_cast<Species>(rarest));
        recruit.namesakes_before = count[index_of(recruit.hunter.species)]++;
    }
    std::ranges::stable_sort(recruits, {},
                             [](const Recruit& one) { return std::pair{one.namesakes_before, one.hunter.species}; });
    std::vector<HunterStart> hunters(recruits.size());
    std::ranges::transform(recruits, hunters.begin(), &Recruit::hunter);
    return hunters;
}

// Near the middle of the maze, but far enough from Pip to give him a fair start.
std::vector<Cell> open_home(const Grid<Tile>& tiles, const Reach& reach) {
    constexpr int fair_steps = 12;
    const int least_steps = std::min(fair_steps, reach.steps_to(reach.cells().back()) * 3 / 4);
    const auto is_fair = [&](Cell cell) {
        return reach.has(cell) && reach.steps_to(cell) >= least_steps && is_plain_floor(tiles[cell]);
    };
    const Cell middle{tiles.width() / 2, tiles.height() / 2};
    const Cell home = *std::ranges::min_element(
        reach.cells(), {}, [&](Cell cell) { return std::pair{!is_fair(cell), squared_distance(cell, middle)}; });
    return Flood(tiles, Edges::stop).spread({home}, is_fair);
}

std::vector<Recruit> implied_hunters(const Grid<Tile>& tiles, const Reach& reach, const Dens& dens) {
    std::vector<HunterStart> places;
    if (dens.doorsteps().empty()) {
        for (const Cell cell : open_home(tiles, reach)) places.push_back(standing_at(centre_of(cell)));
    } else {
        const Doorstep& doorstep = dens.doorsteps().front();
        for (const Pixel seat : dens.seats_behind(doorstep)) places.push_back(seated_at(seat, dens));
        constexpr int too_close = 4;
        if (reach.steps_to(cell_of(doorstep.place)) >= too_close) {
            places.insert(places.begin(), on_doorstep(doorstep, dens));
        }
    }
    std::vector<Recruit> recruits(first_hunters);
    for (std::size_t index = 0; index < first_hunters; ++index) {
        recruits[index].hunter = places[std::min(index, places.size() - 1)];
    }
    return recruits;
}

}  // namespace

void place_hunters(Draft& draft, const Reach& reach) {
    Level& level = draft.level;
    std::vector<Cell> marks = cells_where(draft.source.cells, is_hunter_mark);
    const bool implied = marks.empty() && draft.settings.implied_hunters;
    draft.figures.hunters = static_cast<int>(implied ? first_hunters : marks.size());
    if (marks.size() > max_hunters) {
        draft.report(Severity::error, {marks.begin() + max_hunters, marks.end()},
                     fmt::format("{} hunters are over the limit of {}; remove some", marks.size(), max_hunters));
        marks.resize(max_hunters);
    }

    const Dens dens(level.tiles, reach);
    std::vector<Recruit> recruits;
    if (implied) recruits = implied_hunters(level.tiles, reach, dens);
    for (const Cell mark : marks) recruits.push_back(marked_hunter(draft, mark, marks, dens));
    level.hunters = in_release_order(std::move(recruits));

    const int width = level.tiles.width();
    const int height = level.tiles.height();
    const std::array<Cell, first_hunters> corners{{{width - 3, -4}, {2, -4}, {width - 1, height}, {0, height}}};
    for (std::size_t index = 0; index < level.hunters.size(); ++index) {
        const std::size_t kind = index_of(level.hunters[index].species);
        level.hunters[index].roam_target = corners[kind < first_hunters ? kind : index % first_hunters];
    }
}

}  // namespace pearlwake::reading

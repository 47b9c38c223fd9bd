// Which ghosts a level has, in what order, and where each starts and revives.
#include <fmt/core.h>

#include <algorithm>

#include "pacman/level/reading/draft.hpp"
#include "pacman/level/reading/house.hpp"

namespace pacman::reading {
namespace {

constexpr std::size_t classic_ghosts = 4;

struct Recruit {
    std::optional<GhostKind> kind;  // nothing until a plain mark is given one
    GhostStart ghost;
    int distance = 0;  // from its doorstep; 0 outside a house
    int namesakes_before = 0;
};

GhostStart standing_at(Pixel place) {
    return {.start = place, .seat = place};
}

GhostStart seated_at(Pixel seat, const Houses& houses) {
    GhostStart ghost = standing_at(seat);
    houses.route(ghost);
    return ghost;
}

GhostStart on_doorstep(const Doorstep& doorstep, const Houses& houses) {
    GhostStart ghost = seated_at(houses.seats_behind(doorstep).front(), houses);
    ghost.start = doorstep.place;
    return ghost;
}

// Marks stand in cells, but the middle of an even door lies between two. So the seats of a house move half a cell
// to the right if that centres them on the door.
bool sits_on_seam(const std::vector<Cell>& marks, const Doorstep& doorstep, const Houses& houses) {
    if (doorstep.place == centre_of(cell_of(doorstep.place))) return false;
    int lean = 0;
    for (const Cell mark : marks) {
        if (!houses.is_room(mark) || &houses.nearest_doorstep(mark) != &doorstep) continue;
        if (!houses.is_room(mark.moved(Direction::right))) return false;
        lean += centre_of(mark).x + (pixels_per_cell / 4) - doorstep.place.x;
    }
    return lean < 0;
}

Recruit marked_ghost(const Draft& draft, Cell mark, const std::vector<Cell>& marks, const Houses& houses) {
    Recruit recruit{.ghost = standing_at(centre_of(mark))};
    const TileInfo& row = info(draft.source.cells[mark]);
    if (row.kind == TileKind::named_ghost_mark) recruit.kind = static_cast<GhostKind>(row.variant);
    if (houses.is_room(mark)) {
        const Doorstep& doorstep = houses.nearest_doorstep(mark);
        recruit.ghost = seated_at(sits_on_seam(marks, doorstep, houses) ? seam_after(mark) : centre_of(mark), houses);
        recruit.distance = squared_distance(recruit.ghost.seat, doorstep.place);
    }
    for (const Doorstep& doorstep : houses.doorsteps()) {
        if (std::ranges::count(doorstep.cells, mark) > 0) recruit.ghost = on_doorstep(doorstep, houses);
    }
    return recruit;
}

// Plain marks, nearest the door first, take whichever of the four personalities is rarest so far.
std::vector<GhostStart> in_release_order(std::vector<Recruit> recruits) {
    std::ranges::stable_sort(recruits, {}, [](const Recruit& one) { return std::pair{!one.kind, one.distance}; });
    std::array<int, ghost_names.size()> count{};
    for (Recruit& recruit : recruits) {
        const auto rarest = std::min_element(count.begin(), count.begin() + classic_ghosts) - count.begin();
        recruit.ghost.kind = recruit.kind.value_or(static_cast<GhostKind>(rarest));
        recruit.namesakes_before = count[index_of(recruit.ghost.kind)]++;
    }
    std::ranges::stable_sort(recruits, {},
                             [](const Recruit& one) { return std::pair{one.namesakes_before, one.ghost.kind}; });
    std::vector<GhostStart> ghosts(recruits.size());
    std::ranges::transform(recruits, ghosts.begin(), &Recruit::ghost);
    return ghosts;
}

// Near the middle of the maze, but far enough from Pac-Man to give him a fair start.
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

std::vector<Recruit> implied_ghosts(const Grid<Tile>& tiles, const Reach& reach, const Houses& houses) {
    std::vector<GhostStart> places;
    if (houses.doorsteps().empty()) {
        for (const Cell cell : open_home(tiles, reach)) places.push_back(standing_at(centre_of(cell)));
    } else {
        const Doorstep& doorstep = houses.doorsteps().front();
        for (const Pixel seat : houses.seats_behind(doorstep)) places.push_back(seated_at(seat, houses));
        constexpr int too_close = 4;
        if (reach.steps_to(cell_of(doorstep.place)) >= too_close) {
            places.insert(places.begin(), on_doorstep(doorstep, houses));
        }
    }
    std::vector<Recruit> recruits(classic_ghosts);
    for (std::size_t index = 0; index < classic_ghosts; ++index) {
        recruits[index].ghost = places[std::min(index, places.size() - 1)];
    }
    return recruits;
}

}  // namespace

void place_ghosts(Draft& draft, const Reach& reach) {
    Level& level = draft.level;
    std::vector<Cell> marks = cells_where(draft.source.cells, is_ghost_mark);
    const bool implied = marks.empty() && draft.settings.implied_ghosts;
    draft.figures.ghosts = static_cast<int>(implied ? classic_ghosts : marks.size());
    if (marks.size() > max_ghosts) {
        draft.report(Severity::error, {marks.begin() + max_ghosts, marks.end()},
                     fmt::format("{} ghosts are over the limit of {}; remove some", marks.size(), max_ghosts));
        marks.resize(max_ghosts);
    }

    const Houses houses(level.tiles, reach);
    std::vector<Recruit> recruits;
    if (implied) recruits = implied_ghosts(level.tiles, reach, houses);
    for (const Cell mark : marks) recruits.push_back(marked_ghost(draft, mark, marks, houses));
    level.ghosts = in_release_order(std::move(recruits));

    const int width = level.tiles.width();
    const int height = level.tiles.height();
    const std::array<Cell, classic_ghosts> corners{{{width - 3, -4}, {2, -4}, {width - 1, height}, {0, height}}};
    for (std::size_t index = 0; index < level.ghosts.size(); ++index) {
        const std::size_t kind = index_of(level.ghosts[index].kind);
        level.ghosts[index].scatter_target = corners[kind < classic_ghosts ? kind : index % classic_ghosts];
    }
}

}  // namespace pacman::reading

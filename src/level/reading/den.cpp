#include "pearlwake/level/reading/den.hpp"

#include <algorithm>

namespace pearlwake::reading {
namespace {

// An actor on a seam covers the next cell too.
Cell last_cell_under(Pixel pixel) {
    return cell_of(pixel.moved(Direction::right, pixels_per_cell / 2));
}

bool covers(Pixel pixel, const auto& test) {
    return test(cell_of(pixel)) && test(last_cell_under(pixel));
}

Cell door_behind(const Doorstep& doorstep) {
    return cell_of(doorstep.place).moved(doorstep.inward);
}

}  // namespace

Dens::Dens(const Grid<Tile>& tiles, const Reach& reach) : tiles_(&tiles), inside_(tiles, Edges::stop) {
    find_doorsteps(reach);
    const auto is_inside = [&](Cell cell) {
        return !is_wall(tiles[cell]) && kind_of(tiles[cell]) != TileKind::lock && !reach.has(cell);
    };
    Flood den(tiles, Edges::stop);
    Grid<std::uint8_t> has_room(tiles.width(), tiles.height());
    for (const std::vector<Cell>& region : den.regions(is_inside)) {
        if (std::ranges::none_of(region, [&](Cell cell) { return is_ever_open(tiles[cell]); })) continue;
        for (const Cell cell : region) has_room[cell] = 1;
    }
    std::erase_if(doorsteps_, [&](const Doorstep& doorstep) { return has_room[door_behind(doorstep)] == 0; });

    std::vector<Cell> doors(doorsteps_.size());
    std::ranges::transform(doorsteps_, doors.begin(), door_behind);
    inside_.spread(doors, is_inside);
}

void Dens::find_doorsteps(const Reach& reach) {
    const Grid<Tile>& tiles = *tiles_;
    for (const Direction inward : {Direction::down, Direction::up, Direction::left, Direction::right}) {
        const Direction along = is_horizontal(inward) ? Direction::down : Direction::right;
        const auto faces_door = [&](Cell cell) {
            return reach.has(cell) && tiles.contains(cell.moved(inward)) &&
                   tiles[cell.moved(inward)] == Tile::curtain && is_plain_floor(tiles[cell]);
        };
        for (const Cell first : tiles.cells()) {
            if (!faces_door(first) || faces_door(first.moved(opposite(along)))) continue;
            std::vector<Cell> cells;
            for (Cell cell = first; faces_door(cell); cell = cell.moved(along)) cells.push_back(cell);
            const Cell middle = cells[(cells.size() - 1) / 2];
            const bool on_seam = cells.size() % 2 == 0 && along == Direction::right;
            doorsteps_.push_back({on_seam ? seam_after(middle) : centre_of(middle), inward, std::move(cells)});
        }
    }
}

std::vector<Cell> Dens::path_out(Cell room) const {
    std::vector<Cell> path{room};
    while (depth_of(path.back()) > 0) {
        const Cell here = path.back();
        path.push_back(here.moved(*std::ranges::find_if(all_directions, [&](Direction way) {
            return is_passage(here.moved(way)) && depth_of(here.moved(way)) < depth_of(here);
        })));
    }
    return path;
}

const Doorstep& Dens::nearest_doorstep(Cell room) const {
    return *std::ranges::find(doorsteps_, path_out(room).back(), door_behind);
}

std::vector<Pixel> Dens::seats_behind(const Doorstep& doorstep) const {
    const auto in_room = [&](Cell cell) { return is_room(cell); };
    Pixel place = doorstep.place.moved(doorstep.inward, pixels_per_cell);
    while (is_passage(cell_of(place)) && !is_room(cell_of(place)))
        place = place.moved(doorstep.inward, pixels_per_cell);
    std::vector<Pixel> line;
    for (; covers(place, in_room); place = place.moved(doorstep.inward, pixels_per_cell)) line.push_back(place);

    std::vector<Pixel> seats;
    if (!line.empty()) {
        const Pixel middle = line[(line.size() - 1) / 2];
        seats.push_back(middle);
        // Two cells apart where the den is wide enough, since a hunter is wider than a cell.
        for (const Direction side : {Direction::left, Direction::right}) {
            const Pixel near = middle.moved(side, pixels_per_cell);
            const Pixel far = near.moved(side, pixels_per_cell);
            if (covers(near, in_room)) seats.push_back(covers(far, in_room) ? far : near);
        }
    }
    Flood flood(*tiles_, Edges::stop);
    for (const Cell cell : flood.spread({door_behind(doorstep)}, [&](Cell next) { return is_passage(next); })) {
        const bool taken = std::ranges::find(seats, cell, cell_of) != seats.end();
        if (is_room(cell) && !taken && seats.size() < 3) seats.push_back(centre_of(cell));
    }
    return seats;
}

// Sideways first, then up or down.
bool Dens::is_clear(Pixel from, Pixel to, const Doorstep& doorstep) const {
    const auto is_free = [&](Cell cell) {
        return is_passage(cell) || cell == cell_of(doorstep.place) || cell == last_cell_under(doorstep.place);
    };
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
        if (!covers({x, from.y}, is_free)) return false;
    }
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        if (!covers({to.x, y}, is_free)) return false;
    }
    return true;
}

void Dens::route(HunterStart& hunter) const {
    const Pixel seat = hunter.seat;
    const Doorstep& doorstep = nearest_doorstep(cell_of(seat));
    const Pixel corner{seat.x, doorstep.place.y};
    if (!is_horizontal(doorstep.inward) && is_clear(seat, doorstep.place, doorstep)) {
        hunter.way_out = {doorstep.place};
    } else if (is_clear(seat, corner, doorstep) && is_clear(corner, doorstep.place, doorstep)) {
        hunter.way_out = {corner, doorstep.place};
    } else {
        std::vector<Cell> path = path_out(cell_of(seat));
        path.push_back(cell_of(doorstep.place));
        hunter.way_out = {centre_of(path.front())};
        for (std::size_t index = 1; index + 1 < path.size(); ++index) {
            const bool turns = path[index - 1].x != path[index + 1].x && path[index - 1].y != path[index + 1].y;
            if (turns) hunter.way_out.push_back(centre_of(path[index]));
        }
        if (centre_of(path.back()) != doorstep.place) hunter.way_out.push_back(centre_of(path.back()));
        hunter.way_out.push_back(doorstep.place);
    }
    hunter.bobs = std::ranges::all_of(std::array{Direction::up, Direction::down}, [&](Direction way) {
        const Pixel bobbed = seat.moved(way, pixels_per_cell);
        return covers(bobbed, [&](Cell cell) { return is_room(cell); }) &&
               is_clear(bobbed, hunter.way_out.front(), doorstep);
    });
}

}  // namespace pearlwake::reading

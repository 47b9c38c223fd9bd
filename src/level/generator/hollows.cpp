// What is dug into the rock: dens, the nooks that hold portals, and tunnels.
#include <algorithm>
#include <tuple>
#include <vector>

#include "pearlwake/level/generator/choice.hpp"
#include "pearlwake/level/generator/reef.hpp"

namespace pearlwake::generator {
namespace {

constexpr int seats_in_den = 3;

// A cell of a corridor, and the way from it into the rock.
struct Face {
    Cell mouth;
    Direction inward{};

    [[nodiscard]] Cell at(int depth, int aside = 0) const {
        return mouth.moved(inward, depth).moved(clockwise(inward), aside);
    }
};

// Those with solid rock behind them, `depth` cells deep and `margin` cells to each side.
std::vector<Face> solid_faces(const Reef& reef, int depth, int margin) {
    std::vector<Face> faces;
    const auto is_solid = [&](const Face& face) {
        for (const Cell offset : CellRange{(2 * margin) + 1, depth}) {
            const Cell cell = face.at(offset.y + 1, offset.x - margin);
            if (!reef.tiles.contains(cell) || reef.tiles[cell] != Tile::wall) return false;
        }
        return true;
    };
    for (const Cell mouth : reef.tiles.cells()) {
        if (reef.tiles[mouth] != Tile::pearl) continue;
        for (const Direction inward : all_directions) {
            if (is_solid({mouth, inward})) faces.push_back({mouth, inward});
        }
    }
    return faces;
}

bool is_boss_mark(Tile tile) {
    return kind_of(tile) == TileKind::named_hunter_mark && info(static_cast<Species>(info(tile).variant)).is_boss;
}

// Who shares a den. Hunters come from two sides at least, and a boss is too big to share.
std::vector<std::vector<Tile>> households(std::vector<Tile> hunters) {
    const auto boss = std::ranges::find_if(hunters, is_boss_mark);
    std::vector<Tile> lair;
    if (boss != hunters.end()) {
        lair = {*boss};
        hunters.erase(boss);
    }
    const int count = static_cast<int>(hunters.size());
    const int least = std::min(count, lair.empty() ? 2 : 1);
    std::vector<std::vector<Tile>> dens(std::max(least, (count + seats_in_den - 1) / seats_in_den));
    for (std::size_t index = 0; index < hunters.size(); ++index) dens[index % dens.size()].push_back(hunters[index]);
    if (!lair.empty()) dens.push_back(lair);
    return dens;
}

void dig_den(Reef& reef, const Face& face, const std::vector<Tile>& hunters) {
    reef.doorsteps.push_back(face.mouth);
    reef.tiles[face.at(1)] = Tile::curtain;
    for (const int aside : {-1, 0, 1}) reef.tiles[face.at(2, aside)] = Tile::empty;
    // One sits in the middle, two at the sides.
    auto hunter = hunters.begin();
    if (hunters.size() % 2 == 1) reef.tiles[face.at(2)] = *hunter++;
    if (hunter == hunters.end()) return;
    reef.tiles[face.at(2, -1)] = hunter[0];
    reef.tiles[face.at(2, 1)] = hunter[1];
}

// The cells from the edge to the first corridor; none if that is far, or if the rock is not solid on both sides.
std::vector<Cell> tunnel_from(const Reef& reef, Cell edge, Direction inward) {
    constexpr std::size_t longest = 6;
    std::vector<Cell> cells;
    for (Cell cell = edge; reef.tiles[cell] != Tile::pearl; cell = cell.moved(inward)) {
        const auto is_rock = [&](int dy) { return reef.tiles[{cell.x, cell.y + dy}] == Tile::wall; };
        if (cells.size() == longest || !is_rock(-1) || !is_rock(0) || !is_rock(1)) return {};
        cells.push_back(cell);
    }
    return cells;
}

}  // namespace

bool dig_dens(Reef& reef, const std::vector<Tile>& hunters, Random& random) {
    constexpr int least_clearance = 7 * 7;
    for (const std::vector<Tile>& household : households(hunters)) {
        std::vector<Face> faces = solid_faces(reef, 3, 2);
        std::erase_if(faces, [&](const Face& face) {
            return reef.is_shore[face.at(1)] == 0 || clearance(face.mouth, reef.doorsteps) < least_clearance;
        });
        if (faces.empty()) return false;
        const Face one = any_of(faces, random);
        const Face other = any_of(faces, random);
        const bool is_further = clearance(one.mouth, reef.doorsteps) > clearance(other.mouth, reef.doorsteps);
        dig_den(reef, is_further ? one : other, household);
    }
    return true;
}

// A portal lies in a nook, so that it blocks no ring. Its twin faces the other way, so that a swimmer keeps going.
bool dig_portals(Reef& reef, int pairs, Random& random) {
    std::vector<Cell> taken = reef.doorsteps;
    for (int pair = 0; pair < pairs; ++pair) {
        const auto tile = static_cast<Tile>(index_of(Tile::portal_1) + pair);
        std::vector<Face> ends;
        while (ends.size() < 2) {
            std::vector<Face> faces = solid_faces(reef, 2, 1);
            std::erase_if(faces, [&](const Face& face) {
                return clearance(face.mouth, taken) < 3 * 3 ||
                       (!ends.empty() && face.inward != opposite(ends.front().inward));
            });
            if (faces.empty()) return false;
            shuffle(faces, random);
            const int far_enough = reef.tiles.width() * reef.tiles.width() / 4;
            const Face face = std::ranges::max(faces, {}, [&](const Face& one) {
                const int apart = ends.empty() ? 0 : squared_distance(one.mouth, ends.front().mouth);
                return std::tuple{std::min(apart, far_enough), reef.is_shore[one.at(1)],
                                  std::min(clearance(one.mouth, taken), 6 * 6)};
            });
            reef.tiles[face.at(1)] = tile;
            taken.push_back(face.mouth);
            ends.push_back(face);
        }
        reef.portals.push_back({ends[0].at(1), ends[1].at(1)});
    }
    return true;
}

// Most stretches of twenty rows get one.
void dig_tunnels(Reef& reef, Random& random) {
    constexpr int stretch = 20;
    const int height = reef.tiles.height();
    for (int top = 0; top + (stretch / 2) < height; top += stretch) {
        std::vector<std::vector<Cell>> tunnels;
        for (int y = top + 3; y < std::min(top + stretch, height - 3); y += 2) {
            std::vector<Cell> cells = tunnel_from(reef, {0, y}, Direction::right);
            const std::vector<Cell> far_end = tunnel_from(reef, {reef.tiles.width() - 1, y}, Direction::left);
            if (cells.empty() || far_end.empty()) continue;
            cells.insert(cells.end(), far_end.begin(), far_end.end());
            tunnels.push_back(cells);
        }
        if (tunnels.empty() || random.below(4) == 0) continue;
        for (const Cell cell : any_of(tunnels, random)) reef.tiles[cell] = Tile::empty;
    }
}

}  // namespace pearlwake::generator

#include "pearlwake/game/arena.hpp"

#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/route_memo.hpp"
#include "pearlwake/game/search.hpp"

namespace pearlwake {

Arena::Arena(Level level, Rules rules) : level_(std::move(level)), rules_(std::move(rules)) {
    check_level(level_);
    lay_places();
    lay_tunnels();
    link_places();
    find_straights();
    list_links();
    find_floor();
    find_starts();
    if (rules_.blooms) coral_ = Coral(level_);
    World untouched;
    untouched.items = items_;
    first_survey_ = survey_pearls(untouched, *this);
    study_hunters();
    work_out_figures();
}

Species Arena::species(ActorId hunter) const {
    return rules_.cast.empty() ? level_.hunters[hunter].species : rules_.cast[hunter % rules_.cast.size()];
}

[[gnu::noinline]] Ways Arena::unlocked_exits(const World& world, Cell cell) const {
    const Place& here = place(cell);
    Ways open = here.exits;
    for (const Direction way : all_directions) {
        if (here.locked.has(way) && world.devices.locks(place(wrapped(cell.moved(way))).tile)) {
            open = open.without(way);
        }
    }
    return open;
}

void Arena::lay_places() {
    margin_ = rules_.tunnel_cells;
    row_length_ = width() + (2 * margin_);
    origin_ = (margin_ * row_length_) + margin_;
    places_.resize(static_cast<std::size_t>(row_length_) * (height() + (2 * margin_)));
    for (const Cell cell : level_.tiles.cells()) {
        const Tile tile = level_.tiles[cell];
        const TileKind kind = kind_of(tile);
        places_[place_number(cell)] = {
            .tile = tile, .is_open = is_ever_open(tile) || (tile == Tile::curtain && rules_.curtain_is_floor)};
        if (kind == TileKind::current)
            places_[place_number(cell)].boost = static_cast<std::int16_t>(rules_.current_boost);
        if (is_pearl_or_crystal(tile)) ++pearl_count_;
        if (kind == TileKind::cannon) cannons_.push_back(cell);
        if (info(tile).use == TileUse::taken) items_.add(cell);
    }
    for (const Cell cell : level_.slow_cells) places_[place_number(cell)].slow = true;
    for (const Cell cell : level_.no_up_cells) places_[place_number(cell)].no_up = true;
    for (const Portal& portal : level_.portals) places_[place_number(portal.cell)].is_portal = true;
}

// Each tunnel is a corridor of its own, even beside another.
void Arena::lay_tunnels() {
    const auto lay = [&](Cell first, Cell last, Direction along) {
        if (!place(first).is_open || !place(last).is_open) return;
        const Place tunnel{.tile = Tile::empty, .slow = true, .is_open = true};
        for (int distance = 1; distance <= margin_; ++distance) {
            places_[place_number(first.moved(along, -distance))] = tunnel;
            places_[place_number(last.moved(along, distance))] = tunnel;
        }
    };
    for (int y = 0; y < height(); ++y) lay({0, y}, {width() - 1, y}, Direction::right);
    for (int x = 0; x < width(); ++x) lay({x, 0}, {x, height() - 1}, Direction::down);
}

void Arena::link_places() {
    for (const Cell counted : CellRange{row_length_, height() + (2 * margin_)}) {
        const Cell cell{counted.x - margin_, counted.y - margin_};
        Place& here = places_[place_number(cell)];
        for (const Direction way : all_directions) {
            if (level_.tiles.contains(cell.moved(way))) here.wall_exits = here.wall_exits.with(way);
            const bool along_tunnel =
                is_horizontal(way) ? cell.y >= 0 && cell.y < height() : cell.x >= 0 && cell.x < width();
            const Place& next = place(wrapped(cell.moved(way)));
            const bool wraps = wrapped(cell.moved(way)) != cell.moved(way);
            if (wraps || next.is_portal || next.slow != here.slow || next.boost != here.boost) {
                here.seams = here.seams.with(way);
            }
            if (!along_tunnel || !here.is_open || !next.is_open) continue;
            if (!arrows_allow(here.tile, next.tile, way)) continue;
            here.exits = here.exits.with(way);
            if (kind_of(next.tile) == TileKind::lock) here.locked = here.locked.with(way);
        }
    }
}

void Arena::find_straights() {
    for (const Cell cell : level_.tiles.cells()) {
        Place& here = places_[place_number(cell)];
        for (const Direction way : all_directions) {
            if (!here.exits.has(way) || here.seams.has(way)) continue;
            const Place& next = place(cell.moved(way));
            if (next.locked.empty() && next.exits.onward(way) == Ways{}.with(way))
                here.straights = here.straights.with(way);
        }
    }
}

void Arena::list_links() {
    World world;
    links_.resize(places_.size());
    for (const int position : {0, 1}) {
        world.devices.switch_position = static_cast<std::uint8_t>(position);
        for (const Cell counted : CellRange{row_length_, height() + (2 * margin_)}) {
            const Cell cell{counted.x - margin_, counted.y - margin_};
            Link& link = links_[place_number(cell)];
            link.x = static_cast<std::int16_t>(cell.x);
            link.y = static_cast<std::int16_t>(cell.y);
            for (const Direction way : all_directions) {
                link.next[position][index_of(way)] =
                    static_cast<std::uint16_t>(place_number(next_cell(world, cell, way)));
            }
        }
    }
}

// Searches again whenever a key or the switch has opened more of the maze. Stored games depend on the result, since
// treasure turns up on these cells.
void Arena::find_floor() {
    World explorer;
    std::optional<Cell> found_switch;
    const auto note = [&](const Reached& reached) {
        if (!level_.tiles.contains(reached.cell)) return false;
        const TileInfo& tile = info(level_.tiles[reached.cell]);
        reachable_.add(reached.cell);
        if (tile.kind == TileKind::key) explorer.devices.visit(tile.tile);
        if (tile.kind == TileKind::portal_switch) found_switch = reached.cell;
        return false;
    };
    const Cell start = cell_of(level_.sub_start);
    note({start});
    for (int keys = -1; keys != explorer.devices.keys;) {
        keys = explorer.devices.keys;
        explorer.devices.switch_position = 0;
        search(explorer, *this, start, note);
        explorer.devices.switch_position = 1;
        if (found_switch) search(explorer, *this, *found_switch, note);
    }
    reachable_.for_each([&](Cell cell) {
        if (!place(cell).is_portal || cell == start) floor_.push_back(cell);
    });
}

void Arena::find_starts() {
    const Pixel first = level_.sub_start;
    starts_.values.fill(rules_.step_time > 0 ? centre_of(cell_of(first)) : first);
    ActorId sub = first_sub + 1;
    search(World{}, *this, cell_of(first), [&](const Reached& reached) {
        const TileKind kind = kind_of(place(reached.cell).tile);
        const bool is_plain = kind == TileKind::floor || kind == TileKind::pearl;
        if (is_plain && level_.tiles.contains(reached.cell)) starts_[sub++] = centre_of(reached.cell);
        return sub == first_sub + max_subs;
    });
}

void Arena::study_hunters() {
    for (ActorId hunter = 0; hunter < hunter_count(); ++hunter) {
        const SpeciesInfo& row = info(species(hunter));
        denned_[hunter] = !rules_.curtain_is_floor && !level_.hunters[hunter].way_out.empty();
        habits_.push_back(habit_of(row.conduct_under(rules_).habit));
        if (habits_.back().tactic == Tactic::shortest_path && !routes_) routes_ = std::make_shared<RouteMemo>();
        if (row.frenzies && leader_ == nobody) leader_ = hunter;
        if (info(rules_.goal).is_quarry(species(hunter)) && can_reach(cell_of(home(hunter)))) goal_ = info(rules_.goal);
    }
}

}  // namespace pearlwake

// What stays the same during a game: a level, its rules, and tables worked out from the two.
#pragma once

#include <vector>

#include "pacman/game/speed.hpp"
#include "pacman/game/world.hpp"
#include "pacman/level/level.hpp"
#include "pacman/rules/rules.hpp"

namespace pacman {

// One cell of the maze or of a tunnel beyond its edge.
struct Place {
    Tile tile = Tile::wall;
    Ways exits;       // with every locked door open
    Ways locked;      // those of the exits that lead into a locked door
    Ways wall_exits;  // for a ghost that drifts through walls
    bool slow = false;
    bool no_up = false;
    bool is_portal = false;
    bool is_open = false;
};

// The most steps that anyone but eyes can take on one tick.
struct Passes {
    std::uint8_t usual = 0;
    std::uint8_t hurried = 0;  // during fright, or with Cruise Elroy about
};

// The rules' figures for one level number, with dot thresholds scaled to the maze.
struct Figures {
    int pacman_speed = 0;
    int pacman_fright_speed = 0;
    int ghost_speed = 0;
    int ghost_fright_speed = 0;
    int ghost_tunnel_speed = 0;
    std::array<int, 2> elroy_dots{};
    std::array<int, 2> elroy_speed{};
    std::array<int, 4> house_dots{};
    Ticks house_idle_time = 0;
    Numbers schedule;
    std::array<Passes, speed_cycle> passes{};
};

class Arena {
public:
    // Throws InputError if the level would put an actor where it cannot be, as one from a damaged replay might.
    Arena(Level level, Rules rules);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] int width() const { return level_.tiles.width(); }
    [[nodiscard]] int height() const { return level_.tiles.height(); }

    // The rules' goal, or the dots in a maze that lacks the ghosts for it.
    [[nodiscard]] Goal goal() const { return goal_; }
    [[nodiscard]] int dot_count() const { return dot_count_; }  // energizers too
    [[nodiscard]] const CellSet& items() const { return items_; }
    // The cells that Pac-Man can reach from his start, once he has every key.
    [[nodiscard]] const std::vector<Cell>& floor() const { return floor_; }
    [[nodiscard]] bool can_reach(Cell cell) const { return reachable_.has(cell); }
    [[nodiscard]] const std::vector<Cell>& guns() const { return guns_; }
    [[nodiscard]] const Numbers& fruit_dots() const { return fruit_dots_; }
    [[nodiscard]] const std::array<int, 4>& house_dots_after_death() const { return house_dots_after_death_; }
    [[nodiscard]] const Figures& figures(int level) const { return figures_.at(level); }
    [[nodiscard]] GhostKind ghost_kind(ActorId ghost) const;
    // The first Blinky: he becomes Cruise Elroy, and Inky aims by him.
    [[nodiscard]] ActorId blinky() const { return blinky_; }

    // A ghost with no house to leave lives at its mark.
    [[nodiscard]] bool has_house(ActorId ghost) const { return housed_[ghost]; }
    // Where an eaten ghost makes for: its doorstep, or its mark.
    [[nodiscard]] Pixel home(ActorId ghost) const {
        const GhostStart& start = level_.ghosts[ghost];
        return has_house(ghost) ? start.way_out.back() : centre_of(cell_of(start.seat));
    }
    [[nodiscard]] bool has_moody_ghosts() const { return has_moody_ghosts_; }

    // Places are numbered so that a search can keep its notes in an array.
    static constexpr int max_places =
        (max_maze_side + (2 * max_tunnel_cells)) * (max_maze_side + (2 * max_tunnel_cells));
    [[nodiscard]] int place_count() const { return static_cast<int>(places_.size()); }
    [[nodiscard]] int place_number(Cell cell) const { return (cell.y * row_length_) + cell.x + origin_; }
    [[nodiscard]] const Place& place(Cell cell) const { return places_[place_number(cell)]; }

    // The ways out of a cell for whoever walks, as the doors now stand.
    [[nodiscard]] Ways exits(const World& world, Cell cell) const {
        const Place& here = place(cell);
        return here.locked.empty() ? here.exits : unlocked_exits(world, cell);
    }

    // Past the end of a tunnel lies its other end.
    [[nodiscard]] Cell wrapped(Cell cell) const {
        return {wrap(cell.x, -margin_, width() + margin_), wrap(cell.y, -margin_, height() + margin_)};
    }
    [[nodiscard]] Pixel wrapped(Pixel pixel) const {
        return {wrap(pixel.x, -margin_ * pixels_per_cell, (width() + margin_) * pixels_per_cell),
                wrap(pixel.y, -margin_ * pixels_per_cell, (height() + margin_) * pixels_per_cell)};
    }
    [[nodiscard]] Cell portal_exit(const World& world, Cell portal) const;

    // Where a step out of `cell` ends, through tunnels and portals.
    [[nodiscard]] Cell next_cell(const World& world, Cell cell, Direction way) const {
        const Cell next = wrapped(cell.moved(way));
        return place(next).is_portal ? portal_exit(world, next) : next;
    }

private:
    static int wrap(int value, int first, int end) {
        if (value < first) return end - 1;
        return value < end ? value : first;
    }
    [[nodiscard]] Ways unlocked_exits(const World& world, Cell cell) const;
    [[nodiscard]] int scaled(int dots) const;
    void check_level() const;
    void study_ghosts();
    void lay_places();
    void lay_tunnels();
    void link_places();
    void find_floor();
    void work_out_figures();

    Level level_;
    Rules rules_;
    int margin_ = 0;
    int row_length_ = 0;
    int origin_ = 0;
    std::vector<Place> places_;
    Goal goal_ = Goal::dots;
    ActorId blinky_ = nobody;
    std::array<bool, max_ghosts> housed_{};
    bool has_moody_ghosts_ = false;
    int dot_count_ = 0;
    CellSet items_;
    CellSet reachable_;
    std::vector<Cell> floor_;
    std::vector<Cell> guns_;
    Numbers fruit_dots_;
    std::array<int, 4> house_dots_after_death_{};
    ByLevel<Figures> figures_;
};

}  // namespace pacman

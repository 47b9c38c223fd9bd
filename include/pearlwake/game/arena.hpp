// What stays the same during a game: a level, its rules, and tables worked out from the two.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "pearlwake/game/coral.hpp"
#include "pearlwake/game/dive.hpp"
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/world.hpp"
#include "pearlwake/level/level.hpp"
#include "pearlwake/rules/goals.hpp"
#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

class RouteMemo;

// One cell of the maze or of a tunnel beyond its edge.
struct Place {
    Tile tile = Tile::wall;
    Ways exits;              // with every locked door open
    Ways locked;             // those of the exits that lead into a locked door
    Ways wall_exits;         // for a hunter that drifts through walls
    Ways seams;              // the steps that wrap round, enter a portal, or may change a speed
    Ways straights;          // the other steps into a cell whose only way onward is straight on
    std::int16_t boost = 0;  // to the speed of whoever is there
    bool slow = false;
    bool no_up = false;
    bool is_portal = false;
    bool is_open = false;
};

// The rules' figures for one level number, with pearl thresholds scaled to the maze.
struct Figures {
    int sub_speed = 0;
    int sub_crystal_speed = 0;
    int hunter_speed = 0;
    int hunter_hiding_speed = 0;
    int hunter_tunnel_speed = 0;
    std::array<int, 2> frenzy_pearls{};
    std::array<int, 2> frenzy_speed{};
    std::array<int, 4> den_pearls{};
    Ticks den_idle_time = 0;
    Numbers schedule;
};

class Arena {
public:
    // Throws InputError if the level would put an actor where it cannot be, as one from a damaged replay might.
    Arena(Level level, Rules rules);
    // The first reef of a Dive. Unlike any other arena, it is for one thread.
    Arena(Level level, Rules rules, Dive dive);

    // Where the game now is: here, unless it is a Dive. Whatever reads the maze or the rules asks this first.
    [[nodiscard]] const Arena& now(const World& world) const { return run_ == nullptr ? *this : reef_of(world); }
    [[nodiscard]] const Dive* dive() const;
    [[nodiscard]] bool is_last_reef(const World& world) const;

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] int width() const { return level_.tiles.width(); }
    [[nodiscard]] int height() const { return level_.tiles.height(); }

    // The rules' goal, or the pearls in a maze that lacks the hunters for it.
    [[nodiscard]] const GoalInfo& goal() const { return goal_; }
    [[nodiscard]] int pearl_count() const { return pearl_count_; }  // crystals too
    [[nodiscard]] const CellSet& items() const { return items_; }
    [[nodiscard]] const PearlSurvey& first_survey() const { return first_survey_; }
    // The cells that a sub can reach from the start, once it has every key.
    [[nodiscard]] const std::vector<Cell>& floor() const { return floor_; }
    [[nodiscard]] bool can_reach(Cell cell) const { return reachable_.has(cell); }
    // Empty under rules with no blooms.
    [[nodiscard]] const Coral& coral() const { return coral_; }
    [[nodiscard]] const std::vector<Cell>& cannons() const { return cannons_; }
    [[nodiscard]] const Numbers& treasure_pearls() const { return treasure_pearls_; }
    [[nodiscard]] const std::array<int, 4>& den_pearls_after_death() const { return den_pearls_after_death_; }
    [[nodiscard]] const Figures& figures(int level) const { return figures_[std::min(level, levels_that_differ_) - 1]; }
    // Further subs start near the first.
    [[nodiscard]] Pixel start_of(ActorId sub) const { return starts_[sub]; }

    [[nodiscard]] int hunter_count() const { return static_cast<int>(level_.hunters.size()); }
    [[nodiscard]] Species species(ActorId hunter) const;
    [[nodiscard]] const Habit& habit(ActorId hunter) const { return habits_[hunter]; }
    // The first hunter of a species that frenzies; or nobody.
    [[nodiscard]] ActorId leader() const { return leader_; }
    // A hunter with no den to leave lives at its mark.
    [[nodiscard]] bool has_den(ActorId hunter) const { return denned_[hunter]; }
    // Where a caught hunter makes for: its doorstep, or its mark.
    [[nodiscard]] Pixel home(ActorId hunter) const {
        const HunterStart& start = level_.hunters[hunter];
        return has_den(hunter) ? start.way_out.back() : centre_of(cell_of(start.seat));
    }
    [[nodiscard]] RouteMemo& routes() const { return *routes_; }

    // Places are numbered so that a search can keep its notes in an array.
    static constexpr int max_places =
        (max_maze_side + (2 * max_tunnel_cells)) * (max_maze_side + (2 * max_tunnel_cells));
    [[nodiscard]] int place_count() const { return static_cast<int>(places_.size()); }
    [[nodiscard]] int place_number(Cell cell) const { return (cell.y * row_length_) + cell.x + origin_; }
    [[nodiscard]] const Place& place(Cell cell) const { return places_[place_number(cell)]; }

    // The ways out of a cell for whoever swims, as the doors now stand.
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
    [[nodiscard]] Cell portal_exit(const World& world, Cell portal) const {
        return arrival_cell(level_, world.devices, portal);
    }

    // Where a step out of `cell` ends, through tunnels and portals.
    [[nodiscard]] Cell next_cell(const World& world, Cell cell, Direction way) const {
        const Cell next = wrapped(cell.moved(way));
        return place(next).is_portal ? portal_exit(world, next) : next;
    }
    // The same for all four ways, by place number, for searches.
    struct Link {
        std::int16_t x, y;
        std::array<std::array<std::uint16_t, all_directions.size()>, 2> next;  // by the position of the switch
    };
    [[nodiscard]] const Link& link(int place_number) const { return links_[place_number]; }

private:
    struct Run;
    [[nodiscard]] const Arena& reef_of(const World& world) const;

    static int wrap(int value, int first, int end) {
        if (value < first) return end - 1;
        return value < end ? value : first;
    }
    [[nodiscard]] Ways unlocked_exits(const World& world, Cell cell) const;
    [[nodiscard]] int scaled(int pearls) const;
    static void check_level(const Level& level);
    void study_hunters();
    void lay_places();
    void lay_tunnels();
    void link_places();
    void find_straights();
    void list_links();
    void find_floor();
    void find_starts();
    void work_out_figures();

    std::shared_ptr<Run> owned_run_;  // the first reef owns the others
    Run* run_ = nullptr;
    Level level_;
    Rules rules_;
    int margin_ = 0;
    int row_length_ = 0;
    int origin_ = 0;
    std::vector<Place> places_;
    std::vector<Link> links_;
    GoalInfo goal_ = plain_goal;
    ActorId leader_ = nobody;
    std::vector<Habit> habits_;
    PerSub<Pixel> starts_;
    std::array<bool, max_hunters> denned_{};
    std::shared_ptr<RouteMemo> routes_;  // only where a habit takes the shortest path
    int pearl_count_ = 0;
    CellSet items_;
    PearlSurvey first_survey_;
    CellSet reachable_;
    std::vector<Cell> floor_;
    Coral coral_;
    std::vector<Cell> cannons_;
    Numbers treasure_pearls_;
    std::array<int, 4> den_pearls_after_death_{};
    int levels_that_differ_ = 0;
    std::vector<Figures> figures_;
};

}  // namespace pearlwake

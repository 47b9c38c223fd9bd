// The hints of a player's first minute. Each is shown until it has once had its full time.
#pragma once

#include <cstdint>
#include <optional>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/scenes/preferences.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::scenes {

// The most urgent first.
enum class Tip : std::uint8_t { flash, wake, bloom };

class Coach {
public:
    static constexpr Ticks hint_time = 4 * ticks_per_second;

    Coach(ui::Stage& stage, Preferences& preferences) : stage_(stage), preferences_(preferences) {}

    // After each tick.
    void observe(const World& world, const Arena& arena);
    [[nodiscard]] std::optional<Tip> tip() const { return tip_; }
    // Along the maze's top or bottom, whichever keeps it from the subs. Returns where, if a hint is showing.
    std::optional<view::Box> draw(view::Canvas& canvas, view::Box room, const view::MazeLayout& maze,
                                  const World& world);
    // For a new game.
    void interrupt() { tip_.reset(); }

private:
    [[nodiscard]] bool is_due(Tip tip, const World& world, const Arena& arena) const;
    double row_clear_of_subs(view::Box room, const view::MazeLayout& maze, const World& world);

    ui::Stage& stage_;
    Preferences& preferences_;
    std::optional<Tip> tip_;
    Ticks shown_for_ = 0;
    bool at_top_ = false;
};

}  // namespace pearlwake::scenes

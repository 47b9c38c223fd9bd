// A game that is ready to begin.
#pragma once

#include <memory>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/replay/replay.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::play {

struct Game {
    std::shared_ptr<const Arena> arena;
    replay::Setup setup;  // set assists.practice, daily and player here before the session begins
    store::Origin origin;
    Path maze_file;        // empty for a maze that is in no file
    Diagnostics warnings;  // the level's
    bool can_continue = true;
};

// Every Dive competes in one table, whatever its reefs.
inline store::Table table_of(const Game& game) {
    store::Table table =
        store::table_of(game.arena->level(), game.arena->rules(), game.setup.start_level, game.setup.seats);
    if (game.arena->dive() != nullptr) table.maze = store::dive_key;
    return table;
}

}  // namespace pearlwake::play

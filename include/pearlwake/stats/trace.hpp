// A scripted first life, and every cell that each actor entered in it: for comparing the engine with other games.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/game/game.hpp"

namespace pearlwake::stats {

struct Script {
    std::optional<int> level;
    std::map<Ticks, Direction> held_from;  // each direction is held until the next. Tick 0 is the first of play
};

// Reads `inputs` and `level` of a JSON object. Throws InputError.
Script read_script(std::string_view text, const std::string& file);

struct Trace {
    struct Entry {
        Ticks tick = 0;
        Cell cell;
    };
    struct Path {
        std::string actor;  // a second Bosun is "bosun2"
        std::vector<Entry> entries;
    };

    std::optional<Ticks> death_tick;
    std::optional<Ticks> cleared_tick;
    Score score = 0;
    std::vector<Path> paths;
};

// Stops at the first death, when the maze is cleared, at the end of the game, or after `ticks` ticks of play.
Trace trace_game(World world, const Arena& arena, const Script& script, Ticks ticks);

std::string write_trace(const Trace& trace);

}  // namespace pearlwake::stats

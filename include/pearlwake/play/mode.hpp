// The ways to play. A mode says how its games begin, and what one counts towards.
#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/play/packs.hpp"
#include "pearlwake/store/progress.hpp"
#include "pearlwake/store/saves.hpp"

namespace pearlwake::play {

struct SingleMaze {
    GameOptions options;
    std::optional<Maze> maze;  // one that is in no file; otherwise the options' file is read for each game
};

// A stored game's maze and rules, when its file is gone.
struct StoredMaze {
    Game game;
};

struct Practice {
    GameOptions options;
};

// From the editor. Nothing of it is stored.
struct TestPlay {
    Game game;
};

// One level of a pack, counted from 0.
struct PackLevel {
    std::shared_ptr<store::Progress> progress;
    int level = 0;

    [[nodiscard]] const store::Chapter& chapter() const { return progress->chapter(level); }
    [[nodiscard]] const store::LevelRecord& record() const { return progress->record(level); }
    [[nodiscard]] bool is_last() const { return level + 1 == progress->level_count(); }
};

// Of whatever day it is when the game begins.
struct DailyGame {};

struct DiveRun {
    std::optional<Seed> seed;  // without one, each run draws its own
    int players = 1;
};

using Mode = std::variant<SingleMaze, StoredMaze, Practice, TestPlay, PackLevel, DailyGame, DiveRun>;

// For the start and for each restart. Throws as prepare_game does.
Game next_game(const Mode& mode, const store::Folders& folders);

// Tell it as soon as a maze is cleared or the last life is lost: the player may not stay for the end.
void settle(const Mode& mode, const World& world, const Arena& arena, int speed_percent);

// The mode that a stored game goes on in. A single maze restarts under `usual`. Throws InputError.
Mode mode_of(const store::StoredGame& stored, const GameOptions& usual, const store::Folders& folders,
             store::Saves& saves);

}  // namespace pearlwake::play

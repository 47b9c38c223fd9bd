// The game options of the window, `simulate` and the terminal, and the game that they describe.
#pragma once

#include <memory>

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/play/game.hpp"
#include "pearlwake/play/rule_sets.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::play {

struct RuleFlag {
    std::string flag;  // "--player-lives"
    RuleChange change;
};

struct GameOptions {
    std::string maze_file;     // empty: store::default_level
    std::string format;        // empty: recognised
    std::string rules;         // a name or a file; empty: the one that the level names, else default_rules
    std::optional<Seed> seed;  // without one, each game draws its own
    int start_level = 1;
    std::vector<RuleFlag> flags;
    Seats seats;

    // These have no flag.
    std::string default_rules{default_rule_set};
    bool practice = false;
    bool invincible = false;  // implies practice

    // The same options for a maze. `--format` speaks only of the file that it came with.
    [[nodiscard]] GameOptions for_maze(const Path& file) const;
};

// LEVEL, -m, --rules, --format, --seed, --start-level, -l, -p, -d, -g and -f, which write to `target`.
std::vector<Option> game_options(GameOptions& target);
Option format_option(std::string& target);

// --players and --contest.
std::vector<Option> seat_options(Seats& target);
// Throws UsageError for a contest with nobody to play against.
void check_seats(Seats seats);

// A maze that has been read, with what its settings say about rules.
struct Maze {
    Level level;
    std::string rules;
    RuleChanges rule_changes;
    Path file;  // may be empty
    Diagnostics warnings;
    Diagnostic rules_place;
    std::shared_ptr<const store::PackFiles> pack;  // that holds it, if one does
};
Maze maze_of(LevelReading reading, Path file);
Maze load_maze(const GameOptions& options, const store::Folders& folders);

// The rules are the rule set on its bases, then the level's overrides and the flags. Each call reads the
// files afresh. Throws InputError for a faulty file or a goal that cannot be met, and UsageError for an option that
// the rules cannot use.
Game prepare_game(const GameOptions& options, const store::Folders& folders);
// For a maze from the editor or the generator.
Game prepare_game(Maze maze, const GameOptions& options, const store::Folders& folders);
// Its two halves, for whoever prepares many mazes under one rule set.
NamedRules rule_set_for(const Maze& maze, const GameOptions& options, const store::Folders& folders);
Game prepare_game_under(NamedRules rule_set, Maze maze, const GameOptions& options);

// Adds an error if the maze cannot be played under its own rules: the set is missing or faulty, or the goal cannot be
// met.
void check_rules(LevelReading& reading, const Path& file, const store::Folders& folders);

Seed fresh_seed();

}  // namespace pearlwake::play

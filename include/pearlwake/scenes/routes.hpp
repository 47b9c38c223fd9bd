// Where a scene can send the player, as values: `return push(ToEditor{file});`. No scene names another's class.
// Each open() is defined in its screen's file. A scene's own dialogs need no route.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "pearlwake/platform/events.hpp"
#include "pearlwake/play/mode.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/ui/scene.hpp"

namespace pearlwake::scenes {

// Every screen uses most of the widget kit.
using namespace ui;

// A game that was won or lost.
struct Outcome {
    play::Game game;
    World world;
    replay::Replay replay;
    store::GameSummary summary;
    Score score_to_beat = 0;
};

// Both can be changed during a practice game.
struct PracticeAids {
    bool slow_motion = false;
    bool overlay = false;
};

// Leaving the game from its pause menu goes back to the scene beneath it.
struct ToPlay {
    play::Mode mode;
    std::string leave_label = "Quit to title";
    std::optional<platform::Key> leave_key;  // leaves at once, as does Escape: for a test play
    std::optional<store::GameId> continued;  // begins with this stored game
    std::optional<play::Game> prepared;      // or with this one, in place of the mode's next
    bool asks_first = true;                  // if the mode has a game to continue
    PracticeAids aids;
    std::string agent;  // the command of a program that plays in the player's place

    std::unique_ptr<Scene> open(Services& services) const;
};

// A new Dive, with the command line's seed if it gave one.
struct ToDive {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToGameOver {
    Outcome outcome;
    ToPlay again;

    std::unique_ptr<Scene> open(Services& services) const;
};

// In place of ToGameOver, after a contest with rounds.
struct ToPodium {
    Outcome outcome;
    ToPlay again;

    std::unique_ptr<Scene> open(Services& services) const;
};

// Once the players of this stored game have joined, it goes on.
struct ToRejoin {
    replay::Replay so_far;
    ToPlay game;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToReplay {
    replay::Replay replay;
    std::string name;  // of its file or its player, for messages

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToEditor {
    Path file;  // empty: a new maze

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToFaults {
    std::string heading;
    Diagnostics faults;
    // Called on Ctrl+R and when the faulty file is saved. It returns where to go next, or throws the new faults.
    std::function<Transition()> retry;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToContinue {
    store::GameId game = 0;
    std::string leave_label = "Quit to title";

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToLevelResult {
    play::PackLevel level;
    Outcome outcome;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToStatistics {
    std::optional<replay::Key> maze;  // opens at this one, if it has been played

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToTitle {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToAdventure {
    int players = 1;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToTogether {
    std::optional<Seats> filled;  // from the command line, in which case this is the first screen

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToPack {
    Path path;
    int players = 1;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToPackEditor {
    Path folder;

    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToDaily {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToMazes {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToPractice {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToScores {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToOptions {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToRemapping {
    std::unique_ptr<Scene> open(Services& services) const;
};

struct ToHelp {
    std::unique_ptr<Scene> open(Services& services) const;
};

}  // namespace pearlwake::scenes

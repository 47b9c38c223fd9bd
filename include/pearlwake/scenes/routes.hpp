// Where a scene can send the player, as values: `return push(ToEditor{file});`. No scene names another's class.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "pearlwake/platform/events.hpp"
#include "pearlwake/play/mode.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::scenes {

class Scene;
struct Transition;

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
};

struct ToGameOver {
    Outcome outcome;
    ToPlay again;
};

struct ToReplay {
    replay::Replay replay;
    std::string name;  // of its file or its player, for messages
};

struct ToEditor {
    Path file;  // empty: a new maze
};

struct ToFaults {
    std::string heading;
    Diagnostics faults;
    // Called on Ctrl+R and when the faulty file is saved. It answers for the faults scene, or throws the new faults.
    std::function<Transition()> retry;
};

enum class Screen : std::uint8_t { title, adventure, daily, mazes, practice, scores, statistics, options, help };

// A scene's own sub-screens and dialogs need no route: it makes them itself.
using Route = std::variant<Screen, ToPlay, ToGameOver, ToReplay, ToEditor, ToFaults, std::unique_ptr<Scene>>;

// Close so many scenes, then open one. Closing the last scene ends the program.
struct Transition {
    int closes = 0;
    std::optional<Route> opens;

    [[nodiscard]] bool stays() const { return closes == 0 && !opens; }
};

Transition stay();
Transition back();
Transition push(Route route);
Transition replace(Route route);
Transition quit();
// For an overlay: closes it, and then does what the scene beneath would do by answering `next`.
Transition close_then(Transition next);

}  // namespace pearlwake::scenes

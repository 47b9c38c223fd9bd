// A player's own program, steering the first sub through game after game (docs/agents.md).
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "pearlwake/base/child_process.hpp"
#include "pearlwake/game/game.hpp"

namespace pearlwake::bot {

// The player's label in its games.
inline constexpr std::string_view agent_label = "agent";

// When the program exits, hangs, floods its output or answers nonsense, it is ended, and the call throws an InputError
// that quotes the exchange.
class Agent {
public:
    static constexpr std::chrono::seconds usual_patience{10};

    explicit Agent(std::string command, std::chrono::milliseconds patience = usual_patience);

    // The arena must outlive the game.
    void begin(const World& world, const Arena& arena);
    // Before every step, pauses included. It waits for the answer.
    Input play(const World& world);
    // The same, but after `wait` it gives nothing: call it again, with the same World.
    std::optional<Input> try_play(const World& world, std::chrono::milliseconds wait);
    void end(const World& world, bool won);

private:
    [[nodiscard]] Ways question_for(const World& world) const;
    void ask(const World& world, Ways legal);
    std::optional<Input> listen(std::chrono::milliseconds wait);
    Input understand(std::string_view answer);
    [[noreturn]] void give_up(std::string_view cause);

    std::string command_;
    std::chrono::milliseconds patience_;
    std::optional<ChildProcess> process_;
    std::string unsent_;
    std::string received_;
    std::string question_;                                           // the last
    std::optional<std::chrono::steady_clock::time_point> deadline_;  // while an answer is due

    const Arena* first_reef_ = nullptr;
    const Arena* reef_ = nullptr;
    Cell asked_in_;
    Pixel last_place_;
    Ticks ticks_still_ = 0;
    Direction held_ = Direction::none;
};

}  // namespace pearlwake::bot

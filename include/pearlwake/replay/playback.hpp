// Watching a replay: stepping, and seeking by way of keyframes.
#pragma once

#include <memory>

#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

// Copies of the World along a game. As the game grows they are thinned out, so a day of play takes 6 MiB.
class Keyframes {
public:
    explicit Keyframes(const World& start) : worlds_{start} {}

    // Call it after each step.
    void offer(const World& world);
    void forget_after(Ticks tick);
    [[nodiscard]] World world_at(Ticks tick, const Replay& replay, const Arena& arena) const;

private:
    std::vector<World> worlds_;
    Ticks interval_ = 2 * ticks_per_second;
};

class Playback {
public:
    // Plays the whole game once. Throws InputError, naming `file`, if the replay does not verify.
    Playback(Replay replay, const std::string& file);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Arena& arena() const { return arena_->now(world_); }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Ticks tick() const { return world_.now; }
    [[nodiscard]] Ticks length() const { return replay_.ticks(); }
    [[nodiscard]] bool at_end() const { return tick() >= length(); }
    [[nodiscard]] const std::vector<Ticks>& deaths() const { return deaths_; }
    [[nodiscard]] const std::vector<Ticks>& clears() const { return clears_; }

    // Does nothing at the end.
    Events step();
    // Clamped to the replay's length.
    void seek(Ticks tick);

private:
    Replay replay_;
    std::shared_ptr<const Arena> arena_;
    World world_;
    Keyframes keyframes_;
    std::vector<Ticks> deaths_;
    std::vector<Ticks> clears_;
};

}  // namespace pearlwake::replay

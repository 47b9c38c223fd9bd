// Makes a Replay of a game as it is played.
#pragma once

#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

class Recorder {
public:
    // For a game that begins as first_world(arena, setup). The arena must outlive the recorder.
    Recorder(const Arena& arena, Setup setup);
    // Goes on from the end of a recording.
    Recorder(const Arena& arena, Replay so_far);

    // After each step, with the World that it led to. Steps after Phase::finished or past max_game_ticks are left out.
    void record(Inputs inputs, const World& world);
    void record(Input input, const World& world) { record(Inputs{&input, 1}, world); }

    // Forgets all that came after `world`, an earlier state of this game.
    void cut_back_to(const World& world);

    [[nodiscard]] Assists& assists() { return replay_.setup.assists; }
    // Complete at any moment.
    [[nodiscard]] const Replay& replay() const { return replay_; }

private:
    void note_end(const World& world);

    const Arena* arena_;
    Replay replay_;
};

}  // namespace pearlwake::replay

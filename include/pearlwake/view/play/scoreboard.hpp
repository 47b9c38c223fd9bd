// The figures around a maze: above and below it in a tall room, on either side in a wide one.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Scoreboard {
public:
    enum class Shape : std::uint8_t { stacked, beside };
    // What it leaves of the room.
    static Box maze_room(Box room, Shape shape);

    void observe(const World& before, const World& world, Events events);
    void forget() { *this = {}; }
    void draw(const PlayStage& stage, Box room, Shape shape);

private:
    std::optional<Ticks> extra_life_at_;
    std::optional<Ticks> record_at_;
    Score score_to_beat_ = 0;
};

}  // namespace pearlwake::view

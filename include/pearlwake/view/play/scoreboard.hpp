// The strip of figures above a maze.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Scoreboard {
public:
    // What it leaves of the room.
    static Box maze_room(const Canvas& canvas, Box room);

    void observe(const World& world, const Events& events);
    void forget() { *this = {}; }
    // It lies just above `top`, where the room allows.
    void draw(const PlayStage& stage, Box room, double top);

private:
    std::optional<Ticks> extra_life_at_;
    std::optional<Ticks> record_at_;
    bool was_short_of_record_ = false;
    Score score_to_beat_ = 0;
};

}  // namespace pearlwake::view

// Brief flourishes in the maze, and the points that pop up. They follow from events and touch nothing.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Effects {
public:
    void observe(const World& world, const Arena& arena, const Events& events);
    void forget() { effects_ = {}; }
    void draw(const PlayStage& stage) const;

private:
    enum class Kind : std::uint8_t { none, ripple, sparks, twinkle, impact, puff, door, points, prize };
    struct Effect {
        Kind kind = Kind::none;
        Pixel at;
        Ticks start = 0;
        int variant = 0;  // a door's colour, or the points
    };

    void answer(const Incident& incident, const World& world, const Arena& arena);
    void add(Effect effect);
    static void draw(const PlayStage& stage, const Effect& effect, double progress);

    std::array<Effect, 48> effects_{};  // the oldest makes way
    std::size_t next_ = 0;
};

}  // namespace pearlwake::view

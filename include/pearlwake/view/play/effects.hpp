// The answers to events: brief flourishes in the maze, the points that pop up, and a shake. They touch nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

struct Effect {
    enum class Kind : std::uint8_t {
        none,
        bubble,
        pop,
        ring,
        ripple,
        sparks,
        twinkle,
        impact,
        blow,
        puff,
        door,        // the value is its colour
        loose_bead,  // the value is its number
        burst,       // the value is the head
        flash,       // the value is its Direction
        points,      // from here on, the value is the points
        prize,
        bloom_points,
        chain_points,
    };

    Kind kind = Kind::none;
    Pixel at;
    Ticks start = 0;
    int value = 0;

    [[nodiscard]] bool is_words() const { return kind >= Kind::points; }
};

// Nothing, once it is over. Not for words.
void draw_effect(const PlayStage& stage, const Effect& effect);
// What a pause brings: the sonar before play, and the bubbles of a cleared reef.
void draw_pause_effects(const PlayStage& stage);

class Effects {
public:
    static constexpr std::size_t most_popups = 24;

    void observe(const World& world, const Arena& arena, const Events& events);
    void forget() { *this = {}; }
    void draw(const PlayStage& stage) const;
    // How far the whole maze is thrown, in cells.
    [[nodiscard]] Spot shake(Ticks now) const;

private:
    void answer(const Incident& incident, const World& world, const Arena& arena);
    void add(const Effect& effect);

    std::array<Effect, 160> effects_{};  // the oldest makes way
    std::size_t next_ = 0;
    std::array<Effect, most_popups> popups_{};  // the newest is last
    std::size_t popup_count_ = 0;
    std::optional<Ticks> shaken_at_;
};

}  // namespace pearlwake::view

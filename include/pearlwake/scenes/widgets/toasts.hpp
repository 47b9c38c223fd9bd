// Short messages that show over any scene for a few seconds.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/platform/clock.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes {

enum class Tone : std::uint8_t { plain, good, warning };

class Toasts {
public:
    void add(std::string text, Tone tone);
    // For a change of screen. Warnings stay, as does whatever has not been seen yet.
    void drop_seen_remarks();
    // They take the place of the hints; over a moving scene they are small instead, and at the top.
    void draw(view::Canvas& canvas, platform::Clock::time_point now, bool over_moving_scene);

    struct Toast {
        std::string text;
        Tone tone = Tone::plain;
        std::optional<platform::Clock::time_point> first_shown;
    };
    [[nodiscard]] const std::vector<Toast>& showing() const { return toasts_; }

private:
    std::vector<Toast> toasts_;
};

}  // namespace pearlwake::scenes

// Short messages that show over any scene for a few seconds, or for as long as they are true.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/platform/clock.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::ui {

enum class Tone : std::uint8_t { plain, good, warning };

class Toasts {
public:
    void add(std::string text, Tone tone);
    // A notice that stays until it is replaced. Empty text removes it.
    void set_standing(const std::string& notice);
    [[nodiscard]] const std::string& standing() const { return standing_; }
    // Before the scene: it takes a strip from the top of the canvas, so that it hides nothing.
    void draw_standing(view::Canvas& canvas);
    [[nodiscard]] bool is_as_drawn() const { return toasts_.empty() && is_standing_drawn_; }
    // For a change of screen. Warnings stay, as does whatever has not been seen yet.
    void drop_seen_remarks();
    // They take the place of the hints, at the bottom of the room. At the top they are small instead.
    void draw(view::Canvas& canvas, view::Box room, platform::Clock::time_point now, bool at_top);

    struct Toast {
        std::string text;
        Tone tone = Tone::plain;
        std::optional<platform::Clock::time_point> first_shown;
    };
    [[nodiscard]] const std::vector<Toast>& showing() const { return toasts_; }

private:
    std::vector<Toast> toasts_;
    std::string standing_;
    bool is_standing_drawn_ = true;
};

}  // namespace pearlwake::ui

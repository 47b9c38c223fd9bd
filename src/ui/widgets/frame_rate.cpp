#include "pearlwake/ui/widgets/frame_rate.hpp"

#include <cmath>

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {

void FrameRate::draw(view::Canvas& canvas, view::Box room, platform::Clock::time_point now) {
    const double seconds = std::chrono::duration<double>(now - since_).count();
    ++frames_;
    if (seconds >= 0.5) {
        const bool was_counting = seconds < 2;
        if (was_counting) text_ = std::to_string(std::lround(frames_ / seconds)) + " FPS";
        since_ = now;
        frames_ = 0;
    }
    const view::Box box{room.right() - 66, room.y + 2, 64, 14};
    canvas.fill(box, canvas.colours().panel, 4);
    canvas.text(text_, box, heading_text(8, canvas.colours().good, view::Align::centre));
}

}  // namespace pearlwake::ui

#include "pearlwake/ui/widgets/toasts.hpp"

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {

void Toasts::add(std::string text, Tone tone) {
    constexpr std::size_t most_at_once = 3;
    // A plain remark makes the last one stale: "Sound on" after "Sound off".
    std::erase_if(toasts_, [&](const Toast& old) {
        return old.text == text || (old.tone == Tone::plain && tone == Tone::plain);
    });
    if (toasts_.size() == most_at_once) toasts_.erase(toasts_.begin());
    toasts_.push_back({std::move(text), tone, std::nullopt});
}

void Toasts::set_standing(const std::string& notice) {
    if (notice != standing_) is_standing_drawn_ = false;
    standing_ = notice;
}

void Toasts::draw_standing(view::Canvas& canvas) {
    is_standing_drawn_ = true;
    if (standing_.empty()) return;
    const view::Palette& colours = canvas.colours();
    const view::Box strip = canvas.take_top(18);
    canvas.fill(strip, colours.warning);
    canvas.text(standing_ + " The game keeps trying.", strip.inset(4, 0),
                body_text(12, colours.background, view::Align::centre));
}

void Toasts::drop_seen_remarks() {
    std::erase_if(toasts_, [](const Toast& toast) { return toast.tone == Tone::plain && toast.first_shown; });
}

void Toasts::draw(view::Canvas& canvas, view::Box room, platform::Clock::time_point now, bool at_top) {
    std::erase_if(toasts_, [now](const Toast& toast) {
        const std::chrono::milliseconds reading_time{1500 + (50 * toast.text.size())};
        return toast.first_shown && now - *toast.first_shown > reading_time;
    });

    const view::Palette& colours = canvas.colours();
    const view::TextStyle style = body_text(13, colours.text, view::Align::centre);
    room = room.inset(4, 3);
    for (Toast& toast : toasts_) {
        if (!toast.first_shown) toast.first_shown = now;
        const double widest = room.width - 28;
        const double width = at_top ? std::min(canvas.text_width(toast.text, style) + 4, widest) : widest;
        const double height = std::min(canvas.paragraph_height(toast.text, width, style), 90.0);
        const view::Box row = at_top ? room.cut_top(height + 10) : room.cut_bottom(height + 14);
        const view::Box box = row.centred(width + 28, row.height - 2);
        canvas.fill(box, colours.panel, 8);
        canvas.outline(box, std::array{colours.info, colours.good, colours.warning}[index_of(toast.tone)], 1.5, 8);
        canvas.paragraph(toast.text, box.centred(width, height + 1), style);
    }
}

}  // namespace pearlwake::ui

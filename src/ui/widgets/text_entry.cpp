#include "pearlwake/ui/widgets/text_entry.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "pearlwake/base/text.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {
namespace {

constexpr std::string_view screen_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:/'!?&+#@";
constexpr std::array<std::string_view, 4> screen_commands{"a/A", "SPC", "DEL", "OK"};
constexpr int case_key = screen_letters.size();
constexpr int space_key = case_key + 1;
constexpr int erase_key = case_key + 2;
constexpr int done_key = case_key + 3;
constexpr double entry_field_height = 44;
constexpr double gap_above_keys = 12;

struct KeyGrid {
    int columns;
    int rows;
    double row_height;
};

KeyGrid key_grid_in(double width) {
    return width < 380 ? KeyGrid{9, 6, 36} : KeyGrid{13, 4, 30};
}

// Of the cursor, or of what the key erases.
std::optional<LineEditor::Move> line_move_of(const platform::KeyEvent& key) {
    using enum LineEditor::Move;
    switch (key.key) {
        case SDL_SCANCODE_LEFT:
        case SDL_SCANCODE_BACKSPACE: return key.ctrl ? word_left : left;
        case SDL_SCANCODE_RIGHT:
        case SDL_SCANCODE_DELETE: return key.ctrl ? word_right : right;
        case SDL_SCANCODE_HOME: return start;
        case SDL_SCANCODE_END: return end;
        default: return std::nullopt;
    }
}

}  // namespace

TextEntry::TextEntry(Stage& stage, std::string_view text, std::size_t max_characters)
    : stage_(stage), line_(text, max_characters), screen_keys_(stage, done_key + 1) {
    screen_keys_.select(done_key);
}

// A pad has no cursor keys, so for it the offered text loses a letter at a time.
void TextEntry::erase_last() {
    line_.move_to(line_.cursor());
    line_.erase(LineEditor::Move::left);
}

void TextEntry::press_key(const platform::KeyEvent& key) {
    had_fresh_key_ = had_fresh_key_ || (key.down && !key.repeat);
    key_is_stale_ = key.repeat && !had_fresh_key_;
    if (!key.down || key_is_stale_) return;
    screen_keys_.select(done_key);
    use_clipboard(key);
    const auto move = line_move_of(key);
    if (!move || (key.shift && key.key == SDL_SCANCODE_DELETE)) return;
    const bool erases = key.key == SDL_SCANCODE_BACKSPACE || key.key == SDL_SCANCODE_DELETE;
    erases ? line_.erase(*move) : line_.move(*move, key.shift);
}

void TextEntry::use_clipboard(const platform::KeyEvent& key) {
    // Windows reports AltGr, which types, as Ctrl with Alt.
    const char shortcut = key.ctrl && !key.alt ? key.letter : '\0';
    const bool cuts = shortcut == 'x' || (key.shift && key.key == SDL_SCANCODE_DELETE);
    const bool copies = shortcut == 'c' || (key.ctrl && key.key == SDL_SCANCODE_INSERT);
    if (shortcut == 'a') line_.select_all();
    if (shortcut == 'v' || (key.shift && key.key == SDL_SCANCODE_INSERT)) {
        line_.insert(trim(stage_.window.clipboard()));
    } else if ((cuts || copies) && !line_.selection().empty()) {
        stage_.window.set_clipboard(to_utf8(line_.selection()));
        if (cuts) line_.erase(LineEditor::Move::left);
    }
}

void TextEntry::point_at(double x) {
    const auto nearest = std::ranges::min_element(gaps_, {}, [x](double gap) { return std::abs(gap - x); });
    line_.move_to(first_shown_ + (nearest - gaps_.begin()));
}

std::string TextEntry::screen_key_label(int index) const {
    if (index >= case_key) return std::string(screen_commands[index - case_key]);
    const char letter = screen_letters[index];
    return {lower_case_ && letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter};
}

TextEntry::Result TextEntry::press_screen_key() {
    switch (const int index = screen_keys_.selected()) {
        case done_key: return Result::done;
        case case_key: lower_case_ = !lower_case_; break;
        case space_key: line_.insert(" "); break;
        case erase_key: erase_last(); break;
        default: line_.insert(screen_key_label(index));
    }
    return Result::editing;
}

TextEntry::Result TextEntry::handle(const UserInput& input) {
    // While an input method composes, even Enter and Escape are its own.
    if (!composing_.empty() && input.as<platform::KeyEvent>() != nullptr) return Result::editing;
    if (input.interrupts()) composing_.clear();
    if (input.action == Action::back) return Result::cancelled;
    const bool from_pad = stage_.controls.device() == Device::pad;
    if (input.pressed(platform::PadButton::start) || (input.action == Action::confirm && !from_pad)) {
        stage_.sound.play(view::Sound::menu_confirm);
        return Result::done;
    }

    if (const auto* typed = input.as<platform::TextEvent>()) {
        composing_.clear();
        if (!key_is_stale_) line_.insert(typed->text);
    } else if (const auto* composed = input.as<platform::CompositionEvent>()) {
        composing_ = to_code_points(composed->text);
    } else if (const auto* key = input.as<platform::KeyEvent>()) {
        press_key(*key);
    } else if (input.clicked() && field_.contains(input.pointer)) {
        point_at(input.pointer.x);
    } else if (input.action == Action::secondary) {
        erase_last();
    } else if (input.action == Action::tertiary) {
        lower_case_ = !lower_case_;
    } else if (screen_keys_.handle(input) == List::Result::chosen) {
        return press_screen_key();
    }
    return Result::editing;
}

void TextEntry::draw_field(view::Canvas& canvas, view::Box box) {
    const view::Palette& colours = canvas.colours();
    canvas.fill(box, colours.background, 6);
    canvas.outline(box, colours.accent, 2, 6);

    field_ = box;
    const view::Box room = box.inset(14, 10);
    const bool is_short = static_cast<double>(line_.max_characters()) * 16 <= room.width;
    const view::TextStyle style = is_short ? heading_text(16, colours.text) : body_text(16, colours.text);

    // What is being composed shows in the selection's place.
    std::u32string letters(line_.letters());
    const std::size_t marked = line_.selection_start();
    if (!composing_.empty()) letters.replace(marked, line_.selection().size(), composing_);
    const std::size_t marked_end = marked + (composing_.empty() ? line_.selection().size() : composing_.size());
    const std::size_t cursor = composing_.empty() ? line_.cursor() : marked_end;
    const auto width_between = [&](std::size_t first, std::size_t end) {
        return canvas.text_width(to_utf8(std::u32string_view(letters).substr(first, end - first)), style);
    };

    // A long text scrolls to keep the cursor in view.
    first_shown_ = std::min(first_shown_, cursor);
    while (first_shown_ > 0 && width_between(first_shown_ - 1, letters.size()) <= room.width) --first_shown_;
    while (width_between(first_shown_, cursor) > room.width) ++first_shown_;
    std::size_t end = letters.size();
    while (width_between(first_shown_, end) > room.width) --end;
    const view::Box line = room.centred(width_between(first_shown_, end), room.height);
    gaps_.clear();
    for (std::size_t place = first_shown_; place <= end; ++place) {
        gaps_.push_back(line.x + width_between(first_shown_, place));
    }
    const auto gap_at = [&](std::size_t place) { return gaps_[std::clamp(place, first_shown_, end) - first_shown_]; };

    view::Box mark{gap_at(marked), line.y, gap_at(marked_end) - gap_at(marked), line.height};
    composing_.empty() ? canvas.fill(mark, colours.selection) : canvas.fill(mark.cut_bottom(1.5), colours.text);
    canvas.text(to_utf8(letters.substr(first_shown_, end - first_shown_)),
                {line.x, line.y, line.width + 2, line.height}, style);
    canvas.fill({gap_at(cursor) - 1.5, line.y, 1.5, line.height}, colours.accent);
    stage_.window.set_text_area(canvas.to_pixels({gap_at(marked), box.y, 2, box.height}));
}

double TextEntry::height_in(double width) {
    const KeyGrid grid = key_grid_in(width);
    return entry_field_height + gap_above_keys + (grid.rows * grid.row_height);
}

void TextEntry::draw(view::Canvas& canvas, view::Box box) {
    box = box.centred(std::min(box.width, 480.0), box.height);
    draw_field(canvas, box.cut_top(entry_field_height));
    box.cut_top(gap_above_keys);
    const auto draw_key = [&](int index, view::Box place, bool selected) {
        const view::Palette& colours = canvas.colours();
        const view::Rgba plain = index < case_key ? colours.dim_text : colours.info;
        const view::Font font = index < case_key ? view::Font::heading : view::Font::body;
        const view::Rgba cap = index < case_key ? colours.background.faded(0.5) : colours.selection;
        if (!selected) canvas.fill(place.inset(1), cap, 4);
        canvas.text(screen_key_label(index), place, {font, 12, selected ? colours.accent : plain, view::Align::centre});
    };
    const KeyGrid grid = key_grid_in(box.width);
    const double row_height = std::min(grid.row_height, box.height / grid.rows);
    screen_keys_.draw(canvas, box.cut_top(grid.rows * row_height), row_height, draw_key, grid.columns);
}

void TextEntry::draw_hints(view::Box box, std::string_view cancel_text) const {
    ui::draw_hints(stage_, box,
                   {{.text = "Type", .button = "A"},
                    {.text = "Erase", .button = "X"},
                    {Action::confirm, "Done", "Enter", "Start"},
                    {Action::back, cancel_text}});
}

}  // namespace pearlwake::ui

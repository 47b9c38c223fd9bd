#include "pearlwake/scenes/widgets/text_entry.hpp"

#include <SDL_clipboard.h>

#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::string_view screen_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:/'!?&+#@";
constexpr std::array<std::string_view, 4> screen_commands{"a/A", "SPC", "DEL", "OK"};
constexpr int case_key = screen_letters.size();
constexpr int space_key = case_key + 1;
constexpr int erase_key = case_key + 2;
constexpr int done_key = case_key + 3;
constexpr int screen_key_columns = 13;

std::u32string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return to_code_points(trim(text.get()));
}

}  // namespace

TextEntry::TextEntry(Context& context, std::string_view text, std::size_t max_characters)
    : context_(context),
      text_(to_code_points(printable(text)).substr(0, max_characters)),
      max_characters_(max_characters),
      screen_keys_(context, done_key + 1) {
    screen_keys_.select(done_key);
}

std::string TextEntry::text() const {
    return std::string(trim(to_utf8(text_)));
}

void TextEntry::type(std::u32string_view letters) {
    if (std::exchange(untouched_, false)) text_.clear();
    for (const char32_t letter : letters) {
        if (!is_control(letter) && text_.size() < max_characters_) text_ += letter;
    }
}

void TextEntry::erase() {
    untouched_ = false;
    if (!text_.empty()) text_.pop_back();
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
        case space_key: type(U" "); break;
        case erase_key: erase(); break;
        default: type(to_code_points(screen_key_label(index)));
    }
    return Result::editing;
}

TextEntry::Result TextEntry::handle(const UserInput& input) {
    if (input.action == Action::back) return Result::cancelled;
    const bool from_pad = context_.controls.device() == Device::pad;
    if (input.pressed(platform::PadButton::start) || (input.action == Action::confirm && !from_pad)) {
        context_.sound.play(view::Sound::menu_confirm);
        return Result::done;
    }

    if (const auto* typed = input.as<platform::TextEvent>()) {
        if (!key_is_stale_) type(to_code_points(typed->text));
    } else if (const auto* key = input.as<platform::KeyEvent>()) {
        if (!key->down) return Result::editing;
        key_is_stale_ = key->repeat && untouched_;
        screen_keys_.select(done_key);
        if (key->key == SDL_SCANCODE_BACKSPACE && !key_is_stale_) erase();
        if (key->key == SDL_SCANCODE_END || key->key == SDL_SCANCODE_RIGHT) untouched_ = untouched_ && key->repeat;
        if (key->ctrl && key->letter == 'v') type(clipboard_text());
    } else if (input.action == Action::secondary) {
        erase();
    } else if (input.action == Action::tertiary) {
        lower_case_ = !lower_case_;
    } else if (screen_keys_.handle(input) == List::Result::chosen) {
        return press_screen_key();
    }
    return Result::editing;
}

void TextEntry::draw_field(view::Canvas& canvas, view::Box box) const {
    const view::Palette& colours = canvas.colours();
    canvas.fill(box, colours.background, 6);
    canvas.outline(box, colours.accent, 2, 6);

    // A long text shows its end, where the typing is.
    const view::Box room = box.inset(14, 10);
    const bool is_short = static_cast<double>(max_characters_) * 16 <= room.width;
    const view::TextStyle style = is_short ? heading_text(16, colours.text) : body_text(16, colours.text);
    std::u32string_view shown = text_;
    while (!shown.empty() && canvas.text_width(to_utf8(shown), style) > room.width) shown.remove_prefix(1);
    const std::string text = to_utf8(shown);
    const view::Box line = room.centred(canvas.text_width(text, style), room.height);
    if (untouched_ && !text.empty()) canvas.fill(line.inset(-3, 0), colours.selection, 3);
    canvas.text(text, {line.x, line.y, line.width + 2, line.height}, style);
    canvas.fill({line.right() + 3, line.y + 2, 2, line.height - 4}, colours.accent);
}

void TextEntry::draw(view::Canvas& canvas, view::Box box) {
    box = box.centred(std::min(box.width, 480.0), box.height);
    draw_field(canvas, box.cut_top(44));
    box.cut_top(12);
    const auto draw_key = [&](int index, view::Box place, bool selected) {
        const view::Palette& colours = canvas.colours();
        const view::Rgba plain = index < case_key ? colours.dim_text : colours.info;
        const double size = index < case_key || index == done_key ? 12 : 8;
        canvas.text(screen_key_label(index), place,
                    heading_text(size, selected ? colours.accent : plain, view::Align::centre));
    };
    screen_keys_.draw(canvas, box.cut_top(120), 30, draw_key, screen_key_columns);
}

void TextEntry::draw_hints(view::Box box, std::string_view cancel_text) const {
    scenes::draw_hints(context_, box,
                       {{.text = "Type", .button = "A"},
                        {.text = "Erase", .button = "X"},
                        {Action::confirm, "Done", "Enter", "Start"},
                        {Action::back, cancel_text}});
}

}  // namespace pearlwake::scenes

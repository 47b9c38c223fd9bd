// One line of text, typed or picked from keys on the screen. Its scene must be Manner::typing.
#pragma once

#include "pearlwake/scenes/widgets/list.hpp"

namespace pearlwake::scenes {

class TextEntry {
public:
    enum class Result : std::uint8_t { editing, done, cancelled };
    static constexpr double height = 176;

    // The first letter typed replaces `text`.
    TextEntry(Context& context, std::string_view text, std::size_t max_characters);

    // Without spaces at its ends.
    [[nodiscard]] std::string text() const;

    Result handle(const UserInput& input);
    void draw(view::Canvas& canvas, view::Box box);
    void draw_hints(view::Box box, std::string_view cancel_text) const;

private:
    void type(std::u32string_view letters);
    void erase();
    Result press_screen_key();
    [[nodiscard]] std::string screen_key_label(int index) const;
    void draw_field(view::Canvas& canvas, view::Box box) const;

    Context& context_;
    std::u32string text_;
    std::size_t max_characters_;
    bool untouched_ = true;
    bool key_is_stale_ = false;  // it has been held since before the entry opened
    bool lower_case_ = false;
    List screen_keys_;
};

}  // namespace pearlwake::scenes

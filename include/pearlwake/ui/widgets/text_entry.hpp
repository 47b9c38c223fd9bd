// One line of text, typed or picked from keys on the screen. Its scene must be Manner::typing.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/base/line_editor.hpp"
#include "pearlwake/ui/widgets/list.hpp"

namespace pearlwake::ui {

class TextEntry {
public:
    enum class Result : std::uint8_t { editing, done, cancelled };
    // What it needs in a box of this width. In a narrow one its keys take more rows.
    static double height_in(double width);

    // The first letter typed replaces `text`.
    TextEntry(Stage& stage, std::string_view text, std::size_t max_characters);

    // Without spaces at its ends.
    [[nodiscard]] std::string text() const { return line_.text(); }

    Result handle(const UserInput& input);
    void draw(view::Canvas& canvas, view::Box box);
    void draw_hints(view::Box box, std::string_view cancel_text) const;

private:
    void press_key(const platform::KeyEvent& key);
    void use_clipboard(const platform::KeyEvent& key);
    void point_at(double x);
    void erase_last();
    Result press_screen_key();
    [[nodiscard]] std::string screen_key_label(int index) const;
    void draw_field(view::Canvas& canvas, view::Box box);

    Stage& stage_;
    LineEditor line_;
    std::u32string composing_;  // in an input method
    view::Box field_;
    std::vector<double> gaps_;  // as last drawn: where the cursor would stand before each letter, and after the last
    std::size_t first_shown_ = 0;
    bool had_fresh_key_ = false;
    bool key_is_stale_ = false;  // it has been held since before the entry opened
    bool lower_case_ = false;
    List screen_keys_;
};

}  // namespace pearlwake::ui

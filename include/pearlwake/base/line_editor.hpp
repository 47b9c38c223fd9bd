// One line of text with a cursor and a selection, for the window's fields and the terminal's.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace pearlwake {

class LineEditor {
public:
    enum class Move : std::uint8_t { left, right, word_left, word_right, start, end };

    // All of `text` starts selected, so the first letter typed replaces it.
    LineEditor(std::string_view text, std::size_t max_characters);

    // Without spaces at its ends.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::u32string_view letters() const { return letters_; }
    [[nodiscard]] std::size_t max_characters() const { return max_characters_; }
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    [[nodiscard]] std::size_t selection_start() const { return std::min(cursor_, anchor_); }
    [[nodiscard]] std::u32string_view selection() const;

    // In place of the selection, as much as fits. Line breaks and tabs become spaces, and other controls are dropped.
    void insert(std::string_view text);
    // The selection, or else the letters that the move would pass.
    void erase(Move move);
    void move(Move move, bool selecting = false);
    void move_to(std::size_t place, bool selecting = false);
    void select_all();

private:
    [[nodiscard]] std::size_t target_of(Move move) const;
    void erase_selection();

    std::size_t max_characters_;
    std::u32string letters_;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0;  // the selection's other end
};

}  // namespace pearlwake

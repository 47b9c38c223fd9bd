#include "pearlwake/base/line_editor.hpp"

#include <utf8proc.h>

#include <vector>

#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

// Some systems paste an accent, or the parts of a Korean syllable, apart from the letter.
std::u32string with_accents_joined(const std::u32string& letters) {
    std::vector<utf8proc_int32_t> buffer(letters.begin(), letters.end());
    constexpr auto joining = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    const auto length = utf8proc_normalize_utf32(buffer.data(), std::ssize(buffer), joining);
    return length < 0 ? letters : std::u32string(buffer.begin(), buffer.begin() + length);
}

bool is_inside_letter(std::u32string_view letters, std::size_t place) {
    return place > 0 && place < letters.size() &&
           !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(letters[place - 1]),
                                    static_cast<utf8proc_int32_t>(letters[place]));
}

bool is_inside_word(std::u32string_view letters, std::size_t place) {
    return place > 0 && place < letters.size() && (!is_space(letters[place - 1]) || is_space(letters[place]));
}

}  // namespace

LineEditor::LineEditor(std::string_view text, std::size_t max_characters) : max_characters_(max_characters) {
    insert(text);
    select_all();
}

std::string LineEditor::text() const {
    return std::string(trim(to_utf8(letters_)));
}

std::u32string_view LineEditor::selection() const {
    return letters().substr(selection_start(), std::max(cursor_, anchor_) - selection_start());
}

void LineEditor::insert(std::string_view text) {
    std::u32string typed = to_code_points(text);
    std::ranges::replace_if(typed, [](char32_t letter) { return letter == '\n' || letter == '\t'; }, U' ');
    std::erase_if(typed, is_control);
    if (typed.empty()) return;
    erase_selection();
    typed = with_accents_joined(typed).substr(0, max_characters_ - letters_.size());
    letters_.insert(cursor_, typed);
    move_to(cursor_ + typed.size());
}

void LineEditor::erase(Move move) {
    if (selection().empty()) cursor_ = target_of(move);
    erase_selection();
}

void LineEditor::erase_selection() {
    letters_.erase(selection_start(), selection().size());
    move_to(selection_start());
}

void LineEditor::move(Move move, bool selecting) {
    const bool leaves_selection = !selecting && !selection().empty() && (move == Move::left || move == Move::right);
    if (!leaves_selection) return move_to(target_of(move), selecting);
    move_to(selection_start() + (move == Move::right ? selection().size() : 0));
}

void LineEditor::move_to(std::size_t place, bool selecting) {
    cursor_ = std::min(place, letters_.size());
    if (!selecting) anchor_ = cursor_;
}

void LineEditor::select_all() {
    anchor_ = 0;
    cursor_ = letters_.size();
}

std::size_t LineEditor::target_of(Move move) const {
    const bool leftwards = move == Move::left || move == Move::word_left || move == Move::start;
    const std::size_t edge = leftwards ? 0 : letters_.size();
    if (move == Move::start || move == Move::end || cursor_ == edge) return edge;
    const auto goes_on = move == Move::left || move == Move::right ? is_inside_letter : is_inside_word;
    std::size_t place = cursor_;
    do place = leftwards ? place - 1 : place + 1;
    while (goes_on(letters_, place));
    return place;
}

}  // namespace pearlwake

#include <algorithm>
#include <string>
#include <vector>

#include "pearlwake/base/line_editor.hpp"
#include "pearlwake/base/natural_order.hpp"
#include "support/catch.hpp"

namespace pearlwake {

TEST_CASE("names sort as people count, whatever their case and accents") {
    const std::vector<std::string> names{"2",      "10",      "Éclair",  "fog",      "level",
                                         "level1", "Level02", "level10", "level10b", "level99999999999999999999999",
                                         "Zoo"};
    std::vector<std::string> sorted(names.rbegin(), names.rend());
    std::ranges::sort(sorted, {}, natural_key);
    CHECK(sorted == names);
}

TEST_CASE("a line is edited at its cursor") {
    using enum LineEditor::Move;
    LineEditor line("big reef", 10);
    SECTION("typing replaces the offered text") {
        line.insert("a\tb\x1b");
        CHECK(line.text() == "a b");
    }
    SECTION("what does not fit is left out of the new text, not the old") {
        line.move(left);
        line.insert("大きな");
        CHECK(line.text() == "大きbig reef");
    }
    SECTION("by words, and never past its ends") {
        line.move(end);
        line.erase(right);
        line.erase(word_left);
        line.move(start);
        line.erase(left);
        line.move(right, true);
        line.insert("f");
        CHECK(line.text() == "fig");
    }
    SECTION("a letter and its accent are one") {
        line.insert("e\u0301q\u0301");
        line.erase(left);
        CHECK(line.text() == "\u00E9");
    }
}

}  // namespace pearlwake

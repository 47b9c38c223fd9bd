// Every creature, kind of item and touch, each with its picture and a few words.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "pearlwake/ui/widgets/list.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes::help {

struct GlossaryEntry {
    std::string_view title;
    std::string_view aside;
    std::string_view text;
    view::Rgba colour;
    std::function<void(view::Box)> draw_picture;
};

std::vector<GlossaryEntry> creature_entries(view::Canvas& canvas, bool hunter_marks);
std::vector<GlossaryEntry> item_entries(view::Canvas& canvas);
std::vector<GlossaryEntry> touch_entries(view::Canvas& canvas);

// In two columns, or in one in a narrow window. The list scrolls them if they do not fit.
void draw_glossary(view::Canvas& canvas, view::Box room, std::span<const GlossaryEntry> entries, ui::List& list);

}  // namespace pearlwake::scenes::help

// What the Scores, statistics and replay screens share.
#pragma once

#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/user_input.hpp"

namespace pearlwake::scenes {

void draw_arrow_button(Stage& stage, view::Box box, Direction way, Action action);

// A row that names one of several pages, between two arrows.
class Pager {
public:
    static constexpr double height = 46;

    Pager(Stage& stage, int count, int page) : stage_(stage), count_(count), page_(page) {}

    [[nodiscard]] int page() const { return page_; }
    // True if left or right turned the page.
    bool handle(const UserInput& input);
    void draw(view::Canvas& canvas, view::Box box, std::string_view title, std::string_view detail) const;

private:
    Stage& stage_;
    int count_;
    int page_;
};

// For a screen with no games to show.
void draw_nothing_yet(view::Canvas& canvas, view::Box room, std::string_view text);

// Writes it to the player's replays folder, and says where.
void export_with_toast(Stage& stage, const store::Folders& folders, const replay::Replay& replay);

}  // namespace pearlwake::scenes

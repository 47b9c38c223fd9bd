// The row of seats, in which each player joins by pressing a button.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes::together {

class Seating {
public:
    // Four seats, which anybody may take or leave.
    explicit Seating(ui::Stage& stage);
    // Those of a game that has begun: the computer keeps its own, and the others wait for people.
    Seating(ui::Stage& stage, const std::vector<bool>& computer_seats);

    // Takes so many seats: for the keyboard's halves, then pads, and the computer until more pads come.
    void fill(int players);
    void add_computer();
    void free_last();

    // True if somebody joined or left, which is all that this input does.
    bool handle(const ui::UserInput& input);
    [[nodiscard]] double height() const;
    void draw(view::Canvas& canvas, view::Box box) const;

    [[nodiscard]] ui::Party party() const;
    [[nodiscard]] bool is_full() const;
    // Whether a tap would take a seat.
    [[nodiscard]] bool awaits_finger() const;

private:
    using Place = std::optional<ui::Seat>;

    static constexpr double place_height = 132;

    [[nodiscard]] int columns() const;
    bool join(ui::Seat seat);
    bool leave(ui::Seat seat);
    void draw_place(view::Canvas& canvas, view::Box box, int player) const;

    ui::Stage& stage_;
    std::vector<Place> places_;
    bool is_fixed_ = false;
    int stand_ins_ = 0;  // computers of fill(), which give way to pads
};

}  // namespace pearlwake::scenes::together

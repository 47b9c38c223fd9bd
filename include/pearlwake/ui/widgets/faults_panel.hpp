// Faults as a compiler shows them: the place, the cause, and the line with a mark under the column. It scrolls.
#pragma once

#include <functional>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/ui/user_input.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::ui {

class FaultsPanel {
public:
    explicit FaultsPanel(Diagnostics faults = {}) : faults_(std::move(faults)) {}

    // Up, down and the wheel.
    void handle(const UserInput& input);
    // What it takes to show them all.
    [[nodiscard]] double height_in(view::Canvas& canvas, double width) const;
    void draw(view::Canvas& canvas, view::Box box) const;

private:
    Diagnostics faults_;
    int first_ = 0;
};

// Runs `action`, and returns the faults in the player's files or options that it throws, if any.
Diagnostics faults_of(const std::function<void()>& action);

}  // namespace pearlwake::ui

// The worst frames of the editor.
#include "bench/sitting.hpp"
#include "pearlwake/level/generate.hpp"

using namespace pearlwake;
using platform::MouseAction;
using platform::MouseButton;

namespace {

// The worst for the checks, which search it once for each set of keys and position of the switch.
std::string open_water_with_devices() {
    std::string text;
    for (int y = 0; y < max_maze_side; ++y) {
        std::string row = y == 1 ? "PhjkHJK!{.{}.}" : "";
        row.resize(max_maze_side, '.');
        text += row + '\n';
    }
    return text + "[settings]\n";
}

// Three strokes, with their ends, along a loop that lies inside any maze's picture.
void time_drags(bench::Sitting& sitting, MouseButton button) {
    constexpr int stroke_steps = 60;
    const auto swing = [](int value, int size) { return std::abs((value % (2 * size)) - size); };
    for (int step = 0; step < 3 * stroke_steps; ++step) {
        const MouseAction action = step % stroke_steps == 0                  ? MouseAction::press
                                   : step % stroke_steps == stroke_steps - 1 ? MouseAction::release
                                                                             : MouseAction::move;
        const platform::MouseEvent event{action, button, 900 + swing(step * 13, 500), 200 + swing(step * 7, 550)};
        sitting.time([&] { sitting.send(event); });
    }
}

void time_editor(const std::string& name, const std::string& maze, Executor executor = {}) {
    bench::Sitting sitting(maze);
    sitting.launch.executor = executor;
    sitting.start(scenes::ToEditor{sitting.maze});
    time_drags(sitting, MouseButton::left);
    sitting.report("pencil strokes, " + name, "Edit");
    sitting.press_ctrl('b');
    time_drags(sitting, MouseButton::left);
    sitting.report("dragging out blocks, " + name, "Edit");
    sitting.time([&] { sitting.send(platform::WheelEvent{.up = 3}); });
    time_drags(sitting, MouseButton::middle);
    sitting.report("zooming and scrolling, " + name, "Edit");
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    time_editor("35x19", generate_maze(9));
    time_editor("128x128", generate_maze(9, {.size = {max_maze_side, max_maze_side}}));
    time_editor("open 128x128 with keys and a switch", open_water_with_devices());
    time_editor("the same with no threads", open_water_with_devices(), Executor(Executor::Way::in_line));
}

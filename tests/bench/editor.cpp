// Whole frames of the editor and the Mazes screen, from the event to the pixels, at 1920x1080 with no GPU.
#include <SDL_stdinc.h>

#include "bench/timing.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/scenes/app.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using platform::MouseAction;
using platform::MouseButton;

namespace {

class Sitting {
public:
    Sitting(const Path& user, ui::Route first)
        : app_({.folders = {"data", "assets", user},
                .renderer = "software",
                .window_width = 1920,
                .window_height = 1080},
               std::move(first)) {}

    void frame() { app_.run_frame(now_ += std::chrono::microseconds(16'667)); }
    void send(platform::Event event) {
        app_.handle(std::move(event));
        frame();
    }
    // Round and round a loop that lies inside any maze's picture.
    void drag(MouseButton button, int step) {
        const auto swing = [](int value, int size) { return std::abs((value % (2 * size)) - size); };
        send(platform::MouseEvent{step == 0 ? MouseAction::press : MouseAction::move, button,
                                  900 + swing(step * 13, 500), 200 + swing(step * 7, 550)});
    }
    void release(MouseButton button) { send(platform::MouseEvent{MouseAction::release, button, 1000, 500}); }

private:
    scenes::App app_;
    platform::Clock::time_point now_ = platform::Clock::now();
};

void report(const std::string& name, bench::Milliseconds times) {
    bench::figure(fmt::format("{} (worst {:.1f} ms)", name, times.worst), times.median, "ms", "16 ms");
}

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

void time_editor(const Path& user, const std::string& maze_name, const std::string& maze) {
    const Path file = user / (maze_name + ".txt");
    write_atomically(file, maze);
    const std::string label = fmt::format("Editor, {}: ", maze_name);
    std::optional<Sitting> sitting;
    const auto open = [&] { sitting.emplace(user, scenes::ToEditor{file}).frame(); };
    bench::figure(label + "window and first frame", bench::time_runs(3, open).median, "ms");

    const auto time_drag = [&](const std::string& name, MouseButton button) {
        int step = 0;
        report(label + name, bench::time_runs(300, [&] { sitting->drag(button, step++); }));
        sitting->release(button);
    };
    time_drag("a frame of a pencil stroke", MouseButton::left);
    sitting->send(platform::KeyEvent{.key = SDL_SCANCODE_B, .ctrl = true, .letter = 'b'});
    time_drag("a frame of dragging out a block", MouseButton::left);
    sitting->send(platform::WheelEvent{.up = 3});
    time_drag("a frame of scrolling", MouseButton::middle);
}

void time_mazes_screen(const Path& user) {
    store::make_folder(user / "mazes");
    for (int seed = 0; seed < 200; ++seed) write_atomically(user / "mazes" / std::to_string(seed), generate_maze(seed));
    Sitting sitting(user, scenes::ToMazes{});
    bench::figure("Mazes screen, 200 files: first frame", bench::time_runs(1, [&] { sitting.frame(); }).median, "ms",
                  "50 ms");
    const auto next_row = [&] { sitting.send(platform::KeyEvent{.key = SDL_SCANCODE_DOWN}); };
    bench::figure("Mazes screen: a new row", bench::time_runs(30, next_row).median, "ms");
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const test::ScratchFolder user;
    time_editor(user.path(), "35x19", generate_maze(9));
    time_editor(user.path(), "128x128", generate_maze(9, {.size = {max_maze_side, max_maze_side}}));
    time_editor(user.path(), "128x128 with devices", open_water_with_devices());
    time_mazes_screen(user.path());
}

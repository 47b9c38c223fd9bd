// From the title into a game and back, and the start of its demo. `pearlwake`'s launch is timed by bench_window.py.
#include "bench/timing.hpp"
#include "scenes/visit.hpp"

int main() {
    using namespace pearlwake;
    scenes::Visit visit(read_text(test::test_maze_file));
    visit.launch.window_width = 896;
    visit.launch.window_height = 1100;
    visit.start();

    const auto time_once = [](std::string_view name, const auto& work) {
        bench::figure(name, bench::time_runs(1, work).worst, "ms", "50 ms");
    };
    time_once("Begin a game", [&] { visit.press(SDL_SCANCODE_RETURN); });
    visit.frames(10 * ticks_per_second);
    time_once("Pause", [&] { visit.press(SDL_SCANCODE_ESCAPE); });
    time_once("Back to the title", [&] { visit.choose(-1); });
    time_once("Begin the title's demo", [&] { visit.pass(std::chrono::minutes(1)); });
    bench::figure("The demo's slowest frame", bench::time_runs(300, [&] { visit.frames(); }).worst, "ms", "16 ms");
}

// Opening the title's own screens, and the start of its demo. `pacman`'s launch is timed by bench_window.py.
#include "bench/timing.hpp"
#include "scenes/visit.hpp"

int main() {
    using namespace pacman;
    scenes::Visit visit(read_text("data/level.txt"));
    visit.launch.window_width = 896;
    visit.launch.window_height = 1100;
    visit.start();

    const auto time_once = [](std::string_view name, const auto& work) {
        bench::figure(name, bench::time_runs(1, work).worst, "ms", "50 ms");
    };
    const auto time_row = [&](std::string_view name, int row) {
        const platform::Key away = row > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP;
        visit.start();
        visit.press(away, std::abs(row));
        time_once(name, [&] { visit.press(SDL_SCANCODE_RETURN); });
    };
    time_row("Open Practice", scenes::title_practice_row);
    time_row("Open Options", scenes::title_options_row);
    time_row("Open Help", scenes::title_options_row + 1);
    time_row("Begin a game", 0);
    visit.frames(10 * ticks_per_second);
    time_once("Pause", [&] { visit.press(SDL_SCANCODE_ESCAPE); });
    time_once("Back to the title", [&] { visit.choose(-1); });
    time_once("Begin the title's demo", [&] { visit.pass(std::chrono::minutes(1)); });
    bench::figure("The demo's slowest frame", bench::time_runs(300, [&] { visit.frames(); }).worst, "ms", "16 ms");
}

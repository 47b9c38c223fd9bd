// The worst frame of opening each screen and of leaving it. `pearlwake`'s launch is timed by bench_window.py.
#include "bench/sitting.hpp"
#include "pearlwake/level/generate.hpp"

using namespace pearlwake;

namespace {

void time_title_row(bench::Sitting& sitting, std::string_view row, const std::string& note = "") {
    sitting.start();
    sitting.select_on_title(row);
    sitting.time_press(SDL_SCANCODE_RETURN);
    if (sitting.scene() == "Title") throw std::runtime_error(fmt::format("{} did not open", row));
    sitting.report(fmt::format("opening {}{}", row, note), "");
}

void time_game(bench::Sitting& sitting, const std::string& note) {
    time_title_row(sitting, "Play", note);
    sitting.time_press(SDL_SCANCODE_ESCAPE);
    sitting.report("pausing" + note, "Paused");
    sitting.press(SDL_SCANCODE_UP);
    sitting.time_press(SDL_SCANCODE_RETURN);
    sitting.report("back to the title" + note, "Title");
    sitting.time([&] { sitting.pass(std::chrono::minutes(1)); });
    sitting.time_frames(5 * ticks_per_second);
    sitting.report("the title's demo" + note, "");
}

void time_mazes(bench::Sitting& sitting, const ReefPlan& plan, int files) {
    store::make_folder(sitting.user / "mazes");
    for (int seed = 0; seed < files; ++seed) {
        write_atomically(sitting.user / "mazes" / std::to_string(seed), generate_maze(seed, plan));
    }
    const std::string note = fmt::format(", with {} files of {}x{}", files, plan.size.width, plan.size.height);
    time_title_row(sitting, "Mazes", note);
    for (int row = 0; row < 6; ++row) sitting.time_press(SDL_SCANCODE_DOWN);
    sitting.report("scrolling Mazes" + note, "Mazes");
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    bench::Sitting usual(generate_maze(51));
    time_game(usual, "");
    for (const auto rows : {std::span<const std::string_view>(scenes::title_rows), {scenes::further_title_rows}}) {
        for (const std::string_view row : rows) {
            if (row != "More" && row != "Rules" && row != "Quit") time_title_row(usual, row);
        }
    }
    time_mazes(usual, {}, 200);

    const ReefPlan largest{.size = {max_maze_side, max_maze_side}};
    bench::Sitting large(generate_maze(52, largest));
    time_game(large, ", 128x128");
    for (const std::string_view row : {"Together", "Practice", "Editor"}) time_title_row(large, row, ", 128x128");
    time_mazes(large, largest, 12);
}

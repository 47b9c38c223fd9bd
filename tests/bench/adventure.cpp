// The Adventure's map and a level's intro, from the event to the pixels, at 1920x1080 with no GPU.
#include <SDL_stdinc.h>

#include "bench/timing.hpp"
#include "scenes/visit.hpp"

using namespace pearlwake;

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    scenes::Visit visit;
    visit.launch.renderer = "software";
    visit.launch.window_width = 1920;
    visit.launch.window_height = 1080;
    visit.start();
    visit.select_on_title("Adventure");
    const auto choose = [&] { visit.press(SDL_SCANCODE_RETURN); };
    const auto frame = [&] { visit.frames(); };
    bench::figure("Adventure: opening the map of twelve levels", bench::time_runs(1, choose).median, "ms");
    bench::figure("Adventure: opening a level's intro", bench::time_runs(1, choose).median, "ms");
    bench::figure("Adventure: a frame of the intro", bench::time_runs(300, frame).median, "ms", "16 ms");
}

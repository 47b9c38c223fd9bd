// The worst frames on the way from the title into an Adventure level.
#include "bench/sitting.hpp"

using namespace pearlwake;

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    bench::Sitting sitting(scenes::lonely_corridor);
    sitting.start();
    sitting.select_on_title("Adventure");
    sitting.time_press(SDL_SCANCODE_RETURN);
    sitting.report("opening the Adventure's map", "Adventure");
    sitting.time_press(SDL_SCANCODE_RETURN);
    sitting.time_frames(300);
    sitting.report("a level's intro", "Level intro");
    sitting.time_press(SDL_SCANCODE_RETURN);
    sitting.report("beginning the level", "Play");
}

// What a frame of play costs with no GPU: listing the picture, finding what changed, and painting that.
#include "bench/timing.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/platform/damage.hpp"
#include "support/games.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;

namespace {

// With hunters on pearls that are spread over the whole maze.
std::string crowded(std::string maze, int more_hunters) {
    for (std::size_t place = maze.size(); more_hunters > 0; --more_hunters) {
        place = maze.rfind(". . .", place - (maze.size() / 40));
        maze[place] = 'G';
    }
    return maze;
}

void time_frames(std::string_view name, const std::string& maze, platform::Size size, const std::string& rules = "") {
    test::SampleGame game(maze, test::rules_with("invincible = true\n" + rules, test::shipped_rules("reef")));
    game.size = size;
    game.start();
    platform::Frame shown;
    platform::Damage damage;
    view::Image screen(size);
    const auto frame = [&] {
        game.tick();
        for (const platform::Rect area : damage.between(shown, game.draw())) {
            platform::paint(game.canvas.frame(), screen.edit(), area);
        }
        shown = game.canvas.frame();
    };
    const std::string label =
        fmt::format("{}, {} hunters, {}x{}", name, game.world.hunter_count, size.width, size.height);
    bench::figure("First frame: " + label, bench::time_runs(1, frame).median, "ms");
    const auto times = bench::time_runs(900, frame);
    bench::figure("Frame: " + label, times.median, "ms", "16 ms");
    bench::figure("Worst frame: " + label, times.worst, "ms", "16 ms");
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    time_frames("35x19 maze", generate_maze(41), {1280, 800});
    time_frames("35x19 maze", generate_maze(41), {3840, 2160});
    time_frames("35x19 maze in the dark", generate_maze(41), {1920, 1080}, "sight = 5");
    time_frames("128x128 maze", crowded(generate_maze(42, {.size = {128, 128}}), max_hunters - 4), {1920, 1080});
}

#include <SDL_hints.h>
#ifdef PEARLWAKE_SANITIZED
#include <sanitizer/lsan_interface.h>
#endif

#include "pearlwake/platform/window.hpp"
#include "support/catch.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;

// SDL's offscreen driver gives a real OpenGL renderer with no display.
TEST_CASE("the GPU and software renderers give the same picture") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    Rules rules = classic_rules();
    rules.sight = 5;
    test::SampleGame game(test::sample_maze, rules);
    game.look.practice_overlay = true;
    {
#ifdef PEARLWAKE_SANITIZED
        // Mesa keeps memory in globals, which look leaked once SDL has unloaded it.
        const __lsan::ScopedDisabler not_ours;
#endif
        platform::Window window({.size = game.size, .renderer = platform::Renderer::gpu});
        for (int frame = 0; frame < 6; ++frame) {
            for (int tick = 0; tick < 80; ++tick) game.tick();
            const platform::Frame& drawn = game.draw();
            // Each rounds a blend in its own way.
            CHECK(test::largest_difference(window.capture(drawn), platform::to_image(drawn)) <= 3);
        }
    }
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

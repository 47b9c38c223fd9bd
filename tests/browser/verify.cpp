// Plays each replay that it is given, and prints its verdict. `make check-web` runs this as WebAssembly.
#include <fmt/format.h>

#include <span>

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"

int main(int count, char** arguments) {
    using namespace pearlwake;
    for (const char* file : std::span(arguments, count).subspan(1)) {
        const replay::Replay game = replay::load_replay(file);
        const auto verdict = replay::verify(game, replay::arena_of(game, file));
        fmt::print("{} {} {}\n", verdict.valid(), verdict.world.score, verdict.world.now);
    }
}

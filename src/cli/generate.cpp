#include "pearlwake/level/generate.hpp"

#include <memory>
#include <random>

#include "pearlwake/cli/maze_commands.hpp"

namespace pearlwake::cli {
namespace {

struct GenerateOptions {
    std::optional<Seed> seed;
    MazeSize size;
    std::string output;
};

}  // namespace

Command generate_command() {
    const auto options = std::make_shared<GenerateOptions>();
    return {"generate",
            "Make a new reef",
            "pearlwake generate --seed 7 --size 41x23 -o seven.txt",
            {seed_option("The same seed and size give the same maze. Default: a random one", options->seed),
             size_option("--size", "In cells, from 19x19 to 128x128. Default: 35x19", least_generated_size.width,
                         max_maze_side, options->size.width, options->size.height),
             text_option("-o,--output", "FILE", "Where to write it. Default: standard output", options->output)},
            [options] {
                const Seed seed = options->seed ? *options->seed : std::random_device{}() % 1'000'000;
                write_result(options->output, generate_maze(seed, {.size = options->size}));
                return 0;
            }};
}

}  // namespace pearlwake::cli

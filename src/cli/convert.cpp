#include <fmt/format.h>

#include <memory>

#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/play/game_options.hpp"

namespace pearlwake::cli {
namespace {

struct ConvertOptions {
    std::string file;
    std::string format;
    std::string output;
};

int convert_level(const ConvertOptions& options) {
    const LevelReading reading = load_level(to_path(options.file), level_format_named(options.format));
    if (!reading.faults.empty()) fmt::print(stderr, "{}\n", describe(reading.diagnostics()));
    write_result(options.output, write_level(converted(reading)), options.file);
    return 0;
}

}  // namespace

Command convert_command() {
    const auto options = std::make_shared<ConvertOptions>();
    return {"convert",
            "Write a level of any format in the tile alphabet",
            "pearlwake convert mediumClassic.lay -o classic.txt",
            {text_option("LEVEL", "", "The level file", options->file).required(), play::format_option(options->format),
             text_option("-o,--output", "FILE", "Where to write it. Default: standard output", options->output)},
            [options] { return convert_level(*options); }};
}

}  // namespace pearlwake::cli

#include <fmt/format.h>

#include <memory>

#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::cli {
namespace {

struct RenderOptions {
    std::string file;
    std::string format;
    std::string output;
    std::string theme = "default";
};

int render_level(const RenderOptions& options) {
    refuse_to_overwrite(options.file, options.output);
    const LevelReading reading = load_level(to_path(options.file), level_format_named(options.format));
    const store::Folders folders = store::find_folders();
    const view::Theme theme = view::load_theme(folders.assets, folders.own_themes(), options.theme);
    if (has_errors(theme.faults)) throw InputError(theme.faults);
    for (const Diagnostics& warnings : {reading.diagnostics(), theme.faults}) {
        if (!warnings.empty()) fmt::print(stderr, "{}\n", describe(warnings));
    }
    platform::save_png(view::maze_picture(theme, reading.level), to_path(options.output));
    return 0;
}

}  // namespace

Command render_command() {
    const auto options = std::make_shared<RenderOptions>();
    return {"render",
            "Write a picture of a level",
            "pearlwake render data/level.txt -o maze.png",
            {text_option("LEVEL", "", "The level file", options->file).required(), play::format_option(options->format),
             text_option("-o,--output", "FILE.png", "Where to write it", options->output).required(),
             text_option("--theme", "NAME|DIR", "A theme's name or folder", options->theme)},
            [options] { return render_level(*options); }};
}

}  // namespace pearlwake::cli

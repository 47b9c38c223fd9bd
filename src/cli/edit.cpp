#include <memory>

#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/scenes/app.hpp"

namespace pearlwake::cli {

Command edit_command() {
    const auto launch = std::make_shared<scenes::Launch>();
    std::vector<Option> options = scenes::window_options(*launch);
    options.insert(options.begin(),
                   {text_option("LEVEL", "", "The level file, which may be a new one (default: data/level.txt)",
                                launch->game.maze_file),
                    play::format_option(launch->game.format)});
    return {"edit", "Draw a maze in the editor", "pearlwake edit my-maze.txt", std::move(options), [launch] {
                std::string& file = launch->game.maze_file;
                if (file.empty()) file = to_text(store::default_level(launch->folders));
                return scenes::App(*launch, scenes::ToEditor{to_path(file)}).run();
            }};
}

}  // namespace pearlwake::cli

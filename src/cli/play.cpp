#include <fmt/format.h>

#include <utility>

#include "pearlwake/cli/play_command.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/app.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::cli {
namespace {

// A mistyped name or option ends the program at once. Faults inside the maze are shown in the window as well, where
// they go away as the file is mended.
void check_named_files(const scenes::Launch& launch) {
    const play::GameOptions& options = launch.game;
    if (options.maze_file.empty() && options.rules.empty() && options.flags.empty()) return;
    std::optional<play::Maze> maze;
    try {
        maze = play::load_maze(options, launch.folders);
    } catch (const InputError& error) {
        std::error_code ignored;
        if (!options.maze_file.empty() && !std::filesystem::is_regular_file(to_path(options.maze_file), ignored)) throw;
        fmt::print(stderr, "{}\n", error.what());
        return;
    }
    play::prepare_game(*std::move(maze), options, launch.folders);
}

int open_pack_window(scenes::Launch launch, Seats seats) {
    if (seats.players > 1) throw UsageError("--players takes one maze, not a pack");
    const Path pack = to_path(std::exchange(launch.game.maze_file, {}));
    if (!launch.game.rules.empty() || !launch.game.flags.empty()) {
        throw UsageError("a pack plays under its own rules; to try others, give one of its mazes");
    }
    store::load_pack(pack);  // its faults end the program before a window opens
    return scenes::App(launch, scenes::ToPack{pack}).run();
}

int open_game_window(const scenes::Launch& launch, Seats seats) {
    play::check_seats(seats);
    if (store::looks_like_pack(to_path(launch.game.maze_file))) return open_pack_window(launch, seats);
    // A replay that is dropped on the program's icon arrives as its argument.
    if (const Path file = to_path(launch.game.maze_file); !file.empty() && replay::looks_like_replay(file)) {
        return scenes::App(launch, scenes::ToReplay{replay::load_replay(file), to_text(file)}).run();
    }
    check_named_files(launch);
    if (seats.players > 1) return scenes::App(launch, scenes::ToTogether{seats}).run();
    return scenes::App(launch, scenes::ToTitle{}).run();
}

}  // namespace

Command play_command() {
    auto launch = std::make_shared<scenes::Launch>();
    auto seats = std::make_shared<Seats>();
    std::vector<Option> options = play::game_options(launch->game);
    std::ranges::move(play::seat_options(*seats), std::back_inserter(options));
    std::ranges::move(scenes::window_options(*launch), std::back_inserter(options));
    return {"pearlwake", "Steer a small submarine through a reef. With no subcommand, the game opens in a window.",
            "pearlwake my-maze.txt --rules easy --player-lives 9", std::move(options),
            [launch, seats] { return open_game_window(*launch, *seats); }};
}

}  // namespace pearlwake::cli

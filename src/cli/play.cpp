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

// What the command line begins at once, in place of the title.
struct Start {
    bool dive = false;
    std::string agent;
    Seats seats;
};

int start_at_once(const scenes::Launch& launch, const Start& start) {
    const play::GameOptions& game = launch.game;
    if (start.seats.players > 1) {
        throw UsageError("--dive and --agent are for one player; a crew chooses the Dive under Together");
    }
    if (start.dive && (!game.maze_file.empty() || !game.rules.empty() || !game.flags.empty() || game.start_level > 1)) {
        throw UsageError("--dive has its own reefs and rules, so it takes no maze, rules or --start-level");
    }
    if (store::looks_like_pack(to_path(game.maze_file))) throw UsageError("--agent plays one maze, not a pack");
    check_named_files(launch);
    const play::Mode mode = start.dive ? play::Mode(play::DiveRun{game.seed}) : play::SingleMaze{game};
    scenes::App app(launch, scenes::ToTitle{});
    app.open(scenes::ToPlay{.mode = mode, .agent = start.agent});
    return app.run();
}

int open_game_window(const scenes::Launch& launch, const Start& start) {
    const Seats seats = start.seats;
    play::check_seats(seats);
    if (start.dive || !start.agent.empty()) return start_at_once(launch, start);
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
    auto start = std::make_shared<Start>();
    std::vector<Option> options = play::game_options(launch->game);
    options.push_back(flag_option("--dive", "Begin a Dive: ten reefs, down to the boss", start->dive));
    options.push_back(text_option("--agent", "COMMAND", "Watch a program of your own play", start->agent));
    std::ranges::move(play::seat_options(start->seats), std::back_inserter(options));
    std::ranges::move(scenes::window_options(*launch), std::back_inserter(options));
    return {"pearlwake", "Steer a small submarine through a reef. With no subcommand, the game opens in a window.",
            "pearlwake my-maze.txt --rules easy --player-lives 9", std::move(options),
            [launch, start] { return open_game_window(*launch, *start); }};
}

}  // namespace pearlwake::cli

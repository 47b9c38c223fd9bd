#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "pearlwake/base/text.hpp"
#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/cli/replay_commands.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "pearlwake/stats/report.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::cli {
namespace {

struct StatsOptions {
    play::GameOptions game;
    std::string heatmap;
    bool json = false;
};

// Only asking creates no database.
store::MazeHistory own_history(const store::Folders& folders, const Level& level) {
    std::error_code unreadable;
    if (!std::filesystem::exists(store::Games::file_in(folders), unreadable) && !unreadable) return {};
    store::Games games(folders);
    store::MazeHistory history = games.history(replay::maze_key(level));
    for (const std::string& notice : games.database().take_notices()) fmt::print(stderr, "{}\n", printable(notice));
    return history;
}

// The worst first.
std::vector<Cell> deadly_cells(const Grid<int>& deaths) {
    std::vector<Cell> cells;
    for (const Cell cell : deaths.cells()) {
        if (deaths[cell] > 0) cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, std::greater{}, [&deaths](Cell cell) { return deaths[cell]; });
    return cells;
}

std::string history_text(const Level& level, const store::MazeHistory& history, const stats::Tally& tally) {
    std::string text = stats::report_line("Maze", printable(level.name));
    if (tally.games == 0) return text + stats::report_line("Games", "0 (an edited maze starts afresh)");
    text += stats::report(tally);

    constexpr std::size_t most_cells = 3;
    std::vector<std::string> places;
    for (const Cell cell : deadly_cells(tally.deaths_at)) {
        if (places.size() == most_cells) break;
        places.push_back(fmt::format("column {}, row {} ({})", cell.x + 1, cell.y + 1, tally.deaths_at[cell]));
    }
    if (!places.empty()) text += stats::report_line("Deadliest", fmt::format("{}", fmt::join(places, "; ")));

    constexpr std::size_t most_runs = 8;
    for (const scenes::ScoreSeries& series : scenes::score_series(history)) {
        text += stats::report_line("Over time", fmt::format("{}  ({})", fmt::join(series.trend(most_runs), " "),
                                                            printable(series.rules_name)));
    }
    return text;
}

std::string history_json(const Level& level, const store::MazeHistory& history, const stats::Tally& tally) {
    using Json = nlohmann::ordered_json;
    Json cells = Json::array();
    for (const Cell cell : deadly_cells(tally.deaths_at)) {
        cells.push_back({{"column", cell.x + 1}, {"row", cell.y + 1}, {"deaths", tally.deaths_at[cell]}});
    }
    Json scores = Json::array();
    for (const auto& game : history.results) {
        scores.push_back(
            {{"time", game.played_at}, {"score", game.score}, {"rules", history.rules_names.at(game.rules)}});
    }
    Json json = stats::report_json(tally);
    json["maze"] = level.name;
    json["death_cells"] = std::move(cells);
    json["scores"] = std::move(scores);
    return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + "\n";
}

int run_stats(const StatsOptions& options) {
    const store::Folders folders = store::find_folders();
    const play::Maze maze = play::load_maze(options.game, folders);
    refuse_to_overwrite(to_text(maze.file), options.heatmap);
    const store::MazeHistory history = own_history(folders, maze.level);
    const stats::Tally tally = scenes::tally_of(history, maze.level);
    write_result("", (options.json ? history_json : history_text)(maze.level, history, tally));
    if (!options.heatmap.empty()) {
        platform::save_png(view::heat_map_picture(view::load_theme(folders.assets), maze.level, tally.deaths_at),
                           to_path(options.heatmap));
    }
    return 0;
}

}  // namespace

Command stats_command() {
    const auto chosen = std::make_shared<StatsOptions>();
    return {"stats",
            "Sum up your own games on a maze",
            "pearlwake stats data/level.txt --heatmap deaths.png",
            {text_option("LEVEL", "", "The maze's file (default: data/level.txt)", chosen->game.maze_file),
             play::format_option(chosen->game.format),
             text_option("--heatmap", "FILE.png", "Draw where the deaths happened", chosen->heatmap),
             flag_option("--json", "Print the figures as JSON", chosen->json)},
            [chosen] { return run_stats(*chosen); }};
}

}  // namespace pearlwake::cli

#include "pearlwake/scenes/replays/history.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <ctime>

namespace pearlwake::scenes {

stats::Tally tally_of(const store::MazeHistory& history, const Level& level) {
    stats::Tally tally(level.tiles.width(), level.tiles.height());
    for (const store::Death& death : history.deaths) tally.add_death(death.cell, death.killer);
    for (const auto& game : history.results)
        tally.add_game(game.score, game.ticks_played, game.cleared, game.ended_alive);
    return tally;
}

std::vector<Score> ScoreSeries::trend(std::size_t most) const {
    std::vector<Score> means(std::min(games.size(), most));
    for (std::size_t run = 0; run < means.size(); ++run) {
        const std::size_t first = run * games.size() / means.size();
        const std::size_t end = (run + 1) * games.size() / means.size();
        for (std::size_t game = first; game < end; ++game) means[run] += games[game].score;
        means[run] /= static_cast<Score>(end - first);
    }
    return means;
}

std::vector<ScoreSeries> score_series(const store::MazeHistory& history) {
    std::vector<ScoreSeries> all;
    std::map<replay::Key, std::size_t> places;
    for (auto game = history.results.rbegin(); game != history.results.rend(); ++game) {
        const auto [place, is_new] = places.try_emplace(game->rules, all.size());
        if (is_new) all.push_back({history.rules_names.at(game->rules)});
        all[place->second].games.push_back(*game);
    }
    for (ScoreSeries& series : all) std::ranges::reverse(series.games);
    return all;
}

std::string describe_player(const replay::Replay& game) {
    const replay::Assists& assists = game.setup.assists;
    std::string text = game.setup.player;
    if (assists.practice) text += ", in practice";
    if (assists.speed_percent < 100) text += fmt::format(", at {}% speed", assists.speed_percent);
    return std::ranges::any_of(game.inputs, &Input::escape) ? text + ", with the escape cheat" : text;
}

std::string date_text(std::int64_t seconds_since_1970) {
    const std::time_t time = seconds_since_1970;
    const std::tm* day = std::localtime(&time);
    return day == nullptr ? "" : fmt::format("{}-{:02}-{:02}", day->tm_year + 1900, day->tm_mon + 1, day->tm_mday);
}

std::string clock_text(Ticks ticks) {
    const int seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace pearlwake::scenes

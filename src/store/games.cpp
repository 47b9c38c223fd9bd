#include "pearlwake/store/games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game_rows.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/replay/replay_file.hpp"

namespace pearlwake::store {
namespace {

template <class... Values>
std::vector<GameSummary> select_games(PlayerDatabase& player, std::string_view clauses, const Values&... values) {
    const std::string sql = fmt::format("SELECT {} FROM games {}", summary_columns, clauses);
    return player.read([&](Database& database) {
        std::vector<GameSummary> games;
        for (Rows rows = database.query(sql, values...); rows.next();) games.push_back(read_summary(rows));
        return games;
    });
}

// Empty if there is none. A replay that is not on its way to the file is in the file's own table.
std::string replay_text(Database& database, GameId game) {
    Rows rows = database.query("SELECT json FROM games JOIN replays ON game = number WHERE id = ?", game);
    if (rows.next()) return rows.text(0);
    if (database.integer("SELECT count(*) FROM pragma_table_list WHERE schema = 'file' AND name = 'replays'") == 0)
        return {};
    Rows written = database.query("SELECT json FROM file.games JOIN file.replays ON game = number WHERE id = ?", game);
    return written.next() ? written.text(0) : "";
}

Death read_death(const Rows& rows) {
    return {{static_cast<int>(rows.integer(0)), static_cast<int>(rows.integer(1))}, species_named(rows.text(2))};
}

std::string help_had_in(const GameSummary& game) {
    switch (game.standing) {
        case Standing::practice: return "practice";
        case Standing::cheated: return "cheat";
        case Standing::computer: return "computer";
        case Standing::ranked: break;
    }
    return game.speed_percent < 100 ? fmt::format("{}% speed", game.speed_percent) : "";
}

}  // namespace

Table table_of(const Level& level, const Rules& rules, int start_level, Seats seats) {
    return {replay::maze_key(level), replay::rules_key(rules), start_level, seats};
}

std::string label_of(Seats seats) {
    return seats.players > 1 ? fmt::format("{} for {}", seats.rules().title, seats.players) : "";
}

std::string label_of(const GameSummary& game) {
    const std::string seats = label_of(game.table.seats);
    const std::string help = help_had_in(game);
    return seats + (seats.empty() || help.empty() ? "" : ", ") + help;
}

Games::Games(const Path& file, const Path& spare_folder, Executor executor)
    : database_(file, spare_folder, games_schema(), executor) {}

void Games::save(StoredGame game, std::optional<GameSummary> continued) {
    // A later save makes this one needless, unless it also replaces a game.
    const auto key = continued ? std::nullopt : std::optional(game.summary.id);
    auto change = [game = std::move(game), continued = std::move(continued)](Database& database) {
        write_game(database, game);
        if (continued) note_continued(database, continued->id, continued->ticks_played);
    };
    database_.write(std::move(change), key);
}

void Games::give_up(GameId game) {
    database_.write(
        [game](Database& database) { database.run("UPDATE games SET can_continue = 0 WHERE id = ?", game); });
}

void Games::set_name(GameId game, std::string_view name) {
    const std::string kept = printable(to_utf8(to_code_points(trim(name)).substr(0, max_name_characters)));
    database_.write(
        [game, kept](Database& database) { database.run("UPDATE games SET name = ? WHERE id = ?", kept, game); });
}

std::vector<GameSummary> Games::top(const Table& table, int count) {
    return select_games(
        database_,
        "WHERE standing = 0 AND maze = ? AND rules = ? AND start_level = ? AND players = ? AND contest = ? "
        "ORDER BY score DESC, number LIMIT ?",
        table.maze, table.rules, table.start_level, table.seats.players, static_cast<int>(table.seats.contest), count);
}

Best Games::best(const Table& table) {
    const auto first = top(table, 1);
    return first.empty() ? Best{} : Best{first.front().score, first.front().speed_percent};
}

std::vector<GameSummary> Games::all() {
    return select_games(database_, "ORDER BY number DESC");
}

std::vector<TableSummary> Games::tables(Counting counting) {
    std::vector<TableSummary> tables;
    const std::string latest_of_each = fmt::format(
        "WHERE number IN (SELECT max(number) FROM games WHERE {} GROUP BY maze, rules, start_level, players, contest) "
        "ORDER BY number DESC",
        counting == Counting::ranked ? "standing = 0" : "standing IN (0, 2) AND players = 1");
    for (const GameSummary& game : select_games(database_, latest_of_each)) {
        tables.push_back({game.table, game.maze_name, game.rules_name, game.id, game.origin});
    }
    // A crew brings more hunters, which makes its maze another.
    std::map<std::pair<std::string_view, std::string>, replay::Key> latest_by_name;
    for (TableSummary& one : tables) {
        const std::pair<std::string_view, std::string> name{one.maze_name, label_of(one.table.seats)};
        one.is_superseded = latest_by_name.emplace(name, one.table.maze).first->second != one.table.maze;
    }
    return tables;
}

MazeHistory Games::history(replay::Key maze) {
    return database_.read([&](Database& database) {
        MazeHistory history;
        Rows games = database.query(
            "SELECT played_at, score, ticks_played, levels_cleared, ended_alive, standing, rules, rules_name "
            "FROM games WHERE maze = ? AND players = 1 ORDER BY number",
            maze);
        while (games.next()) {
            if (!counts_in_history(static_cast<Standing>(games.integer(5)))) continue;
            history.results.push_back({games.integer(0), games.integer(1), games.small_integer(2), games.integer(3) > 0,
                                       games.integer(4) != 0, games.integer(6)});
            history.rules_names[games.integer(6)] = games.text(7);
        }
        Rows deaths = database.query("SELECT x, y, killer FROM deaths WHERE maze = ?", maze);
        while (deaths.next()) history.deaths.push_back(read_death(deaths));
        return history;
    });
}

std::vector<GameSummary> Games::games_to_continue() {
    return select_games(database_, "WHERE can_continue = 1 ORDER BY played_at DESC, number DESC");
}

std::string Games::last_name() {
    const auto games = select_games(database_, "WHERE name <> '' ORDER BY number DESC LIMIT 1");
    return games.empty() ? "" : games.front().name;
}

StoredGame Games::load(GameId game) {
    auto [stored, json] = database_.read([&](Database& database) -> std::pair<StoredGame, std::string> {
        Rows rows = database.query(fmt::format("SELECT {}, maze_file FROM games WHERE id = ?", summary_columns), game);
        if (!rows.next()) return {};
        return {{.summary = read_summary(rows), .maze_file = to_path(rows.text(summary_column_count))},
                replay_text(database, game)};
    });
    if (json.empty()) throw InputError("stored game", "it is no longer there");
    stored.replay = replay::read_replay(json, "stored game");
    return std::move(stored);
}

}  // namespace pearlwake::store

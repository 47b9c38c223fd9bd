#include "pearlwake/store/games.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

// A released migration never changes. `number` counts games in the order in which they were first saved.
// `standing` is a Standing: 0 ranked, 1 practice, 2 cheated, 3 computer. `killer` is a hunter's name, or empty.
constexpr std::string_view games_version_1 = R"sql(
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
    maze INTEGER NOT NULL, rules INTEGER NOT NULL, start_level INTEGER NOT NULL,
    maze_name TEXT NOT NULL, rules_name TEXT NOT NULL, name TEXT NOT NULL, played_at INTEGER NOT NULL,
    score INTEGER NOT NULL, level INTEGER NOT NULL, levels_cleared INTEGER NOT NULL, ticks_played INTEGER NOT NULL,
    ended_alive INTEGER NOT NULL, speed_percent INTEGER NOT NULL, standing INTEGER NOT NULL,
    can_continue INTEGER NOT NULL, origin TEXT NOT NULL, maze_file TEXT NOT NULL);
CREATE INDEX games_by_score ON games (maze, rules, start_level, score DESC) WHERE standing = 0;
CREATE INDEX games_to_continue ON games (origin) WHERE can_continue = 1;
CREATE INDEX games_with_names ON games (number) WHERE name <> '';
CREATE TABLE replays (game INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE deaths (
    maze INTEGER NOT NULL, game INTEGER NOT NULL, death INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, killer TEXT NOT NULL,
    PRIMARY KEY (maze, game, death)) WITHOUT ROWID
)sql";

constexpr std::string_view summary_columns =
    "id, maze, rules, start_level, maze_name, rules_name, name, played_at, score, level, levels_cleared, "
    "ticks_played, ended_alive, speed_percent, standing, can_continue";

int small_integer(const Rows& rows, int column) {
    return static_cast<int>(rows.integer(column));
}

GameSummary read_summary(const Rows& rows) {
    return {.id = rows.integer(0),
            .table = {rows.integer(1), rows.integer(2), small_integer(rows, 3)},
            .maze_name = rows.text(4),
            .rules_name = rows.text(5),
            .name = rows.text(6),
            .played_at = rows.integer(7),
            .score = rows.integer(8),
            .level = small_integer(rows, 9),
            .levels_cleared = small_integer(rows, 10),
            .ticks_played = small_integer(rows, 11),
            .ended_alive = rows.integer(12) != 0,
            .speed_percent = small_integer(rows, 13),
            .standing = static_cast<Standing>(rows.integer(14)),
            .can_continue = rows.integer(15) != 0};
}

template <class... Values>
std::vector<GameSummary> select_games(PlayerDatabase& player, std::string_view clauses, const Values&... values) {
    const std::string sql = fmt::format("SELECT {} FROM games {}", summary_columns, clauses);
    std::vector<GameSummary> games;
    player.read([&](Database& database) {
        for (Rows rows = database.query(sql, values...); rows.next();) games.push_back(read_summary(rows));
    });
    return games;
}

bool counts_in_history(Standing standing) {
    return standing == Standing::ranked || standing == Standing::cheated;
}

// Unless another copy of the game has played on with it meanwhile.
void remove_continued(Database& database, const GameSummary& game) {
    const auto number = database.integer(
        "SELECT number FROM games WHERE id = ? AND can_continue = 1 AND ticks_played = ?", game.id, game.ticks_played);
    database.run("DELETE FROM games WHERE number = ?", number);
    database.run("DELETE FROM replays WHERE game = ?", number);
    database.run("DELETE FROM deaths WHERE maze = ? AND game = ?", game.table.maze, number);
}

void write_game(Database& database, const StoredGame& stored) {
    const GameSummary& game = stored.summary;
    if (game.can_continue) database.run("UPDATE games SET can_continue = 0 WHERE can_continue = 1");
    database.run(fmt::format("INSERT INTO games ({}, origin, maze_file) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, "
                             "?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18) ON CONFLICT (id) DO UPDATE SET "
                             "played_at = ?8, score = ?9, level = ?10, levels_cleared = ?11, ticks_played = ?12, "
                             "ended_alive = ?13, speed_percent = ?14, standing = ?15, can_continue = ?16",
                             summary_columns),
                 game.id, game.table.maze, game.table.rules, game.table.start_level, game.maze_name, game.rules_name,
                 game.name, game.played_at, game.score, game.level, game.levels_cleared, game.ticks_played,
                 game.ended_alive, game.speed_percent, static_cast<int>(game.standing), game.can_continue,
                 stored.origin, to_text(stored.maze_file));
    const auto number = database.integer("SELECT number FROM games WHERE id = ?", game.id);
    database.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", number, replay::write_replay(stored.replay));

    if (!counts_in_history(game.standing)) return;
    int count = 0;
    for (const Death& death : stored.deaths) {
        database.run("INSERT OR IGNORE INTO deaths VALUES (?, ?, ?, ?, ?, ?)", game.table.maze, number, ++count,
                     death.cell.x, death.cell.y, death.killer ? hunter_names[index_of(*death.killer)] : "");
    }
}

Death read_death(const Rows& rows) {
    Death death{.cell = {small_integer(rows, 0), small_integer(rows, 1)}};
    const auto* const name = std::ranges::find(hunter_names, rows.text(2));
    if (name != hunter_names.end()) death.killer = static_cast<HunterKind>(name - hunter_names.begin());
    return death;
}

}  // namespace

Table table_of(const Level& level, const Rules& rules, int start_level) {
    return {replay::maze_key(level), replay::rules_key(rules), start_level};
}

std::string label_of(const GameSummary& game) {
    switch (game.standing) {
        case Standing::practice: return "practice";
        case Standing::cheated: return "cheat";
        case Standing::computer: return "computer";
        case Standing::ranked: break;
    }
    return game.speed_percent < 100 ? fmt::format("{}% speed", game.speed_percent) : "";
}

Games::Games(const Path& file) : database_(file, "Scores", migrations()) {}

std::vector<Migration> Games::migrations() {
    return {{games_version_1}, {.finish = upgrade_games}};
}

void Games::save(StoredGame game, std::optional<GameSummary> continued) {
    database_.write([game = std::move(game), continued = std::move(continued)](Database& database) {
        if (continued) remove_continued(database, *continued);
        write_game(database, game);
    });
}

void Games::set_name(GameId game, std::string_view name) {
    const std::string kept = printable(to_utf8(to_code_points(trim(name)).substr(0, max_name_characters)));
    database_.write(
        [game, kept](Database& database) { database.run("UPDATE games SET name = ? WHERE id = ?", kept, game); });
}

std::vector<GameSummary> Games::top(const Table& table, int count) {
    return select_games(database_,
                        "WHERE standing = 0 AND maze = ? AND rules = ? AND start_level = ? "
                        "ORDER BY score DESC, number LIMIT ?",
                        table.maze, table.rules, table.start_level, count);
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
    database_.read([&](Database& database) {
        Rows rows = database.query(
            fmt::format("SELECT maze, rules, start_level, maze_name, rules_name, id FROM games WHERE number IN "
                        "(SELECT max(number) FROM games WHERE {} GROUP BY maze, rules, start_level) "
                        "ORDER BY number DESC",
                        counting == Counting::ranked ? "standing = 0" : "standing IN (0, 2)"));
        while (rows.next()) {
            const Table table{rows.integer(0), rows.integer(1), small_integer(rows, 2)};
            tables.push_back({table, rows.text(3), rows.text(4), rows.integer(5)});
        }
    });
    std::map<std::string_view, replay::Key> latest_by_name;
    for (TableSummary& one : tables) {
        one.is_superseded = latest_by_name.emplace(one.maze_name, one.table.maze).first->second != one.table.maze;
    }
    return tables;
}

MazeHistory Games::history(replay::Key maze) {
    MazeHistory history;
    database_.read([&](Database& database) {
        Rows games = database.query(
            "SELECT played_at, score, ticks_played, levels_cleared, ended_alive, standing, rules, rules_name FROM "
            "games "
            "WHERE maze = ? ORDER BY number",
            maze);
        while (games.next()) {
            if (!counts_in_history(static_cast<Standing>(games.integer(5)))) continue;
            history.results.push_back({games.integer(0), games.integer(1), small_integer(games, 2),
                                       games.integer(3) > 0, games.integer(4) != 0, games.integer(6)});
            history.rules_names[games.integer(6)] = games.text(7);
        }
        Rows deaths = database.query("SELECT x, y, killer FROM deaths WHERE maze = ?", maze);
        while (deaths.next()) history.deaths.push_back(read_death(deaths));
    });
    return history;
}

std::optional<GameSummary> Games::game_to_continue() {
    const auto games = select_games(database_, "WHERE can_continue = 1");
    return games.empty() ? std::nullopt : std::optional(games.front());
}

std::string Games::last_name() {
    const auto games = select_games(database_, "WHERE name <> '' ORDER BY number DESC LIMIT 1");
    return games.empty() ? "" : games.front().name;
}

StoredGame Games::load(GameId game) {
    StoredGame stored;
    std::string json;
    database_.read([&](Database& database) {
        const std::string sql =
            fmt::format("SELECT {}, origin, maze_file, json FROM games JOIN replays ON game = number WHERE id = ?",
                        summary_columns);
        Rows rows = database.query(sql, game);
        if (!rows.next()) return;
        stored = {.summary = read_summary(rows), .origin = rows.text(16), .maze_file = to_path(rows.text(17))};
        json = rows.text(18);
    });
    if (json.empty()) throw InputError("stored game", "it is no longer there");
    stored.replay = replay::read_replay(json, "stored game");
    return stored;
}

}  // namespace pearlwake::store

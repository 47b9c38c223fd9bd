#include "game_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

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

// `mode` and `origin` are an Origin. `continued` lists the games that have gone on under another id, and from where.
constexpr std::string_view games_version_2 = R"sql(
ALTER TABLE games ADD mode INTEGER NOT NULL DEFAULT 0;
CREATE TABLE continued (id INTEGER PRIMARY KEY, ticks_played INTEGER NOT NULL) WITHOUT ROWID
)sql";

// `contest` is a Contest: 0 crew, 1 rivals, 2 hunt.
constexpr std::string_view games_version_3 = R"sql(
ALTER TABLE games ADD players INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD contest INTEGER NOT NULL DEFAULT 0
)sql";

Seats stored_seats(int players, int contest) {
    const int last_contest = static_cast<int>(all_contests.size()) - 1;
    return {std::clamp(players, 1, max_players), static_cast<Contest>(std::clamp(contest, 0, last_contest))};
}

std::int64_t number_of(Database& database, GameId game) {
    return database.integer("SELECT number FROM games WHERE id = ?", game);
}

// A name, once given, stays.
void write_summary(Database& database, const GameSummary& game, const std::string& maze_file) {
    database.run(fmt::format("INSERT INTO games ({}, maze_file) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, "
                             "?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21) "
                             "ON CONFLICT (id) DO UPDATE SET "
                             "played_at = ?8, score = ?9, level = ?10, levels_cleared = ?11, ticks_played = ?12, "
                             "ended_alive = ?13, speed_percent = ?14, standing = ?15, can_continue = ?16",
                             summary_columns),
                 game.id, game.table.maze, game.table.rules, game.table.start_level, game.maze_name, game.rules_name,
                 game.name, game.played_at, game.score, game.level, game.levels_cleared, game.ticks_played,
                 game.ended_alive, game.speed_percent, static_cast<int>(game.standing), game.can_continue,
                 static_cast<int>(game.origin.mode), game.origin.part, game.table.seats.players,
                 static_cast<int>(game.table.seats.contest), maze_file);
}

void remove_if_continued(Database& database, GameId game) {
    const auto number = database.integer(
        "SELECT number FROM games JOIN continued USING (id) "
        "WHERE id = ? AND can_continue = 1 AND games.ticks_played <= continued.ticks_played",
        game);
    if (number == 0) return;
    database.run("DELETE FROM deaths WHERE maze = (SELECT maze FROM games WHERE number = ?1) AND game = ?1", number);
    database.run("DELETE FROM replays WHERE game = ?", number);
    database.run("DELETE FROM games WHERE number = ?", number);
}

// Of two states of one game. Only in practice can time run back.
bool is_behind(const GameSummary& one, const GameSummary& other) {
    const auto progress = [](const GameSummary& game) {
        return std::tuple(game.standing == Standing::practice ? 0 : game.ticks_played, !game.can_continue,
                          game.played_at);
    };
    return progress(one) < progress(other);
}

bool has_later_state(Database& database, const GameSummary& game) {
    Rows own = database.query(fmt::format("SELECT {} FROM games WHERE id = ?", summary_columns), game.id);
    return own.next() && is_behind(game, read_summary(own));
}

// `from` may hold only some of a game's rows: those that changed.
void merge_games(Database& into, Database& from) {
    Rows games = from.query(fmt::format("SELECT {}, maze_file, number FROM games ORDER BY number", summary_columns));
    while (games.next()) {
        const GameSummary game = read_summary(games);
        const std::int64_t was = games.integer(summary_column_count + 1);
        const bool is_news = !has_later_state(into, game);
        if (is_news) write_summary(into, game, games.text(summary_column_count));
        const std::int64_t number = number_of(into, game.id);
        if (!game.name.empty()) into.run("UPDATE games SET name = ? WHERE number = ?", game.name, number);
        if (Rows replay = from.query("SELECT json FROM replays WHERE game = ?", was); is_news && replay.next()) {
            into.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", number, replay.text(0));
        }
        Rows deaths =
            from.query("SELECT death, x, y, killer FROM deaths WHERE maze = ? AND game = ?", game.table.maze, was);
        while (deaths.next()) {
            into.run("INSERT OR IGNORE INTO deaths VALUES (?, ?, ?, ?, ?, ?)", game.table.maze, number,
                     deaths.integer(0), deaths.integer(1), deaths.integer(2), deaths.text(3));
        }
        remove_if_continued(into, game.id);
    }
    for (Rows rows = from.query("SELECT id, ticks_played FROM continued"); rows.next();) {
        note_continued(into, rows.integer(0), rows.integer(1));
    }
}

}  // namespace

Schema games_schema() {
    return {"Scores", {{games_version_1}, {games_version_2, upgrade_games}, {games_version_3}}, merge_games, "replays"};
}

GameSummary read_summary(const Rows& rows) {
    return {.id = rows.integer(0),
            .table = {rows.integer(1), rows.integer(2), rows.small_integer(3),
                      stored_seats(rows.small_integer(18), rows.small_integer(19))},
            .maze_name = rows.text(4),
            .rules_name = rows.text(5),
            .name = rows.text(6),
            .played_at = rows.integer(7),
            .score = rows.integer(8),
            .level = rows.small_integer(9),
            .levels_cleared = rows.small_integer(10),
            .ticks_played = rows.small_integer(11),
            .ended_alive = rows.integer(12) != 0,
            .speed_percent = rows.small_integer(13),
            .standing = static_cast<Standing>(rows.integer(14)),
            .can_continue = rows.integer(15) != 0,
            .origin = {static_cast<ModeKind>(rows.integer(16)), rows.text(17)}};
}

void write_game(Database& database, const StoredGame& stored) {
    const GameSummary& game = stored.summary;
    write_summary(database, game, to_text(stored.maze_file));
    const std::int64_t number = number_of(database, game.id);
    database.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", number, replay::write_replay(stored.replay));
    int count = 0;
    for (const Death& death : stored.deaths) {
        if (!counts_in_history(game.standing) || game.table.seats.players > 1) break;
        database.run("INSERT OR IGNORE INTO deaths VALUES (?, ?, ?, ?, ?, ?)", game.table.maze, number, ++count,
                     death.cell.x, death.cell.y, death.killer ? species_names[index_of(*death.killer)] : "");
    }
    remove_if_continued(database, game.id);
}

void note_continued(Database& database, GameId game, std::int64_t ticks_played) {
    database.run(
        "INSERT INTO continued VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET ticks_played = max(ticks_played, ?2)",
        game, ticks_played);
    remove_if_continued(database, game);
}

}  // namespace pearlwake::store

#include "pearlwake/store/games.hpp"

#include <fstream>
#include <set>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

#include "pearlwake/replay/verify.hpp"
#include "store/stored_games.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pearlwake::store {
namespace {

using test::mentions;

std::string only_notice(Games& games) {
    games.database().flush();
    const auto notices = games.database().take_notices();
    REQUIRE(notices.size() == 1);
    return notices.front();
}

}  // namespace

TEST_CASE("scores are kept apart by maze, rules and standing, and are there on the next launch") {
    const test::ScratchFolder folder;
    const Path file = folder / "new folder" / to_path("игры.sqlite");
    {
        Games games(file);
        games.save(game_scoring(1, 50));
        games.save(game_scoring(1, 500));
        games.save(game_scoring(2, 700));
        games.save(game_scoring(3, 500));
        games.save(game_scoring(4, 9000, Standing::practice));
        games.save(game_scoring(5, 9000, Standing::cheated));
        games.save(game_scoring(6, 9000, Standing::ranked, {1, 99}));
        games.save(game_scoring(7, 9000, Standing::ranked, {2, 0}));
        games.set_name(2, " Zoë'); DROP TABLE games; ");
    }
    Games games(file);
    CHECK(ids_of(games.top({1, 0})) == std::vector<GameId>{2, 1, 3});
    CHECK(games.best({1, 0}).score == 700);
    CHECK(games.best({1, 0, 5}).score == 0);
    CHECK(games.last_name() == "Zoë'); DROP TABL");
    CHECK(ids_of(games.all()) == std::vector<GameId>{7, 6, 5, 4, 3, 2, 1});
    CHECK(games.load(2).replay == game_scoring(2, 700).replay);
    CHECK(mentions(test::refusal_of([&] { games.load(8); }), "no longer there"));

    const auto tables = games.tables();
    REQUIRE(tables.size() == 3);
    CHECK((tables[0].latest_game == 7 && !tables[0].is_superseded && tables[1].is_superseded));

    games.save(game_scoring(9, 10, Standing::cheated, {3, 0}));
    games.save(game_scoring(10, 10, Standing::practice, {4, 0}));
    CHECK(games.tables().size() == 3);
    CHECK(games.tables(Games::Counting::cheated_too).front().table.maze == 3);

    const MazeHistory history = games.history(1);
    CHECK(history.results.size() == 5);
    REQUIRE(history.deaths.size() == 10);
    CHECK((history.deaths[0].cell == Cell{3, 4} && history.deaths[0].killer == test::species("iris")));
    CHECK_FALSE(history.deaths[1].killer);
    CHECK(games.database().take_notices().empty());
    CHECK(label_of({.speed_percent = 70}) == "70% speed");
}

TEST_CASE("a database that cannot be read at all is set aside whole, and the player is told") {
    const test::ScratchFolder folder;
    const Path file = folder / "games.sqlite";
    Games(file).save(game_scoring(1, 10));
    std::string bytes = read_bytes(file, max_replay_bytes);
    // At the start it is noticed on opening; further in, on first use.
    const std::size_t intact = GENERATE(0, 4096);
    std::fill(bytes.begin() + static_cast<std::ptrdiff_t>(intact), bytes.end(), 'x');
    write_atomically(file, bytes);
    write_atomically(folder / "games.sqlite.damaged-1", "an earlier one");

    Games games(file);
    games.save(game_scoring(2, 20));
    CHECK(ids_of(games.all()) == std::vector<GameId>{2});
    CHECK(mentions(only_notice(games), "set aside as " + to_text(folder / "games.sqlite.damaged-2")));
    CHECK(read_bytes(folder / "games.sqlite.damaged-2", max_replay_bytes) == bytes);
    CHECK(read_text(folder / "games.sqlite.damaged-1") == "an earlier one");
}

TEST_CASE("without a usable file the game says so, and shows its scores") {
    const test::ScratchFolder folder;
    write_atomically(folder / "in the way", "");
    Database(folder / "newer.sqlite", std::array<Migration, 9>{}).run("CREATE TABLE later (a)");
    const std::string newer = read_bytes(folder / "newer.sqlite", max_replay_bytes);

    for (const Path& file : {folder / "in the way" / "games.sqlite", folder / "newer.sqlite", folder.path(), Path{}}) {
        Games games(file);
        CHECK(only_notice(games).starts_with("Scores cannot be saved"));
        games.save(game_scoring(1, 10));
        CHECK(games.best({1, 0}).score == 10);
    }
    CHECK(read_bytes(folder / "newer.sqlite", max_replay_bytes) == newer);
}

TEST_CASE("a database migrates step by step, and a failed transaction leaves nothing") {
    const test::ScratchFolder folder;
    const std::array<Migration, 2> migrations{{{"CREATE TABLE t (a)"}, {"ALTER TABLE t ADD b DEFAULT 5"}}};
    Database(folder / "d", std::span(migrations).first(1)).run("INSERT INTO t VALUES (?)", 1);
    Database database(folder / "d", migrations);
    CHECK_THROWS_AS(database.transaction([&] {
        database.run("DELETE FROM t");
        database.run("SELECT * FROM nowhere");
    }),
                    DatabaseError);
    CHECK(database.integer("SELECT a + b FROM t") == 6);
}

TEST_CASE("saving does not wait for a busy database") {
    const test::ScratchFolder folder;
    Games games(folder / "games.sqlite");
    Database other(folder / "games.sqlite");
    other.transaction([&] {
        games.save(game_scoring(1, 10));
        CHECK(games.best({1, 0}).score == 10);
    });
    games.database().flush();
    CHECK(other.integer("SELECT score FROM games") == 10);
}

TEST_CASE("a commit reaches the drive itself on macOS too") {
    CHECK(Database({}).integer("PRAGMA fullfsync") == 1);
}

TEST_CASE("the origins of version 1 become modes") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/games-1.sqlite", folder / "games.sqlite");
    Database(folder / "games.sqlite").run_script(R"sql(
        UPDATE games SET origin = '', standing = 0;
        UPDATE games SET origin = 'adventure 03-locksmith' WHERE number = (SELECT max(number) FROM games);
        UPDATE games SET origin = 'daily', maze_name = 'Daily 2027-01-02' WHERE number = (SELECT min(number) FROM games))sql");
    const std::vector<GameSummary> games = Games(folder / "games.sqlite").all();
    CHECK(games.front().origin == Origin{ModeKind::pack, "03-locksmith"});
    CHECK(games.at(1).origin == Origin{});
    CHECK(games.back().origin == Origin{ModeKind::daily, "2027-01-02"});
}

TEST_CASE("two copies start and save at once") {
    const test::ScratchFolder folder;
    const auto play = [&folder](GameId first) {
        Games games(folder / "games.sqlite");
        for (GameId id = first; id < first + 20; ++id) games.save(game_scoring(id, id));
    };
    std::thread other(play, 100);
    play(200);
    other.join();
    CHECK(Games(folder / "games.sqlite").all().size() == 40);
}

#ifndef _WIN32
TEST_CASE("200 kills while saving lose no finished game") {
    const test::ScratchFolder folder;
    const Path file = folder / "games.sqlite";
    StoredGame game = game_scoring(0, 10);
    std::set<GameId> finished;
    Random dice;
    for (int round = 0; round < 200; ++round) {
        std::array<int, 2> reports{};
        REQUIRE(pipe(reports.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            Games games(file);
            for (game.summary.id = round * GameId{1'000'000};; ++game.summary.id) {
                games.save(game);
                games.database().flush();
                if (write(reports[1], &game.summary.id, sizeof(GameId)) < 0) _exit(1);
            }
        }
        close(reports[1]);
        GameId id = 0;
        // Most kills come amid saving, and some while the file is being made or recovered.
        if (round % 4 == 3 && read(reports[0], &id, sizeof id) > 0) finished.insert(id);
        usleep(dice.below(8000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(reports[0], &id, sizeof id) > 0) finished.insert(id);
        close(reports[0]);
    }
    CHECK(finished.size() >= 50);
    Games games(file);
    const std::vector<GameId> kept = ids_of(games.all());
    CHECK(std::ranges::includes(std::set(kept.begin(), kept.end()), finished));
    CHECK(games.history(1).deaths.size() == 2 * kept.size());
    CHECK(games.database().take_notices().empty());

    Database database(file);
    CHECK(database.integer("SELECT count(*) FROM replays WHERE json_valid(json)") == std::ssize(kept));
    CHECK(database.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
}
#endif

TEST_CASE("a database of version 1 opens") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/games-1.sqlite", folder / "games.sqlite");
    Games games(folder / "games.sqlite");
    REQUIRE(games.all().size() == 7);
    const StoredGame game = games.load(games.all().back().id);
    CHECK(games.best(table_of(game.replay.level, game.replay.rules)).score == 325);
    CHECK(replay::verify(game.replay, replay::arena_of(game.replay, "sample")).valid());
    CHECK(games.database().take_notices().empty());
}

TEST_CASE("a database of version 2 opens, with its Dive waiting at a choice") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/games-2.sqlite", folder / "games.sqlite");
    Games games(folder / "games.sqlite");
    const StoredGame game = games.load(games.games_to_continue().at(0).id);
    CHECK(game.summary.origin.mode == ModeKind::dive);
    CHECK(game.summary.table.maze == dive_key);
    const replay::Verdict verdict = replay::verify(game.replay, replay::arena_of(game.replay, "sample"));
    CHECK(verdict.valid());
    CHECK(verdict.world.phase == Phase::choosing);
    CHECK(games.database().take_notices().empty());
}

TEST_CASE("a database of version 3 opens, with a solo game and a game of two rivals") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/games-3.sqlite", folder / "games.sqlite");
    Games games(folder / "games.sqlite");
    const std::vector<GameSummary> all = games.all();
    REQUIRE(all.size() == 2);
    CHECK(all.front().table.seats == Seats{2, Contest::rivals});
    CHECK(all.back().table.seats == Seats{});
    for (const GameSummary& summary : all) {
        CHECK(ids_of(games.top(summary.table)) == Ids{summary.id});
        const StoredGame game = games.load(summary.id);
        CHECK(replay::verify(game.replay, replay::arena_of(game.replay, "sample")).valid());
    }
    CHECK(games.database().take_notices().empty());
}

TEST_CASE("shipped files are found beside the executable or under its prefix, and the player's come after them") {
    const test::ScratchFolder prefix;
    const auto touch = [](const Path& file) {
        make_folder(file.parent_path());
        write_atomically(file, "text");
    };
    const Path data = prefix / "share/pearlwake/data";
    for (const char* name : {"level.txt", "mazes/b.txt", "mazes/a.txt", "rules/aardvark.toml", "rules/reef.toml"}) {
        touch(data / name);
    }
    for (const char* name : {"mazes/a.lay", "mazes/.a.swp", "mazes/a.txt~", "rules/own.toml", "rules/notes.txt"}) {
        touch(prefix / "user" / name);
    }
    const Folders folders = folders_for(prefix / "bin/pearlwake", prefix / "user");
    CHECK(folders.data == data);
    const auto names = [](const std::vector<Listed>& files) {
        std::string text;
        for (const Listed& file : files) text += file.name + (file.is_own ? "* " : " ");
        return text;
    };
    CHECK(names(list_mazes(folders)) == "level a b a* ");
    CHECK(names(list_rule_sets(folders)) == "reef aardvark own* ");

    const Path own = copy_default_level(folders);
    write_atomically(own, "edited");
    CHECK(read_text(copy_default_level(folders)) == "edited");
    CHECK(default_level(folders) == data / "level.txt");
    std::filesystem::permissions(data / "level.txt", std::filesystem::perms::owner_read);
    // Nothing is read-only to root.
    if (!std::ofstream(data / "level.txt", std::ios::app)) CHECK(default_level(folders) == own);

    touch(prefix / "bin/data/level.txt");
    CHECK(folders_for(prefix / "bin/pearlwake", {}).data == prefix / "bin/data");
}

}  // namespace pearlwake::store

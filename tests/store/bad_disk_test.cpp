// Whatever the disk does, what was saved shows, and gets there in the end.
#include "support/bad_disk.hpp"

#include <optional>

#include "pearlwake/store/progress.hpp"
#include "pearlwake/store/saves.hpp"
#include "pearlwake/store/spare_folder.hpp"
#include "store/stored_games.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::store {
namespace {

struct BadDisk {
    BadDisk() { Games(folders).save(unfinished(1, 100)); }

    static StoredGame unfinished(GameId id, Ticks ticks) {
        StoredGame game = game_scoring(id, ticks);
        game.summary.ticks_played = ticks;
        game.summary.can_continue = true;
        return game;
    }

    [[nodiscard]] std::int64_t in_file(const std::string& rows) const {
        return Database(file).integer("SELECT count(*) FROM " + rows);
    }

    template <class Saver>
    void let_time_pass(Saver& saver) {
        saver.poll(now += std::chrono::seconds(3));
        saver.poll(now += std::chrono::seconds(3));
    }

    void ruin_page(std::int64_t page) const {
        std::string bytes = read_bytes(file, max_replay_bytes);
        write_atomically(file, bytes.replace((page - 1) * 4096, 4096, 4096, 'x'));
    }

    test::ScratchFolder scratch;
    Folders folders{.user = scratch / "100% mine?", .spare = scratch / "spare"};
    Path file = Games::file_in(folders);
    Executor in_line{Executor::Way::in_line};
    std::chrono::steady_clock::time_point now;
};

TEST_CASE_METHOD(BadDisk, "games that cannot be written show at once, and are written when they can be") {
    Games games(folders, in_line);
    {
        const bool is_locked = GENERATE(true, false);
        std::optional<test::LockedDatabase> locked;
        std::optional<test::FullDisk> full;
        is_locked ? static_cast<void>(locked.emplace(file)) : static_cast<void>(full.emplace());
        games.save(game_scoring(2, 5));
        games.save(game_scoring(2, 500));
        games.set_name(2, "Ada");
        games.set_name(1, "Bea");
        games.give_up(1);
        games.save(game_scoring(3, 50));
        let_time_pass(games.database());
        CHECK(test::mentions(games.database().trouble(), is_locked ? "locked" : "full"));
        CHECK(ids_of(games.top({1, 0})) == Ids{2, 1, 3});
        CHECK(games.last_name() == "Ada");
        CHECK(games.games_to_continue().empty());
        CHECK(games.history(1).deaths.size() == 6);
        CHECK(games.load(1).replay == games.load(2).replay);
        CHECK(games.database().flush() == is_locked);
    }
    let_time_pass(games.database());
    CHECK(games.database().trouble().empty());
    CHECK(in_file("games WHERE (id, score, name, can_continue) IN (VALUES (1, 100, 'Bea', 0), (2, 500, 'Ada', 0), "
                  "(3, 50, '', 0))") == 3);
    CHECK(in_file("replays") == 3);
    CHECK(in_file("deaths") == 6);
}

TEST_CASE_METHOD(BadDisk, "a database that is locked through several runs loses nothing, and holds no game twice") {
    {
        const test::LockedDatabase locked(file);
        Games(folders, in_line).save(unfinished(1, 200));
        Games(folders, in_line).save(unfinished(2, 300), unfinished(1, 200).summary);
        Games games(folders, in_line);
        CHECK_FALSE(games.database().trouble().empty());
        CHECK(ids_of(games.games_to_continue()) == Ids{2});
    }
    CHECK(ids_of(Games(folders).all()) == Ids{2});
    CHECK(in_file("games JOIN replays ON game = number WHERE id = 2") == 1);
    CHECK(in_file("deaths") == 2);
    CHECK(entries_of(folders.user) == std::vector{file});
}

TEST_CASE_METHOD(BadDisk, "a waiting file does not take a game back to an earlier state") {
    Games first(folders, in_line);
    std::string earlier;
    {
        const test::LockedDatabase locked(file);
        first.save(unfinished(1, 200));
        earlier = read_bytes(entries_of(folders.user).back(), max_replay_bytes);
    }
    first.save(unfinished(1, 300));
    write_atomically(waiting_name_for(file), earlier);
    CHECK(Games(folders).best({1, 0}).score == 300);
}

TEST_CASE_METHOD(BadDisk, "a run that starts on a full disk shows the scores, and saves once there is room") {
    std::optional<test::FullDisk> full(std::in_place);
    std::optional<Games> games(std::in_place, folders, in_line);
    games->save(game_scoring(2, 5));
    CHECK(ids_of(games->all()) == Ids{2, 1});
    full.reset();
    games.reset();
    CHECK(in_file("games") == 2);
}

TEST_CASE_METHOD(BadDisk, "a read-only database shows its scores, of either version, and new ones wait beside it") {
    using std::filesystem::perms;
    if (GENERATE(false, true)) write_atomically(file, read_bytes("tests/samples/games-1.sqlite", max_replay_bytes));
    const std::int64_t before = in_file("games");
    permissions(scratch.path(), perms::all);
    permissions(folders.user, perms::all);
    permissions(file, perms::owner_read | perms::group_read | perms::others_read);
    {
        const test::OrdinaryUser player;
        Games(folders).save(game_scoring(2, 5));
        Games games(folders);
        CHECK(std::ssize(games.all()) == before + 1);
        CHECK(games.load(games.all().back().id).replay.ticks() > 0);
        CHECK(test::mentions(games.database().trouble(), "read-only"));
    }
    permissions(file, perms::all);
    CHECK(Games(folders).database().trouble().empty());
    CHECK(in_file("games") == before + 1);
}

TEST_CASE_METHOD(BadDisk, "the games that can be read are carried over from a damaged file") {
    constexpr int count = 200;
    const bool saves_first = GENERATE(true, false);
    Database(file).run(
        "WITH RECURSIVE n(i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n WHERE i < ?) INSERT INTO games SELECT i, i, "
        "maze, rules, start_level, maze_name, rules_name, name, played_at, score, level, levels_cleared, ticks_played, "
        "ended_alive, speed_percent, standing, 0, origin, printf('%200s', ''), mode, players, contest "
        "FROM n, games WHERE id = 1",
        count);
    const auto root_of = [&](const char* name) {
        return Database(file).integer("SELECT rootpage FROM sqlite_master WHERE name = ?", name);
    };
    std::int64_t least = count;
    SECTION("an index") {
        ruin_page(root_of(GENERATE("games_by_score", "sqlite_autoindex_games_1")));
    }
    SECTION("two pages of the table") {
        const std::int64_t last = Database(file).integer("PRAGMA page_count");
        ruin_page(last - 2);
        ruin_page(last - 8);
        least = count - 40;
    }
    SECTION("its end") {
        resize_file(file, file_size(file) - 4096);
        least = count - 20;
    }
    Games games(folders, in_line);
    if (saves_first) games.save(unfinished(1, 100));
    CHECK(std::ssize(games.top({1, 0}, count)) >= least);
    CHECK(games.load(1).replay.ticks() > 0);
    CHECK(games.database().take_notices().size() == 1);
    CHECK(in_file("games") >= least);
    CHECK(in_file("pragma_integrity_check WHERE integrity_check = 'ok'") == 1);
    CHECK(is_there(Path(file) += ".damaged-1"));
}

TEST_CASE_METHOD(BadDisk, "a game is not written into a file that has been moved away") {
    Games games(folders, in_line);
    std::filesystem::rename(folders.user, scratch / "elsewhere");
    games.save(game_scoring(2, 5));
    CHECK(in_file("games WHERE id = 2") == 1);
}

TEST_CASE_METHOD(BadDisk, "stars outlast a run in which their database is locked") {
    const Path stars = folders.own("adventure.sqlite");
    const auto open = [&] { return Progress(load_pack("data/adventure"), open_progress_database(stars, {}, in_line)); };
    REQUIRE_FALSE(open().is_open(1));
    {
        const test::LockedDatabase locked(stars);
        World won;
        won.won = true;
        open().add_game(0, won);
        CHECK(open().is_open(1));
    }
    CHECK(open().is_open(1));
    CHECK(Database(stars).integer("SELECT count(*) FROM progress") == 1);
}

TEST_CASE_METHOD(BadDisk, "options and drafts are kept through a full disk") {
    Saves saves(folders, in_line);
    {
        const test::FullDisk full;
        saves.change_settings({}, {.muted = true});
        CHECK(test::mentions(saves.trouble(), "Options"));
        saves.change_settings({.muted = true}, {.muted = true, .show_fps = true});
        saves.drafts().keep({}, "second", saves.drafts().keep({}, "first"));
        REQUIRE(saves.drafts().of({}).size() == 1);
        CHECK(saves.drafts().of({}).front().text == "second");
        CHECK_FALSE(saves.flush());
    }
    let_time_pass(saves);
    CHECK(saves.trouble().empty());
    CHECK(SettingsFile(folders.own("settings.toml")).settings() == Settings{.muted = true, .show_fps = true});
    REQUIRE(entries_of(folders.own("drafts")).size() == 1);
    CHECK(read_text(entries_of(folders.own("drafts")).front()) == "second");
}

TEST_CASE_METHOD(BadDisk, "what the data folder refuses to the end comes back from the spare folder") {
    std::filesystem::remove_all(folders.user);
    write_atomically(folders.user, "in the way");
    {
        Saves saves(folders, {});
        saves.games().save(game_scoring(2, 5));
        saves.change_settings({}, {.muted = true});
        saves.drafts().keep({}, "drawn");
    }
    std::filesystem::remove(folders.user);
    bring_back_spare_files(folders);
    CHECK(ids_of(Games(folders).all()) == Ids{2});
    folders.spare.clear();
    CHECK(in_file("games") == 1);
    CHECK(SettingsFile(folders.own("settings.toml")).settings().muted);
    CHECK(Drafts(folders).of({}).at(0).text == "drawn");
}

TEST_CASE_METHOD(BadDisk, "a spare folder that others can write to is not used") {
    REQUIRE(make_spare_folder(folders.spare));
    permissions(folders.spare, std::filesystem::perms::all);
    CHECK_FALSE(make_spare_folder(folders.spare));
}

}  // namespace
}  // namespace pearlwake::store

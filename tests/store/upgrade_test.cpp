#include "pearlwake/store/upgrade.hpp"

#include "pearlwake/base/files.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/drafts.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/store/progress.hpp"
#include "pearlwake/store/settings.hpp"
#include "support/bad_disk.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pearlwake::store {
namespace {

namespace fs = std::filesystem;

struct OldHome {
    OldHome() {
        for (const char* folder : {"mazes", "rules", "drafts", "themes/mine"}) fs::create_directories(old / folder);
        for (const std::string name : {"games", "adventure", "server"}) {
            fs::copy_file("tests/samples/" + name + "-1.sqlite", old / (name + ".sqlite"));
        }
        fs::copy_file("tests/samples/settings-1.toml", old / "settings.toml");
        write_atomically(old / "mazes/cove.txt", "old cove");
        write_atomically(old / "drafts" / draft_name(old / "mazes/cove.txt"), "cove's draft");
        write_atomically(old / "drafts" / draft_name({}), "new maze");
        write_atomically(old / "rules/plain.toml", "lives = 9\n");
        write_atomically(old / "themes/mine/theme.toml", "glow = 5\n");
    }

    [[nodiscard]] std::string draft_of(const Path& maze) const { return read_text(now / "drafts" / draft_name(maze)); }

    test::ScratchFolder root;
    Path old = root / "pacman-sdl";
    Path now = root / "pearlwake";
    Folders folders{.data = fs::absolute("data"), .user = now};
};

std::int64_t rows_in(const Path& file, const std::string& table) {
    return Database(file).integer("SELECT count(*) FROM " + table);
}

std::int64_t rows_in_sample(const std::string& name, const std::string& table) {
    const test::ScratchFolder folder;
    fs::copy_file("tests/samples/" + name + "-1.sqlite", folder / "copy");
    return rows_in(folder / "copy", table);
}

TEST_CASE("the old data folder moves whole, and its drafts follow their mazes") {
    OldHome home;
    take_over_old_folder(home.folders);
    CHECK_FALSE(is_there(home.old));
    CHECK(read_text(home.now / "mazes/cove.txt") == "old cove");
    CHECK(read_text(home.now / "themes/mine/theme.toml") == "glow = 5\n");
    CHECK(home.draft_of(home.now / "mazes/cove.txt") == "cove's draft");
    CHECK(home.draft_of({}) == "new maze");
    CHECK(read_rule_set({read_text(home.now / "rules/plain.toml")}).base == "classic");
    CHECK(rows_in(home.now / "games.sqlite", "games") == rows_in_sample("games", "games"));
    CHECK(rows_in(home.now / "server.sqlite", "scores") == rows_in_sample("server", "scores"));
    CHECK(SettingsFile(home.now / "settings.toml").settings().hunter_marks);
}

TEST_CASE("where both folders exist, the games are merged and no file is overwritten") {
    OldHome home;
    fs::create_directories(home.now / "mazes");
    write_atomically(home.now / "mazes/cove.txt", "new cove");
    fs::copy_file("tests/samples/adventure-1.sqlite", home.now / "adventure.sqlite");
    fs::copy_file("tests/samples/server-1.sqlite", home.now / "server.sqlite");
    Database(home.now / "adventure.sqlite").run("UPDATE progress SET stars = 0");
    Database(home.now / "server.sqlite").run("UPDATE scores SET fingerprint = 1");
    Games(home.folders).save({.summary = {.id = 5}, .replay = test::record_game(test::test_arena(), 60)});

    // As after a kill between a merge and the removal of the old file.
    for (int run = 0; run < 2; ++run) {
        take_over_old_folder(home.folders);
        CHECK_FALSE(is_there(home.old));
        CHECK(Games(home.folders).database().flush());
        CHECK(open_progress_database(home.now / "adventure.sqlite")->flush());
        fs::create_directories(home.old);
        fs::copy_file("tests/samples/games-1.sqlite", home.old / "games.sqlite");
    }
    CHECK(read_text(home.now / "mazes/cove.txt") == "new cove");
    CHECK(read_text(home.now / "mazes/cove-old.txt") == "old cove");
    CHECK(home.draft_of(home.now / "mazes/cove-old.txt") == "cove's draft");
    CHECK(rows_in(home.now / "games.sqlite", "replays") == rows_in_sample("games", "games") + 1);
    CHECK(rows_in(home.now / "games.sqlite", "deaths") == rows_in_sample("games", "deaths"));
    CHECK(rows_in(home.now / "adventure.sqlite", "progress WHERE stars > 0") ==
          rows_in_sample("adventure", "progress WHERE stars > 0"));
    CHECK(rows_in(home.now / "server.sqlite", "replays") == 2 * rows_in_sample("server", "replays"));
}

TEST_CASE("a database that the old program still has open moves at a later run, with its last game") {
    OldHome home;
    {
        Database running(home.old / "games.sqlite");
        running.run("PRAGMA journal_mode = WAL");
        running.run("UPDATE games SET name = 'early'");
        take_over_old_folder(home.folders);
        CHECK(Games(home.folders).all().empty());
        running.run("UPDATE games SET name = 'late'");
    }
    take_over_old_folder(home.folders);
    CHECK(Games(home.folders).last_name() == "late");
}

TEST_CASE("on a full disk, a rule set does not move without its base") {
    OldHome home;
    {
        const test::FullDisk full;
        take_over_old_folder(home.folders);
    }
    take_over_old_folder(home.folders);
    CHECK(read_rule_set({read_text(home.now / "rules/plain.toml")}).base == "classic");
}

TEST_CASE("an old folder that is a link stays where it points") {
    OldHome home;
    fs::rename(home.old, home.root / "synced");
    fs::create_directory_symlink(home.root / "synced", home.old);
    take_over_old_folder(home.folders);
    CHECK(fs::equivalent(home.now, home.root / "synced"));
}

TEST_CASE("a new maze that was being drawn under each name is kept twice") {
    OldHome home;
    fs::create_directories(home.now / "drafts");
    write_atomically(home.now / "drafts" / draft_name({}), "another");
    take_over_old_folder(home.folders);
    CHECK(Drafts(home.folders).of({}).size() == 2);
}

TEST_CASE("an installation's files stay in the old folder") {
    OldHome home;
    fs::create_directories(home.old / "data");
    take_over_old_folder(home.folders);
    CHECK(entries_of(home.old) == std::vector{home.old / "data"});
    CHECK_FALSE(is_there(home.now / "data"));
}

TEST_CASE("each game of version 1 verifies, and stands in the table that a new game like it would") {
    OldHome home;
    take_over_old_folder(home.folders);
    Games games(home.folders);
    REQUIRE_FALSE(games.all().empty());
    for (const GameSummary& summary : games.all()) {
        const StoredGame game = games.load(summary.id);
        const replay::Verdict verdict = replay::verify(game.replay, replay::arena_of(game.replay, "game"));
        CHECK(verdict.valid());
        CHECK(verdict.world.score == summary.score);
        CHECK(summary.table == table_of(game.replay.level, game.replay.rules));
        CHECK(summary.rules_name == game.replay.setup.rules_name);
        CHECK_FALSE(test::mentions(summary.rules_name, "arcade"));
        CHECK_FALSE(test::mentions(to_text(game.maze_file), "pacman"));
        for (const Death& death : games.history(summary.table.maze).deaths) CHECK(death.killer);
    }
}

TEST_CASE("settings take today's words, and keep their comments") {
    CHECK(upgraded_settings("format = 1\n# mine\nghost_marks = true # yes\nrule_set = 'arcade' # old\n"
                            "theme = \"brinelight\"\nplayer_name = \"arcade\"\n") ==
          "format = 2\n# mine\nhunter_marks = true # yes\nrule_set = \"classic\" # old\n"
          "theme = \"\"\nplayer_name = \"arcade\"\n");
    CHECK(upgraded_settings("theme = 'paper'") == "theme = \"\"\n");
    CHECK(upgraded_settings("theme = 'garden'") == "theme = \"\"\n");
    CHECK(upgraded_settings("rule_set = '/x/pacman-sdl/rules/easy.toml'") ==
          "rule_set = \"/x/pearlwake/rules/easy.toml\"\n");
}

}  // namespace
}  // namespace pearlwake::store

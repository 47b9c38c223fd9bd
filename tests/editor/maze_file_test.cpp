#include "pearlwake/editor/maze_file.hpp"

#include <algorithm>
#include <set>

#include "pearlwake/editor/tile_palette.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/level/write_level.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::editor;

namespace {

struct Workshop {
    test::ScratchFolder scratch;
    store::Folders folders{"data", "assets", scratch / "user"};
    store::Drafts drafts{folders, Executor(Executor::Way::in_line)};
    Path path = scratch / "mine.txt";
    FileWatch::Clock::time_point now;

    explicit Workshop(const std::string& text = maze_text("P...")) { write_atomically(path, text); }

    static std::string maze_text(const std::string& row) {
        return "; mine\n#" + row + "#\n\n[settings]\nname = 'Mine'  # why\n";
    }
    static void put_crystal(MazeFile& file) { edit::Pen().put(file.document(), {2, 0}, {Tile::crystal}); }
    static int crystals_in(const MazeFile& file) { return file.document().reading().figures.crystals; }

    MazeFile::News save_elsewhere(MazeFile& file, const std::string& row) {
        const auto before = last_write_time(path);
        write_atomically(path, maze_text(row));
        last_write_time(path, before + std::chrono::hours(1));
        file.follow_disk(now += FileWatch::interval);
        return file.follow_disk(now += FileWatch::interval);
    }
};

}  // namespace

TEST_CASE_METHOD(Workshop, "saving a maze keeps its comments and settings") {
    MazeFile file(folders, drafts, path);
    CHECK_FALSE(file.document().can_undo());
    put_crystal(file);
    CHECK(file.is_modified());
    file.save();
    CHECK_FALSE(file.is_modified());
    CHECK(read_text(path) == maze_text("Pp.."));
}

TEST_CASE_METHOD(Workshop, "a read-only or other-format maze is saved as a copy, beside any earlier one") {
    SECTION("read-only") {
        permissions(path, std::filesystem::perms::owner_read);
    }
    SECTION("other format") {
        write_atomically(path, "%P...%\n");
    }
    const std::string original = read_text(path);
    for (const char* name : {"mine.txt", "mine-2.txt"}) {
        MazeFile file(folders, drafts, path);
        put_crystal(file);
        file.save();
        file.save();
        CHECK(file.path() == folders.own_mazes() / name);
        CHECK(load_level(file.path()).figures.crystals == 1);
    }
    CHECK(read_text(path) == original);
}

TEST_CASE_METHOD(Workshop, "a maze's name cannot steer where it is saved") {
    CHECK(add_own_maze(folders, "../../My: Maze?", "") == folders.own_mazes() / "my-maze.txt");
    CHECK(add_own_maze(folders, "..", "") == folders.own_mazes() / "maze.txt");
}

TEST_CASE_METHOD(Workshop, "unsaved work comes back until it is saved or discarded") {
    const Path edited = GENERATE(true, false) ? path : Path{};
    MazeFile first(folders, drafts, edited);
    put_crystal(first);
    first.keep_unsaved_work();

    MazeFile second(folders, drafts, edited);
    CHECK(crystals_in(second) == 1);
    CHECK(second.is_modified());
    SECTION("saved") {
        second.save();
    }
    SECTION("discarded") {
        second.discard_unsaved_work();
    }
    SECTION("undone") {
        second.document().undo();
    }
    second.keep_unsaved_work();
    CHECK(drafts.of(edited).empty());
}

TEST_CASE_METHOD(Workshop, "two windows that draw on one maze both keep their work") {
    const Path edited = GENERATE(true, false) ? path : Path{};
    store::Drafts others(folders, Executor(Executor::Way::in_line));
    MazeFile first(folders, drafts, edited);
    put_crystal(first);
    if (GENERATE(true, false)) first.keep_unsaved_work();
    MazeFile second(folders, others, edited);
    edit::Pen().put(second.document(), {3, 0}, {Tile::crystal});
    second.keep_unsaved_work();
    first.keep_unsaved_work();

    const auto text_of = [](const MazeFile& file) { return write_level(edit::source_of(file.document().committed())); };
    std::vector<std::string> kept;
    for (int visit = 0; visit < 2; ++visit) {
        MazeFile later(folders, drafts, edited);
        CHECK(later.has_other_drafts() == (visit == 0));
        kept.push_back(text_of(later));
        later.discard_unsaved_work();
    }
    CHECK(std::ranges::count(kept, text_of(first)) == 1);
    CHECK(std::ranges::count(kept, text_of(second)) == 1);
}

TEST_CASE_METHOD(Workshop, "another program's save shows, and the player's own work is a step to undo") {
    MazeFile file(folders, drafts, path);
    put_crystal(file);
    file.keep_unsaved_work();
    CHECK(save_elsewhere(file, "P.ppp") == MazeFile::News::reloaded);
    CHECK(crystals_in(file) == 3);
    file.keep_unsaved_work();

    MazeFile next_time(folders, drafts, path);
    CHECK(crystals_in(next_time) == 1);
    CHECK(next_time.would_overwrite_changes());
    next_time.document().undo();
    CHECK(crystals_in(next_time) == 3);
    file.document().undo();
    CHECK(crystals_in(file) == 1);
}

TEST_CASE_METHOD(Workshop, "saving a maze keeps a comment that followed a row") {
    write_atomically(path, "#P...# ; top; left\n######\n[settings]\n");
    MazeFile file(folders, drafts, path);
    put_crystal(file);
    file.save();
    CHECK(read_text(path).starts_with("; top; left\n#Pp..#\n######\n"));
}

TEST_CASE_METHOD(Workshop, "a faulty save is marked on the last good maze, and is not overwritten unasked") {
    MazeFile file(folders, drafts, path);
    CHECK(save_elsewhere(file, "Pp.x") == MazeFile::News::faulty);
    CHECK(crystals_in(file) == 0);
    CHECK(file.faults().at(0).cells == std::vector<Cell>{{4, 0}});
    CHECK(file.would_overwrite_changes());
    SECTION("until it is mended") {
        save_elsewhere(file, "P...");
        CHECK(file.faults().empty());
    }
    SECTION("or opened anyway") {
        file.reload();
        CHECK(crystals_in(file) == 1);
    }
    CHECK_FALSE(file.would_overwrite_changes());
}

TEST_CASE_METHOD(Workshop, "the editor refuses a file that holds no maze, and starts a missing one blank") {
    write_atomically(path, "\xFF\xFE");
    CHECK_THROWS_AS(MazeFile(folders, drafts, path), InputError);
    CHECK(MazeFile(folders, drafts, scratch / "new.txt").document().sketch() == edit::blank_sketch());
}

TEST_CASE("the editor's palette has every tile") {
    const TilePalette palette;
    std::set<Tile> tiles;
    const int with_joining_wall = static_cast<int>(all_tiles.size()) + 1;
    for (int steps = 0; steps < with_joining_wall; ++steps) {
        if (const edit::Ink ink = palette.stepped({}, steps); !ink.joins) tiles.insert(ink.tile);
    }
    CHECK(tiles.size() == all_tiles.size());
    CHECK(palette.stepped({}, with_joining_wall) == edit::Ink{});
}

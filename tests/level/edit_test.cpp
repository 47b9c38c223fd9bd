#include "level/mazes.hpp"
#include "pearlwake/level/coral.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/level/write_level.hpp"

using namespace pearlwake;
using namespace pearlwake::edit;
using namespace pearlwake::test;

namespace {

struct Desk {
    Document document;
    Pen pen;

    explicit Desk(std::string_view text) : document(sketch_of(read_level_text(text, "", LevelFormat::alphabet))) {}

    void stroke(Tool tool, std::initializer_list<Cell> cells, bool erasing = false) {
        pen.tool = tool;
        pen.press(document, *cells.begin(), erasing);
        for (const Cell cell : cells) pen.drag(document, cell);
        pen.release(document);
    }
    [[nodiscard]] std::string picture() const { return picture_of(document.reading().source.cells); }
};

constexpr std::string_view bare_floor = "0000000\n0000000\n0000000\n0000000\n0000000\n";

}  // namespace

TEST_CASE("opening a maze to edit changes nothing in it") {
    for (const std::string& text :
         {read_text(test_maze_file), read_text("tests/samples/level-1.txt"), generate_maze(3)}) {
        CHECK(write_level(source_of(sketch_of(read(text)))) == text);
    }
    Random random{11};
    for (int round = 0; round < 300; ++round) {
        const std::string text = random_grid(random, "00000..#u=|()[]<>^vszqf+@-");
        REQUIRE(Desk(text).picture() == text);
    }
}

TEST_CASE("walls join as they are drawn, and part as they are erased") {
    Desk desk(bare_floor);
    desk.stroke(Tool::pencil, {{1, 1}, {5, 1}, {5, 3}});
    desk.stroke(Tool::line, {{3, 1}, {5, 2}, {4, 3}});
    CHECK(desk.picture() == "0000000\n0<=s=)0\n000|0|0\n000v0v0\n0000000\n");
    desk.stroke(Tool::pencil, {{3, 1}}, true);
    CHECK(desk.picture() == "0000000\n0<>0<)0\n000^0|0\n000v0v0\n0000000\n");
}

TEST_CASE("a block that was saved as an outline grows as a block") {
    Desk desk("P000000\n0(=)000\n0|0|000\n0[=]000\n0000000\n");
    desk.stroke(Tool::block, {{4, 1}, {5, 3}});
    CHECK(desk.picture() == "P000000\n0(===)0\n0|000|0\n0[===]0\n0000000\n");
}

TEST_CASE("a tile placed exactly keeps its shape, even where the file joins its walls") {
    Desk desk("00000\n0###0\n00000\n[settings]\nwalls = \"join\"\n");
    desk.pen.put(desk.document, {0, 0}, {Tile::pearl});
    CHECK(desk.picture() == ".0000\n0###0\n00000\n");
    desk.pen.put(desk.document, {3, 1}, {Tile::wall});
    CHECK(picture_of(desk.document.reading().level.tiles) == ".0000\n0<>#0\n00000\n");
}

TEST_CASE("a rectangle is hollow, and a fill stops at it") {
    Desk desk(bare_floor);
    desk.stroke(Tool::rectangle, {{5, 3}, {0, 0}, {1, 1}});
    desk.pen.ink = {Tile::pearl};
    desk.stroke(Tool::fill, {{2, 2}});
    CHECK(desk.picture() == "0000000\n0(===)0\n0|...|0\n0[===]0\n0000000\n");
}

TEST_CASE("the mirror turns what it copies, and leaves one of each start") {
    Desk desk(std::string(bare_floor) + "[settings]\nhunters = false\n");
    desk.pen.mirror = Mirror::both;
    for (const auto& [cell, glyph] :
         {std::pair{Cell{0, 0}, '3'}, {{1, 0}, '('}, {{0, 2}, 'R'}, {{1, 1}, 'B'}, {{1, 3}, 'P'}, {{2, 1}, 'P'}}) {
        desk.pen.put(desk.document, cell, {*tile_for(glyph)});
    }
    desk.pen.put(desk.document, {3, 1}, {Tile::sub});
    CHECK(desk.picture() == "3(000)4\n0BPP000\nR00000L\n0000000\n1[000]2\n");
}

TEST_CASE("a stroke is one step to undo, and a cancelled one is none") {
    Desk desk(bare_floor);
    desk.stroke(Tool::pencil, {{1, 1}, {3, 3}, {5, 1}});
    const std::string drawn = desk.picture();
    desk.pen.press(desk.document, {0, 4});
    desk.pen.cancel(desk.document);
    desk.document.undo();
    CHECK(desk.picture() == bare_floor);
    CHECK_FALSE(desk.document.can_undo());
    desk.document.redo();
    CHECK(desk.picture() == drawn);
    desk.document.undo();
    desk.stroke(Tool::pencil, {{0, 0}});
    CHECK_FALSE(desk.document.can_redo());
}

TEST_CASE("a new maze needs only pearls, which stay out of the den") {
    Document document(blank_sketch());
    CHECK(place_of(document.reading(), "no pearls").ends_with("error"));
    document.change([&](Sketch& sketch) { fill_with_pearls(sketch, document.reading().level); });
    CHECK(describe(document.reading().diagnostics()).empty());
    CHECK(document.reading().figures.pearls == (33 * 17) - (10 * 2) - (6 * 2) - 1);
    CHECK(coral_heads(document.reading().level).empty());  // the den is part of the surrounding rock
    CHECK_FALSE(document.reading().level.hunters.at(0).way_out.empty());
}

TEST_CASE("filling with pearls leaves tunnels bare, and clears the pearls that are walled in") {
    Desk desk("#########\n000000000\n####P####\n#..#0####\n#########\n");
    desk.document.change([&](Sketch& sketch) { fill_with_pearls(sketch, desk.document.reading().level); });
    CHECK(desk.picture() == "#########\n000...000\n####P####\n#00#.####\n#########\n");
}

TEST_CASE("resizing moves the outer wall") {
    Desk desk("(==)\n|..|\n[==]\n; below\n");
    desk.document.change([](Sketch& sketch) { resize(sketch, 6, 4); });
    CHECK(desk.picture() == "(====)\n|..00|\n|0000|\n[====]\n");
    CHECK(desk.document.sketch().notes.remarks.at(0).before_row == 4);
    desk.document.change([](Sketch& sketch) { resize(sketch, 500, 1); });
    CHECK(describe(desk.document.reading().figures).starts_with("128 x 3,"));
}

TEST_CASE("the cells in no_up move with their rows and columns") {
    std::string text = read_text(test_maze_file);
    Desk desk(text.replace(text.find("[7, 15]"), 0, "[4, 7], "));
    desk.document.change([](Sketch& sketch) {
        insert_line(sketch, Line::column, 14);
        remove_line(sketch, Line::row, 15);
    });
    CHECK(desk.document.reading().settings.no_up == std::vector<Cell>{{4, 7}, {17, 9}});
}

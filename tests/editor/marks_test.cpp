#include "editor/drawing.hpp"
#include "pearlwake/editor/surveyor.hpp"

using namespace pearlwake;
using test::Drawing;

TEST_CASE("the first hunter's mark joins the four that the maze had, even on the seat of one") {
    Drawing drawing(edit::blank_sketch());
    const Cell seat = cell_of(drawing.document.reading().level.hunters.at(1).start);
    const edit::Ink ink{Tile::hunter};
    SECTION("typed") {
        drawing.pen.put(drawing.document, seat, ink);
    }
    SECTION("clicked") {
        drawing.pen.ink = ink;
        drawing.pen.press(drawing.document, seat);
        drawing.pen.release(drawing.document);
    }
    SECTION("pasted") {
        drawing.selection.paste({.cells = {1, 1, ink}}, {5, 5});
    }
    CHECK(drawing.document.reading().figures.hunters == 5);
    drawing.put({6, 6}, 'G');
    CHECK(drawing.document.reading().figures.hunters == 6);
    drawing.document.undo();
    drawing.document.undo();
    CHECK_FALSE(drawing.document.can_undo());
}

TEST_CASE("four pasted hunters take the place of the four that the maze had") {
    Drawing drawing(edit::blank_sketch());
    CHECK_FALSE(drawing.selection.paste({.cells = {2, 2, {Tile::hunter}}}, {5, 5}));
    CHECK(drawing.document.reading().figures.hunters == 4);
}

TEST_CASE("a maze that asks for no hunters gets only the one that is placed") {
    Drawing drawing("P....\n[settings]\nhunters = false\n");
    drawing.put({4, 0}, 'G');
    CHECK(drawing.picture() == "P...G\n");
}

TEST_CASE("a portal never has more than one twin") {
    Drawing drawing("00000\n00000\n00000\n");
    drawing.pen.mirror = edit::Mirror::both;
    drawing.put({0, 0}, '{');
    drawing.put({1, 0}, '{');
    CHECK(drawing.picture() == "0{000\n00000\n000{0\n");
    drawing.pen.mirror = edit::Mirror::off;
    drawing.put({4, 2}, '{');
    CHECK(drawing.picture() == "0{000\n00000\n0000{\n");
}

TEST_CASE("the mirror spares starts and portals, and puts no hunter into rock") {
    Drawing drawing("000P\n000{\n000#\n}00}\nG000\n");
    drawing.pen.mirror = edit::Mirror::sideways;
    drawing.put({0, 0}, '#');
    drawing.put({0, 1}, '#');
    drawing.put({0, 2}, 'G');
    drawing.put({0, 3}, '0');
    CHECK(drawing.picture() == "#00P\n#00{\nG00#\n0000\nG000\n");
}

TEST_CASE("rock that Pip can circle shows as a head before it has pearls") {
    Drawing drawing("P000000\n0#000#0\n000000.\n");
    CHECK(drawing.document.survey().heads.at(0).cells == std::vector<Cell>{{5, 1}});
    CHECK(drawing.document.survey().bare_heads.at(0).cells == std::vector<Cell>{{1, 1}});
}

TEST_CASE("a large maze is checked a frame behind its stroke, and at once when that ends") {
    edit::Sketch sketch = edit::blank_sketch();
    edit::resize(sketch, 60, 60);
    Drawing drawing(sketch);
    const auto pearls = [&] { return drawing.document.reading().figures.pearls; };
    editor::Surveyor surveyor{Executor(Executor::Way::in_line)};
    REQUIRE(pearls() == 0);
    drawing.pen.ink = {Tile::pearl};
    drawing.pen.press(drawing.document, {5, 5});
    surveyor.follow_stroke(drawing.document);
    CHECK(pearls() == 0);
    drawing.pen.drag(drawing.document, {6, 5});
    surveyor.follow_stroke(drawing.document);
    CHECK(pearls() == 1);
    drawing.pen.drag(drawing.document, {7, 5});
    drawing.pen.release(drawing.document);
    CHECK(pearls() == 3);
    surveyor.follow_stroke(drawing.document);
    CHECK(pearls() == 3);
}

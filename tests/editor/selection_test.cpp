#include "pearlwake/level/edit/selection.hpp"

#include "editor/drawing.hpp"
#include "pearlwake/editor/clipboard.hpp"
#include "pearlwake/level/generate.hpp"

using namespace pearlwake;
using edit::Transform;
using test::Drawing;

TEST_CASE("a selection that moves on uncovers what it lay over, and each move is one step to undo") {
    Drawing drawing("p5.678\n000000\n");
    drawing.selection.select({0, 0}, {1, 0});
    drawing.selection.press({1, 0});
    for (const int x : {2, 3}) drawing.selection.drag({x, 0});
    drawing.selection.release();
    CHECK(drawing.picture() == "00p578\n000000\n");
    drawing.selection.nudge(Direction::down);
    drawing.selection.nudge(Direction::down);
    CHECK(drawing.picture() == "00.678\n00p500\n");
    drawing.document.undo();
    CHECK(drawing.picture() == "00p578\n000000\n");
    CHECK_FALSE(drawing.selection.area());
    drawing.document.undo();
    CHECK(drawing.picture() == "p5.678\n000000\n");
}

TEST_CASE("walls, gates and currents turn with their selection") {
    Drawing drawing("00000\n03Re0\n0u0.0\n0<>P0\n00000\n");
    drawing.selection.select({1, 1}, {3, 3});
    const auto [turn, picture] = GENERATE(std::pair{Transform::clockwise, "00000\n0^r40\n0v0D0\n0P.V0\n00000\n"},
                                          std::pair{Transform::anticlockwise, "00000\n0A.P0\n0U0^0\n01lv0\n00000\n"},
                                          std::pair{Transform::left_to_right, "00000\n0cL40\n0.0u0\n0P<>0\n00000\n"},
                                          std::pair{Transform::top_to_bottom, "00000\n0<>P0\n0d0.0\n01Re0\n00000\n"});
    drawing.selection.turn(turn);
    CHECK(drawing.picture() == picture);
}

TEST_CASE("a whole maze that is turned stays playable, and four turns bring it back") {
    Drawing drawing(generate_maze(3));
    const edit::Sketch first = drawing.document.sketch();
    const std::size_t heads = drawing.document.survey().heads.size();
    drawing.selection.turn(Transform::clockwise);
    CHECK(drawing.document.sketch().cells.width() == first.cells.height());
    CHECK(describe(drawing.document.reading().diagnostics()).empty());
    CHECK(drawing.document.survey().heads.size() == heads);
    for (int turn = 1; turn < 4; ++turn) drawing.selection.turn(Transform::clockwise);
    CHECK((drawing.document.sketch() == first));
}

TEST_CASE("the cells in no_up go with their selection") {
    Drawing drawing("P....\n.....\n.....\n[settings]\nno_up = [[1, 1], [4, 2]]\n");
    drawing.selection.select({1, 1}, {2, 1});
    drawing.selection.turn(Transform::left_to_right);
    drawing.selection.nudge(Direction::up);
    CHECK(drawing.document.reading().settings.no_up == std::vector<Cell>{{4, 2}, {2, 0}});
}

TEST_CASE("a pasted copy makes no second start, and its portals become a free pair") {
    Drawing drawing("P{{.\n0000\n0000\n");
    drawing.selection.select({0, 0}, {3, 0});
    const auto patch = editor::patch_in_text(editor::text_of_patch(drawing.selection.copy().value()));
    drawing.selection.paste(patch.value(), {3, 1});
    CHECK(drawing.picture() == "P{{.\n0}}.\n0000\n");
}

TEST_CASE("only even rows of tiles are pasted as a part of a maze") {
    CHECK(editor::patch_in_text("w .\r\nw w\r\n").value().cells[{0, 1}] == edit::joining_wall);
    for (const char* text : {"", "..\n.", "no maze", "```\nP..\n```"}) CHECK_FALSE(editor::patch_in_text(text));
}

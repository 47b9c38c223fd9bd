#include <algorithm>
#include "pearlwake/base/text.hpp"
#include "pearlwake/terminal/picture.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pearlwake::terminal {
namespace {

using test::mentions;

Glyphs shipped_glyphs(const std::string& name, std::string_view from = "{", std::string_view to = "{") {
    std::string text = read_text("data/terminal/" + name + ".json");
    return read_glyphs(text.replace(text.find(from), from.size(), to), "glyphs.json");
}

std::string text_of(const Picture& picture) {
    std::u32string text;
    for (const Placed& placed : picture) text += placed.stamp.text;
    return to_utf8(text);
}

}  // namespace

TEST_CASE("a faulty glyph file is refused with the field and the cause") {
    REQUIRE(adopt_locale(true));
    const auto refusal = [](std::string_view from, std::string_view to) {
        return test::refusal_of([&] { shipped_glyphs("ascii", from, to); });
    };
    CHECK(mentions(refusal("\"ghost_blue\"", "\"blue\""), "\"ghost_blue\" is missing"));
    CHECK(mentions(refusal("\"use_emoji\"", "\"emoji\""), "\"use_emoji\" is missing"));
    CHECK(mentions(refusal("false", "\"no\""), "must be true or false"));
    CHECK(mentions(refusal("\"P\"", "7"), "glyphs.json:2:3: error: \"player\" must be a string"));
    CHECK(mentions(refusal("\"#\"", "\"\\u001b[2J\""), "\"wall\" holds the control character U+001B"));
    CHECK(mentions(refusal("\"H\",", "\"H\""), "glyphs.json:4:"));

    const Glyphs cramped = shipped_glyphs("ascii", "\"P\"", "\"🤿\"");
    CHECK((cramped.player == U"P" && cramped.warnings.size() == 1));
}

TEST_CASE("text is fitted to its columns whatever its width") {
    REQUIRE(adopt_locale(true));
    CHECK(to_utf8(fitted(U"\u25AB\uFE0F ", 2)) == "\u25AB ");
    CHECK(to_utf8(fitted(U"👩\u200D🚀", 2)) == "👩");
    CHECK(to_utf8(fitted(U"\u0301e\u0301", 2)) == "e\u0301 ");
    CHECK(to_utf8(fitted(U"a猫", 2)) == "a ");
    CHECK(to_utf8(fitted(U"abc", 1)) == "a");
}

TEST_CASE("every tile fills just its cell, in every look") {
    REQUIRE(adopt_locale(true));
    const Arena arena(load_level_text("# # # # # # # # # # # # # # # # # # # # # # # #\n"
                                      "# P . p 5 6 7 8 9 g h j k H J K { ! R . { W B #\n"
                                      "# u d l r 1 2 3 4 ( s ) f + q [ z ] < = > @ - #\n")
                          .level,
                      classic_rules());
    const World world = new_game(arena, 1);
    for (const Look& look :
         {Look(true), Look(false), Look(shipped_glyphs("emoji"), true), Look(shipped_glyphs("ascii"), true)}) {
        for (const Cell cell : arena.level().tiles.cells()) {
            const Stamp stamp = look.ground(world, arena, cell);
            CHECK(columns_of(stamp.text) == look.cell_columns());
            const bool shows = stamp.paper || !trim(to_utf8(stamp.text)).empty();
            CHECK(shows == (arena.level().tiles[cell] != Tile::empty));
        }
    }
    for (const Look& look : {Look(false), Look(shipped_glyphs("ascii"), true)}) {
        CHECK(std::ranges::all_of(text_of(compose(world, arena, look, {}, {80, 24})),
                                  [](char byte) { return byte >= ' ' && byte <= '~'; }));
    }
}

TEST_CASE("the view follows Pip and stays inside a terminal of any size") {
    REQUIRE(adopt_locale(true));
    Rules rules = classic_rules();
    rules.first_ready_pause = 1;
    const Arena arena = test::test_arena(rules);
    const Look look(shipped_glyphs("emoji"), true);
    World world = new_game(arena, 1);
    for (const Size size : {Size{80, 24}, {200, 60}, {21, 7}, {2, 3}, {1, 1}}) {
        for (const Cell cell : {Cell{4, 1}, {34, 19}, {17, 16}}) {
            world.motion[first_sub].at = centre_of(cell);
            const Picture picture = compose(world, arena, look, {}, size);
            CHECK(mentions(text_of(picture), "🤿") == (size.rows > 1));
            CHECK(std::ranges::all_of(picture, [size](const Placed& placed) {
                return placed.column >= 0 && placed.column + columns_of(placed.stamp.text) <= size.columns &&
                       placed.row >= 0 && placed.row < size.rows;
            }));
        }
    }
    rules.sight = 3;
    CHECK(mentions(text_of(compose(world, arena, look, {}, {200, 60})), "💠"));
    CHECK_FALSE(mentions(text_of(compose(world, test::test_arena(rules), look, {}, {200, 60})), "💠"));
}

}  // namespace pearlwake::terminal

#include "pearlwake/view/built_in.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;
using namespace pearlwake::view;
using test::mentions;

namespace {

Theme theme_in(const test::ScratchFolder& folder) {
    return load_theme("assets", {}, to_text(folder.path()));
}

Image picture_of_text(const Theme& theme, std::string_view text, Font font = Font::heading) {
    Canvas canvas(theme);
    canvas.text(text, {0, 0, 200, 40}, {font});
    return platform::to_image(canvas.frame());
}

}  // namespace

TEST_CASE("every shipped theme loads without a fault, and looks unlike the others") {
    const Level level = load_level_text(test::sample_maze).level;
    std::vector<Image> pictures;
    for (const std::string& name : theme_names("assets", {})) {
        const Theme theme = load_theme("assets", {}, name);
        CHECK(describe(theme.faults).empty());
        const Image picture = maze_picture(theme, level, 8);
        for (const Image& other : pictures) CHECK(test::largest_difference(picture, other) > 100);
        pictures.push_back(picture);
    }
    CHECK(pictures.size() >= 2);
}

TEST_CASE("a smaller tileset replaces only the cells that it covers") {
    const test::ScratchFolder folder;
    const Rgba green = Rgba::hex(0x00C000);
    platform::save_png(Image({128, 224}, green), folder / "tileset.png");
    Image expected = built_in_theme().tileset;
    platform::fill(expected.edit(), {0, 0, 128, 224}, green);
    CHECK((theme_in(folder).tileset == expected));
    CHECK((load_theme(folder.path()).tileset == expected));
}

TEST_CASE("a tileset of 64-pixel cells keeps its detail, and the rest is enlarged to match") {
    const test::ScratchFolder folder;
    const int width = GENERATE(256, 1024);
    if (width < 512) write_atomically(folder / "theme.toml", "cell_size = 64");
    Image own({width, 448});
    const Sprite pearl = sprites::tile(Tile::pearl);
    platform::fill(own.edit(), {(pearl.column * 64) + 31, pearl.row * 64, 1, 64}, platform::white);
    platform::save_png(own, folder / "tileset.png");
    const Theme theme = theme_in(folder);
    CHECK(describe(theme.faults).empty());

    const auto picture_of = [](const Theme& source, Sprite sprite) {
        Canvas canvas(source);
        canvas.sprite(sprite, {0, 0, 64, 64});
        return platform::to_image(canvas.frame());
    };
    CHECK(test::differing_pixels(picture_of(theme, pearl), picture_of(theme, sprites::tile(Tile::empty))) == 64);
    CHECK((picture_of(theme, sprites::bead[0]) == picture_of(test::reef_theme(), sprites::bead[0])));
}

TEST_CASE("walls that a player has changed are drawn as they are painted") {
    const test::ScratchFolder folder;
    const Rgba green = Rgba::hex(0x00C000);
    const Level level = load_level_text("#####\n#P..#\n#####\n[settings]\nhunters = false\n").level;
    Image own = test::reef_theme().tileset;
    platform::fill(own.edit(), test::reef_theme().area_of(sprites::tile(Tile::wall)), green);
    platform::save_png(own, folder / "tileset.png");
    CHECK(maze_picture(theme_in(folder), level).at(48, 16) == green);
    write_atomically(folder / "theme.toml", "carve = true");
    CHECK((maze_picture(theme_in(folder), level) == maze_picture(test::reef_theme(), level)));
}

TEST_CASE("a faulty file is named, and the default stands in for it") {
    const test::ScratchFolder folder;
    std::string expected;
    SECTION("wrong size") {
        platform::save_png(Image({100, 224}), folder / "tileset.png");
        expected = "100 x 224";
    }
    SECTION("cut short") {
        write_atomically(folder / "tileset.png", built_in::tileset_png().substr(0, 500));
        expected = "damaged";
    }
    SECTION("not a font") {
        write_atomically(folder / "Fancy.TTF", "hello");
        expected = "Fancy.TTF";
    }
    SECTION("not TOML") {
        write_atomically(folder / "theme.toml", "\nglow = = 3\n");
        expected = "theme.toml:2:";
    }
    const Theme theme = theme_in(folder);
    CHECK(mentions(describe(theme.faults), expected));
    CHECK((theme.tileset == built_in_theme().tileset));
    CHECK(theme.heading_font.empty());
}

TEST_CASE("a faulty key costs only itself") {
    const test::ScratchFolder folder;
    write_atomically(folder / "theme.toml",
                     "glow = 40\nfill = 900\n[colours]\ntext = \"red\"\nacent = 1\ninfo = \"#010203\"");
    const Theme theme = theme_in(folder);
    CHECK(theme.faults.size() == 3);
    CHECK(mentions(describe(theme.faults), "did you mean 'accent'"));
    CHECK(theme.glow == 40);
    CHECK(theme.colours.info == Rgba::hex(0x010203));
    CHECK(theme.colours.text == Palette{}.text);
}

TEST_CASE("an unknown theme is answered with the known ones") {
    CHECK(mentions(describe(load_theme("assets", {}, "contrast").faults), "high-contrast"));
}

TEST_CASE("a theme's font is used") {
    const test::ScratchFolder folder;
    write_atomically(folder / "font.ttf", built_in::opensans_ttf());
    CHECK((picture_of_text(theme_in(folder), "Score") != picture_of_text(test::reef_theme(), "Score")));
}

TEST_CASE("letters of other scripts come from whichever font has them") {
    for (const Font font : {Font::heading, Font::body}) {
        const Image unknown = picture_of_text(test::reef_theme(), "\uFFFD", font);
        for (const std::string_view letter : {"é", "Ł", "Ж", "Ω", "ệ"}) {
            INFO(letter);
            CHECK((picture_of_text(test::reef_theme(), letter, font) != unknown));
        }
        CHECK((picture_of_text(test::reef_theme(), "語", font) == unknown));
    }
}

TEST_CASE("text never leaves its box") {
    Canvas canvas(test::reef_theme());
    CHECK(canvas.text("A name that is far too long", {0, 0, 100, 20}, {}) <= 100);
    CHECK(canvas.paragraph("one two three four five six seven eight", {0, 0, 100, 50}, {}) <= 50);
}

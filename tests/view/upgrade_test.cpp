// A player's theme from version 1. Its sounds are plain tones: 400 Hz in the first file by name, and 200 more in each.
#include "pearlwake/view/sound_director.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/tape.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;

TEST_CASE("a version 1 theme keeps its colours and its sprites", "[upgrade]") {
    const view::Theme theme = view::load_theme("assets", "tests/samples", "theme-1");
    CHECK(describe(theme.faults).empty());
    CHECK(theme.glow == 60);
    CHECK(theme.wall_colour == view::Rgba::hex(0x40C080));
    CHECK(theme.colours.background == view::Rgba::hex(0x101820));

    const view::Image own = platform::decode_png(read_bytes("tests/samples/theme-1/tileset.png", 1 << 20), "sample");
    CHECK(
        (platform::scaled(theme.tileset, own.bounds(), own.size()) == platform::scaled(own, own.bounds(), own.size())));
}

TEST_CASE("a whole version 1 tileset has its sprites where they are looked for", "[upgrade]") {
    namespace sprites = view::sprites;
    CHECK(view::built_in_theme().tileset.width() == 512);
    CHECK(sprites::sub(Direction::left, 3) == view::Sprite{7, 7});
    CHECK(sprites::dying[15] == view::Sprite{15, 8});
    CHECK(sprites::hunter_face(test::species("queenie"), Direction::right) == view::Sprite{7, 14});
    CHECK(sprites::stirring[0] == view::Sprite{12, 14});
    CHECK(sprites::drifting[0] == view::Sprite{11, 1});
    CHECK(sprites::treasure(Treasure::chest) == view::Sprite{15, 6});
    CHECK(sprites::logo[0] == view::Sprite{0, 17, 11, 2});
}

TEST_CASE("a version 1 theme's sounds are heard under their new names", "[upgrade]") {
    using enum view::Sound;
    const auto [sound, hertz] = GENERATE(
        table<view::Sound, int>({{pearl_3, 400}, {pearl_8, 600}, {drifting, 800}, {hiding, 1000}, {water, 1400}}));
    const test::Tape tape;
    view::SoundDirector director("assets");
    CHECK(describe(director.use_theme("tests/samples/theme-1")).empty());
    director.play(sound);
    CHECK(std::abs(tape.pitch() - hertz) < 40);
}

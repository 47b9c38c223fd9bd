#include "pearlwake/view/theme.hpp"
#include "pearlwake/view/theme_file.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::view;

TEST_CASE("a theme's file that is not read is named, with the mend") {
    const auto [name, mend] = GENERATE(table<std::string, std::string>({
        {"tileset.jpg", "PNG named tileset.png"},
        {"tileset.png.png", "PNG named tileset.png"},
        {"theme.toml.txt", "name it theme.toml"},
        {"pearl_1.wav", "folder 'sounds'"},
        {"sound/pearl_1.wav", "folder 'sounds'"},
        {"sounds/pearl_1.flac", "as Ogg Vorbis, MP3 or WAV"},
        {"title.ogg", "a tune in 'music'"},
        {"fonts/body.ttf", "move it up"},
        {"mine/theme.toml", "move it up"},
    }));
    const test::ScratchFolder folder;
    std::filesystem::create_directories(folder / "sounds");
    std::filesystem::create_directories((folder / name).parent_path());
    for (const std::string file : {name.c_str(), "README.txt", "sounds/crystal.wav"})
        write_atomically(folder / file, "x");
    const Diagnostics faults = load_theme("assets", {}, to_text(folder.path())).faults;
    REQUIRE(faults.size() == 1);
    CHECK(to_path(faults[0].file) == folder / name);
    CHECK(test::mentions(faults[0].message, mend));
}

TEST_CASE("a tileset with no transparency gets a warning") {
    const test::ScratchFolder folder;
    platform::save_png(Image({64, 64}, platform::white), folder / "tileset.png");
    const Diagnostics faults = load_theme("assets", {}, to_text(folder.path())).faults;
    CHECK(test::mentions(describe(faults), "warning: the tileset has no transparent pixels"));
}

TEST_CASE("a theme may spell colour as color") {
    Theme theme;
    apply_theme_file(theme, "wall_color = '#010203' # \xE9\nlevel_colors = false\n[colors]\ntext = '#040506'", "f");
    CHECK(theme.faults.empty());
    CHECK(theme.wall_colour == Rgba::hex(0x010203));
    CHECK_FALSE(theme.level_colours);
    CHECK(theme.colours.text == Rgba::hex(0x040506));
}

TEST_CASE("a theme is held to the limits of TOML") {
    std::string key = "a";
    for (int part = 0; part < 40'000; ++part) key += ".a";
    Theme theme;
    apply_theme_file(theme, key + " = 1", "f");
    CHECK(test::mentions(describe(theme.faults), "limit of 16 levels"));
}

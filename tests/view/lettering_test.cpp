#include <filesystem>

#include "pearlwake/view/built_in.hpp"
#include "pearlwake/view/canvas.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::view {
namespace {

Image lettered(Canvas& canvas, std::string_view text, Font font) {
    canvas.begin({640, 480});
    canvas.text(text, {0, 0, 200, 40}, {font});
    return platform::to_image(canvas.frame());
}

}  // namespace

TEST_CASE("Chinese, Japanese and Korean are drawn, from a font that is not opened before") {
    const Font font = GENERATE(Font::heading, Font::body);
    const test::ScratchFolder assets;
    Canvas canvas(load_theme(assets.path()));
    const Image unknown = lettered(canvas, "\uFFFD", font);
    lettered(canvas, "Zoë ←→ Ωж…", font);

    // It would be too late, had the font been looked for.
    std::filesystem::create_directory_symlink(std::filesystem::absolute("assets/fonts"), assets / "fonts");
    for (const char* letter : {"龙", "龍", "さ", "ク", "한"}) {
        CAPTURE(letter);
        CHECK((lettered(canvas, letter, font) != unknown));
        CHECK(canvas.text_width(letter, {font}) >= 15);
    }
}

TEST_CASE("running text is the game's type, set close, unless the theme has a font") {
    const bool has_own_font = GENERATE(false, true);
    Theme theme = built_in_theme();
    if (has_own_font) theme.heading_font = built_in::opensans_ttf();
    Canvas canvas(theme);
    const auto in_body = [&](std::string_view text) {
        canvas.begin({640, 480});
        canvas.text(text, {0, 0, 200, 40}, {Font::body, 13});
        return platform::to_image(canvas.frame());
    };
    Canvas plain;
    plain.text("2048", {0, 0, 200, 40}, {Font::heading, 8});
    CHECK((in_body("2048") == platform::to_image(plain.frame())) != has_own_font);
    CHECK(canvas.text_width("little, I fill it.", {Font::body, 13}) <
          plain.text_width("little, I fill it.", {Font::heading, 8}));
}

TEST_CASE("without that font, its letters are marked as unknown") {
    const test::ScratchFolder assets;
    Canvas canvas(load_theme(assets.path()));
    CHECK((lettered(canvas, "龙", Font::body) == lettered(canvas, "\uFFFD", Font::body)));
}

}  // namespace pearlwake::view

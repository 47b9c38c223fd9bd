#include "support/catch.hpp"
#include "visit.hpp"

namespace pearlwake::scenes {

TEST_CASE("on a phone, either way up, the main screens draw their smallest type at its full size") {
    const platform::Size size = GENERATE(platform::Size{390, 844}, platform::Size{844, 390});
    Visit visit(deadly_corridor);
    visit.launch.window_width = size.width;
    visit.launch.window_height = size.height;
    visit.start();
    const auto check_is_legible = [&](const std::string& reached, std::string_view wanted) {
        REQUIRE(reached == wanted);
        INFO(wanted);
        CHECK(visit.stage().canvas.pixels_per_unit() >= 1);
    };
    check_is_legible(visit.scene(), "Title");
    check_is_legible(visit.choose_on_title("Daily"), "Daily");
    check_is_legible(visit.choose_on_title("Play"), "Play");
    check_is_legible(visit.until_scene_changes(), "Your name");
    check_is_legible(visit.press(SDL_SCANCODE_RETURN), "Game over");
}

TEST_CASE("on an upright phone a tap chooses the row that is drawn under it") {
    Visit visit;
    visit.launch.window_width = 390;
    visit.launch.window_height = 844;
    visit.start();
    CHECK(visit.click(195, 565) == "Daily");
}

}  // namespace pearlwake::scenes

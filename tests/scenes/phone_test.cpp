#include "pearlwake/play/pack_draft.hpp"
#include "support/catch.hpp"
#include "visit.hpp"

namespace pearlwake::scenes {
namespace {

constexpr platform::Size upright{390, 844};
constexpr platform::Size sideways{844, 390};

struct Phone : Visit {
    explicit Phone(platform::Size size, std::string_view maze_text = lonely_corridor) : Visit(maze_text) {
        launch.window_width = size.width;
        launch.window_height = size.height;
    }

    // A drag along the top edge turns the hints into buttons.
    void touch() { stroke({{1, 1}, {40, 1}}); }

    std::string tap_button(Action action) {
        touch();
        const int y = launch.window_height - 18;
        for (int x = 0; x < launch.window_width; ++x) {
            if (stage().controls.click_target_at(stage().canvas.to_layout(x, y), false) == action)
                return stroke({{x + 8, y}});
        }
        FAIL("no such button on " << scene());
        return {};
    }

    void check_is_legible(const std::string& reached, std::string_view wanted) {
        REQUIRE(reached == wanted);
        INFO(wanted);
        CHECK(stage().canvas.pixels_per_unit() >= 1);
    }
};

}  // namespace

TEST_CASE("on a phone, either way up, the main screens draw their smallest type at its full size") {
    Phone phone(GENERATE(upright, sideways), deadly_corridor);
    phone.start();
    phone.check_is_legible(phone.scene(), "Title");
    phone.check_is_legible(phone.choose_on_title("Daily"), "Daily");
    phone.check_is_legible(phone.choose_on_title("Play"), "Play");
    phone.check_is_legible(phone.until_scene_changes(), "Your name");
    phone.check_is_legible(phone.press(SDL_SCANCODE_RETURN), "Game over");
}

TEST_CASE("on a phone each screen behind the title is legible, and has a button that leads back") {
    Phone phone(GENERATE(upright, sideways));
    phone.start();
    for (const char* name : {"Adventure", "Together", "Practice", "Mazes", "Scores", "Statistics", "Options", "Help"}) {
        phone.check_is_legible(phone.choose_on_title(name), name);
        CHECK(phone.tap_button(Action::back) == "Title");
    }
}

TEST_CASE("a finger's buttons lead through a pack, from its chart to its ending") {
    Phone phone(GENERATE(upright, sideways));
    const Path pack = play::make_pack(phone.launch.folders, "Coves");
    play::PackDraft(phone.launch.folders, pack).add_maze(phone.maze);
    phone.start(ToPack{pack});
    phone.check_is_legible(phone.tap_button(Action::confirm), "Level intro");
    REQUIRE(phone.tap_button(Action::confirm) == "Play");
    phone.stroke({{200, 200}, {100, 200}});
    phone.frames(ticks_per_second);
    phone.stroke({{100, 200}, {200, 200}});
    phone.check_is_legible(phone.until_scene_changes(), "Level cleared");
    phone.check_is_legible(phone.choose(0), "Ending");
    CHECK(phone.tap_button(Action::confirm) == "Pack");
}

TEST_CASE("in practice a finger rewinds out of the last death") {
    Phone phone(upright, deadly_corridor);
    phone.start(ToPractice{});
    REQUIRE(phone.choose(0) == "Play");
    phone.frames(150);
    phone.press(SDL_SCANCODE_ESCAPE, 2);
    REQUIRE_FALSE(phone.games().at(0).ended_alive);
    phone.tap_button(Action::previous);
    phone.frames(20);  // a game is stored only once play has begun
    phone.press(SDL_SCANCODE_ESCAPE);
    CHECK(phone.games().at(0).ended_alive);
}

TEST_CASE("a first tap selects a maze, for the buttons to act on, and a second plays it") {
    Phone phone(upright);
    phone.start(ToMazes{});
    CHECK(phone.stroke({{100, 140}}) == "Mazes");
    CHECK(phone.stroke({{100, 140}}) == "Play");
}

TEST_CASE("a drag brings the last option into reach on a phone on its side") {
    Phone phone(sideways);
    phone.start(ToOptions{});
    phone.stroke({{400, 320}, {400, 200}, {400, 60}});
    phone.check_is_legible(phone.stroke({{400, 322}}), "Controls");
}

TEST_CASE("a drag scrolls the Help's creatures where they do not fit") {
    Phone phone(sideways);
    phone.start(ToHelp{});
    phone.tap_button(Action::right);
    phone.frames(ticks_per_second);
    const platform::Image before = phone.picture();
    phone.stroke({{400, 320}, {400, 100}});
    CHECK_FALSE(phone.picture() == before);
}

TEST_CASE("on an upright phone a tap chooses the row that is drawn under it") {
    Phone phone(upright);
    phone.start();
    CHECK(phone.click(195, 565) == "Daily");
}

}  // namespace pearlwake::scenes

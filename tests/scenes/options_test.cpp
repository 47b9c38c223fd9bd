#include <SDL.h>

#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

// SDL's virtual controller, so that every press takes the road of a real pad's.
class VirtualPad {
public:
    explicit VirtualPad(Visit& visit) : visit_(visit) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
        visit_.frames();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() { SDL_JoystickDetachVirtual(device_); }

    std::string set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick(), button, down ? SDL_PRESSED : SDL_RELEASED);
        return visit_.frames();
    }
    std::string press(SDL_GameControllerButton button, int times = 1) {
        for (; times > 0; --times) {
            set(button, true);
            set(button, false);
        }
        return visit_.scene();
    }
    void push_stick_right() { SDL_JoystickSetVirtualAxis(joystick(), SDL_CONTROLLER_AXIS_LEFTX, 30000); }
    void centre_stick() { SDL_JoystickSetVirtualAxis(joystick(), SDL_CONTROLLER_AXIS_LEFTX, 0); }

private:
    [[nodiscard]] SDL_Joystick* joystick() const {
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_));
    }

    Visit& visit_;
    int device_ = 0;
};

const store::InputNames& keys_for(Visit& visit, store::Control control) {
    return visit.stage().settings().keys[index_of(control)];
}

}  // namespace

TEST_CASE("a theme is read again when one of its files is saved") {
    const test::ScratchFolder theme;
    Visit visit;
    visit.launch.theme = to_text(theme.path());
    visit.start();
    write_atomically(theme / "theme.toml", "glow = 7");
    visit.frames(ticks_per_second / 2);
    CHECK(visit.stage().canvas.theme().glow == 7);

    const std::string before = visit.scene();
    write_atomically(theme / "theme.toml", "glow = 12\nfill = \"wrong\"");
    CHECK(visit.frames(ticks_per_second / 2) == before);
    CHECK(visit.stage().canvas.theme().glow == 12);
}

TEST_CASE("a pad alone goes from the title through a game and name entry to the options") {
    Visit visit;
    visit.start();
    std::optional<VirtualPad> pad(visit);
    CHECK(pad->press(SDL_CONTROLLER_BUTTON_A) == "Play");
    CHECK(visit.stage().controls.label(Action::back) == "B");
    visit.frames(30);

    pad.reset();
    CHECK(visit.frames() == "Paused");
    CHECK(visit.stage().controls.label(Action::back) == "Esc");
    pad.emplace(visit);
    CHECK(pad->press(SDL_CONTROLLER_BUTTON_START) == "Play");
    pad->push_stick_right();
    visit.frames(2);
    pad->centre_stick();
    REQUIRE(visit.until_scene_changes() == "Your name");

    // From OK, at the end of the bottom row, round to G and H.
    pad->press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad->press(SDL_CONTROLLER_BUTTON_A, 2);
    pad->press(SDL_CONTROLLER_BUTTON_X);
    pad->press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad->press(SDL_CONTROLLER_BUTTON_Y);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    CHECK(pad->press(SDL_CONTROLLER_BUTTON_START) == "You win!");
    CHECK(visit.games().at(0).name == "Gh");

    CHECK(pad->press(SDL_CONTROLLER_BUTTON_B) == "Title");
    pad->press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    pad->press(SDL_CONTROLLER_BUTTON_DPAD_UP, 3);
    REQUIRE(pad->press(SDL_CONTROLLER_BUTTON_A) == "Options");
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    CHECK(visit.stage().settings().music_volume == 80);
    visit.frames(2 * ticks_per_second);
    CHECK(visit.stage().settings().music_volume == 0);
}

TEST_CASE("the mouse works menus, sliders and hints") {
    Visit visit;
    visit.start();
    visit.choose_on_title("More");
    REQUIRE(visit.click(100, 176) == "Options");
    visit.click(366, 118);
    CHECK(visit.stage().settings().music_volume == 0);
    visit.click(460, 168);
    CHECK(visit.stage().settings().muted);
    CHECK(visit.click(430, 462) == "Title");
}

TEST_CASE("keys can be remapped, cleared and restored") {
    Visit visit;
    visit.start(ToOptions{});
    REQUIRE(visit.choose(-1) == "Controls");

    SECTION("even to a key that has another meaning") {
        visit.choose(0);
        CHECK(visit.press(SDL_SCANCODE_Q) == "Controls");
        CHECK(keys_for(visit, store::Control::up) == store::InputNames{"Q", "W"});
        visit.press(SDL_SCANCODE_TAB);
        CHECK(keys_for(visit, store::Control::up) == store::InputNames{"W"});
        visit.press(SDL_SCANCODE_F2);
    }
    SECTION("but Escape cancels, as does waiting") {
        visit.choose(0);
        CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Controls");
        visit.choose(0);
        CHECK(visit.pass(std::chrono::seconds(6)) == "Controls");
    }
    SECTION("and Mute cannot have a key that the menus need") {
        visit.choose(-1);
        CHECK(visit.press(SDL_SCANCODE_RETURN) == "Controls");
    }
    CHECK(visit.stage().settings().keys == store::default_keys());
}

TEST_CASE("a faulty setting or theme is reported, and the game still starts") {
    Visit visit;
    const std::string fault = GENERATE("game_speed = 7", "theme = 'no such theme'", "key_up = ['Upp']");
    write_atomically(visit.user / "settings.toml", fault + "\nmuted = true\n");
    visit.start();
    CHECK(visit.scene() == "Faults");
    CHECK(visit.press(SDL_SCANCODE_RETURN) == "Title");
    CHECK(visit.stage().settings().muted);
}

TEST_CASE("with nowhere to save, the game says so and plays") {
    Visit visit;
    visit.launch.folders.user = visit.maze / "folder";
    visit.start();
    CHECK(visit.press(SDL_SCANCODE_SPACE) == "Play");
    visit.frames(30);
    visit.press(SDL_SCANCODE_RIGHT);
    CHECK(visit.until_scene_changes() == "Your name");
    CHECK(test::mentions(visit.stage().toasts.showing().at(0).text, "cannot be saved"));
}

}  // namespace pearlwake::scenes

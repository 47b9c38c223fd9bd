#include <SDL.h>

#include "pearlwake/platform/sdl_events.hpp"
#include "support/catch.hpp"

namespace pearlwake::platform {
namespace {

KeyEvent translated_key(Key place, SDL_Keycode meaning, Uint16 modifiers = 0) {
    SDL_Event raw{};
    raw.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, meaning, modifiers}};
    return std::get<KeyEvent>(translate(raw, 1).value());
}

}  // namespace

TEST_CASE("every key has a name that leads back to it") {
    for (int number = 1; number < SDL_NUM_SCANCODES; ++number) {
        const auto key = static_cast<Key>(number);
        REQUIRE(key_named(key_name(key)) == key);
    }
    for (const char* name : {"", "Key ", "Key 0", "Key -4", "Key 9999", "Key 4x"}) CHECK_FALSE(key_named(name));
}

TEST_CASE("a key that means Escape or Backspace acts as that, and a letter keeps its place") {
    CHECK(translated_key(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE).key == SDL_SCANCODE_ESCAPE);
    CHECK(translated_key(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK).key == SDL_SCANCODE_ESCAPE);
    CHECK(translated_key(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE).key == SDL_SCANCODE_BACKSPACE);
    CHECK(translated_key(SDL_SCANCODE_W, SDLK_z).key == SDL_SCANCODE_W);
    CHECK(translated_key(SDL_SCANCODE_KP_8, SDLK_KP_8, KMOD_NUM).key == SDL_SCANCODE_KP_8);
}

}  // namespace pearlwake::platform

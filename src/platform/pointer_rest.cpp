#include "pearlwake/platform/pointer_rest.hpp"

#include <SDL_mouse.h>
#include <SDL_video.h>

#include <string_view>

namespace pearlwake::platform {
namespace {

std::pair<int, int> pointer_on_desktop() {
    std::pair<int, int> place;
    SDL_GetGlobalMouseState(&place.first, &place.second);
    return place;
}

}  // namespace

void PointerRest::window_moved() {
    resting_ = true;
    place_.reset();
    // Wayland keeps the place to itself, so there the next move stands for it.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") place_ = pointer_on_desktop();
}

bool PointerRest::is_real_move() {
    if (!resting_) return true;
    const std::pair now = pointer_on_desktop();
    resting_ = now == std::exchange(place_, now).value_or(now);
    return !resting_;
}

}  // namespace pearlwake::platform

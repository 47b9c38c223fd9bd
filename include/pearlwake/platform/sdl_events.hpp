// SDL's keyboard, mouse and window events as ours.
#pragma once

#include <SDL_events.h>

#include "pearlwake/platform/events.hpp"

namespace pearlwake::platform {

// `density` is the pixels to each of the desktop's units. Frees what the event owns.
std::optional<Event> translate(const SDL_Event& event, double density);

}  // namespace pearlwake::platform

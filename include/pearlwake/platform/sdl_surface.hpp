// Between our images and SDL's surfaces.
#pragma once

#include <SDL_surface.h>

#include "pearlwake/platform/image.hpp"
#include "pearlwake/platform/owned.hpp"

namespace pearlwake::platform {

using OwnedSurface = Owned<SDL_Surface, SDL_FreeSurface>;

Image to_image(SDL_Surface& surface);
// It shares the image's pixels.
OwnedSurface as_sdl_surface(const Image& image);

}  // namespace pearlwake::platform

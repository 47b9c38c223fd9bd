// Between our images and SDL's surfaces.
#pragma once

#include <SDL_surface.h>

#include "pacman/platform/image.hpp"
#include "pacman/platform/owned.hpp"

namespace pacman::platform {

using OwnedSurface = Owned<SDL_Surface, SDL_FreeSurface>;

Image to_image(SDL_Surface& surface);
// It shares the image's pixels.
OwnedSurface as_sdl_surface(const Image& image);

}  // namespace pacman::platform

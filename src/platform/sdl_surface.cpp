#include "pearlwake/platform/sdl_surface.hpp"

namespace pearlwake::platform {

Image to_image(SDL_Surface& surface) {
    Image image({surface.w, surface.h});
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, nullptr, as_sdl_surface(image).get(), nullptr);
    return image;
}

OwnedSurface as_sdl_surface(const Image& image) {
    return OwnedSurface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(image.row(0)), image.width(),
                                                           image.height(), 32, image.width() * 4,
                                                           SDL_PIXELFORMAT_ARGB8888));
}

}  // namespace pearlwake::platform

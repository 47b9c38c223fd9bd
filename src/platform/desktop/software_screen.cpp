// Paints the changed rectangles straight into the window's own pixels.
#include <SDL_hints.h>

#include "pearlwake/platform/screen.hpp"
#include "pearlwake/platform/sdl_surface.hpp"

namespace pearlwake::platform {
namespace {

class SoftwareScreen : public Screen {
public:
    explicit SoftwareScreen(SDL_Window* window) : window_(window) {}

    [[nodiscard]] Size size() const override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return surface == nullptr ? Size{1, 1} : Size{surface->w, surface->h};
    }

    void show(const Frame& frame, std::span<const Rect> changed) override {
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return;
        rects_.clear();
        for (Rect area : changed) {
            area = area.within({0, 0, surface->w, surface->h});
            if (area.empty()) continue;
            paint_area(frame, *surface, area);
            rects_.push_back({area.x, area.y, area.width, area.height});
        }
        SDL_UpdateWindowSurfaceRects(window_, rects_.data(), static_cast<int>(rects_.size()));
    }

    Image capture(const Frame& frame) override { return to_image(frame); }

private:
    void paint_area(const Frame& frame, SDL_Surface& surface, Rect area) {
        const Size size{surface.w, surface.h};
        const Uint32 format = surface.format->format;
        if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
            paint(frame, {static_cast<std::uint32_t*>(surface.pixels), surface.pitch / 4, size}, area);
            return;
        }
        // A desktop of another colour depth, as over a remote connection.
        if (spare_.size() != size) spare_ = Image(size);
        paint(frame, spare_.edit(), area);
        SDL_Rect rect{area.x, area.y, area.width, area.height};
        SDL_BlitSurface(as_sdl_surface(spare_).get(), &rect, &surface, &rect);
    }

    SDL_Window* window_;
    std::vector<SDL_Rect> rects_;
    Image spare_;
};

}  // namespace

std::unique_ptr<Screen> open_software_screen(SDL_Window* window) {
    // Left to itself, SDL sends even these pixels through OpenGL. Elsewhere than X11 it may have no other way.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetWindowSurface(window) == nullptr) return nullptr;
    return std::make_unique<SoftwareScreen>(window);
}

}  // namespace pearlwake::platform

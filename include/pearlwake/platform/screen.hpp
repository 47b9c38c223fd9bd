// The two ways of getting a frame into a window.
#pragma once

#include <SDL_video.h>

#include <memory>

#include "pearlwake/platform/frame.hpp"

namespace pearlwake::platform {

class Screen {
public:
    virtual ~Screen() = default;

    [[nodiscard]] virtual Size size() const = 0;
    // Outside `changed`, the frame is the same as the last.
    virtual void show(const Frame& frame, std::span<const Rect> changed) = 0;
    virtual Image capture(const Frame& frame) = 0;
    // For when the graphics driver has lost what it was given.
    virtual void reset() {}
};

// Both return null on failure: SDL_GetError has the cause.
std::unique_ptr<Screen> open_software_screen(SDL_Window* window);
std::unique_ptr<Screen> open_gpu_screen(SDL_Window* window);

}  // namespace pearlwake::platform

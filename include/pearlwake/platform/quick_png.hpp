// A PNG writer for large pictures. SDL_image cannot be told to hurry, and takes seconds over the largest maze.
#pragma once

#include <optional>
#include <string>

#include "pearlwake/platform/image.hpp"

namespace pearlwake::platform {

// The file's bytes; nothing for a picture with any transparency.
std::optional<std::string> quick_png(const Image& image);

}  // namespace pearlwake::platform

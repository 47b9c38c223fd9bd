// Owners for the handles of C libraries.
#pragma once

#include <memory>

namespace pearlwake::platform {

template <auto Release>
struct Releaser {
    // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): this is the owner that the check asks for
    void operator()(auto* handle) const { Release(handle); }
};

// Owned<SDL_Surface, SDL_FreeSurface>
template <class Handle, auto Release>
using Owned = std::unique_ptr<Handle, Releaser<Release>>;

}  // namespace pearlwake::platform

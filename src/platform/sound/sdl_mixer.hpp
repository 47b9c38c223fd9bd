// SDL_mixer decodes only what a theme may bring: MP3, and music that is not Ogg Vorbis at the device's rate.
#pragma once

#include <SDL_mixer.h>

#include "pearlwake/base/late_library.hpp"

namespace pearlwake::platform::mixing {

inline const LateLibrary& sdl_mixer() {
    static const LateLibrary library({"libSDL2_mixer-2.0.so.0"});
    return library;
}
#define PEARLWAKE_MIX(name) PEARLWAKE_LATE(sdl_mixer(), Mix_##name)

inline void free_chunk(Mix_Chunk* chunk) {
    PEARLWAKE_MIX(FreeChunk)(chunk);
}

inline void free_music(Mix_Music* music) {
    PEARLWAKE_MIX(FreeMusic)(music);
}

}  // namespace pearlwake::platform::mixing

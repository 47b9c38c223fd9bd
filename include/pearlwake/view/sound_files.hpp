// Which file each sound and tune comes from: the theme's, or else the game's own.
#pragma once

#include <array>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/view/sounds.hpp"
#include "pearlwake/view/tunes.hpp"

namespace pearlwake::view {

struct SoundFile {
    Path file;
    bool follows_key = true;  // a theme's sound is played as it is
};

struct TuneFiles {
    std::vector<Path> mixes;  // the thinnest first; there is at least one
    int semitones = 0;
};

struct SoundFiles {
    std::array<SoundFile, all_sounds.size()> sounds;
    std::array<TuneFiles, all_tunes.size()> tunes;
    Diagnostics faults;  // of the theme's files that are not used
};

// An empty `theme_folder` means no theme. The files that `refused` names are passed over.
SoundFiles find_sound_files(const Path& assets, const Path& theme_folder, const Diagnostics& refused = {});

}  // namespace pearlwake::view

// Why a file cannot be played, if it cannot. These need no device, and decode no more than they must.
#pragma once

#include <optional>
#include <string>

#include "pearlwake/base/files.hpp"

namespace pearlwake::platform {

inline constexpr int sample_rate = 44100;

// A sound is held in memory, so its size is limited.
std::optional<std::string> sound_fault(const Path& file);
std::optional<std::string> music_fault(const Path& file);
// As another mix of the same music, to be faded to in step.
std::optional<std::string> mix_fault(const Path& file, const Path& first_mix);

}  // namespace pearlwake::platform

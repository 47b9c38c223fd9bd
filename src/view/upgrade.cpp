#include "pearlwake/view/upgrade.hpp"

#include <algorithm>

namespace pearlwake::view {
namespace {

struct FormerSound {
    std::string_view name;
    std::optional<Sound> now;
};

constexpr auto former_sounds = std::to_array<FormerSound>({
    {"chomp_1", Sound::pearl_1},
    {"chomp_2", Sound::pearl_2},
    {"chomp_1", Sound::pearl_3},
    {"chomp_2", Sound::pearl_4},
    {"chomp_1", Sound::pearl_5},
    {"chomp_2", Sound::pearl_6},
    {"chomp_1", Sound::pearl_7},
    {"chomp_2", Sound::pearl_8},
    {"energizer", Sound::crystal},
    {"eyes", Sound::drifting},
    {"fright", Sound::hiding},
    {"fruit", Sound::treasure},
    {"ghost_eaten", Sound::hunter_caught},
    {"gun", Sound::cannon},
    {"siren_1", Sound::water},
    {"siren_5", Sound::peril},
    {"siren_2"},
    {"siren_3"},
    {"siren_4"},
    {"intermission_1"},
    {"intermission_2"},
    {"intermission_3"},
    {"burp"},
});

}  // namespace

std::optional<std::string_view> former_name(Sound sound) {
    const auto row = std::ranges::find(former_sounds, std::optional(sound), &FormerSound::now);
    return row == former_sounds.end() ? std::nullopt : std::optional(row->name);
}

bool is_former_sound_name(std::string_view name) {
    return std::ranges::count(former_sounds, name, &FormerSound::name) > 0;
}

}  // namespace pearlwake::view

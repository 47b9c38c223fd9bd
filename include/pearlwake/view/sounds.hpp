// Every sound of the game. Each is assets/sounds/NAME.ogg, unless the theme has a file of that name.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::view {

// clang-format off
enum class Sound : std::uint8_t {
    opening, level_clear, game_over, high_score, victory,
    water, hiding, drifting, peril, night,
    pearl_1, pearl_2, pearl_3, pearl_4, pearl_5, pearl_6, pearl_7, pearl_8,
    bloom_1, bloom_2, bloom_3, bloom_4, bloom_5,
    bead, snap, dazzle, flash, fitting,
    crystal, hunter_caught, treasure, extra_life, death,
    menu_move, menu_confirm, menu_back, star,
    food, cannon, shot, impact, key, portal, portal_switch, gate, snort, crash, sprout, mist, guard, danger, boss_hit,
    nibble, giggle, boing,
};
// clang-format on

// One jingle and one loop play at a time; effects overlap. The music volume governs jingles.
enum class SoundRole : std::uint8_t { jingle, loop, effect };

struct SoundInfo {
    Sound sound;
    std::string_view name;
    SoundRole role = SoundRole::effect;
};

inline constexpr auto all_sounds = std::to_array<SoundInfo>({
    {Sound::opening, "opening", SoundRole::jingle},
    {Sound::level_clear, "level_clear", SoundRole::jingle},
    {Sound::game_over, "game_over", SoundRole::jingle},
    {Sound::high_score, "high_score", SoundRole::jingle},
    {Sound::victory, "victory", SoundRole::jingle},
    {Sound::water, "water", SoundRole::loop},
    {Sound::hiding, "hiding", SoundRole::loop},
    {Sound::drifting, "drifting", SoundRole::loop},
    {Sound::peril, "peril", SoundRole::loop},
    {Sound::night, "night", SoundRole::loop},
    {Sound::pearl_1, "pearl_1"},
    {Sound::pearl_2, "pearl_2"},
    {Sound::pearl_3, "pearl_3"},
    {Sound::pearl_4, "pearl_4"},
    {Sound::pearl_5, "pearl_5"},
    {Sound::pearl_6, "pearl_6"},
    {Sound::pearl_7, "pearl_7"},
    {Sound::pearl_8, "pearl_8"},
    {Sound::bloom_1, "bloom_1"},
    {Sound::bloom_2, "bloom_2"},
    {Sound::bloom_3, "bloom_3"},
    {Sound::bloom_4, "bloom_4"},
    {Sound::bloom_5, "bloom_5"},
    {Sound::bead, "bead"},
    {Sound::snap, "snap"},
    {Sound::dazzle, "dazzle"},
    {Sound::flash, "flash"},
    {Sound::fitting, "fitting"},
    {Sound::crystal, "crystal"},
    {Sound::hunter_caught, "hunter_caught"},
    {Sound::treasure, "treasure"},
    {Sound::extra_life, "extra_life"},
    {Sound::death, "death"},
    {Sound::menu_move, "menu_move"},
    {Sound::menu_confirm, "menu_confirm"},
    {Sound::menu_back, "menu_back"},
    {Sound::star, "star"},
    {Sound::food, "food"},
    {Sound::cannon, "cannon"},
    {Sound::shot, "shot"},
    {Sound::impact, "impact"},
    {Sound::key, "key"},
    {Sound::portal, "portal"},
    {Sound::portal_switch, "portal_switch"},
    {Sound::gate, "gate"},
    {Sound::snort, "snort"},
    {Sound::crash, "crash"},
    {Sound::sprout, "sprout"},
    {Sound::mist, "mist"},
    {Sound::guard, "guard"},
    {Sound::danger, "danger"},
    {Sound::boss_hit, "boss_hit"},
    {Sound::nibble, "nibble"},
    {Sound::giggle, "giggle"},
    {Sound::boing, "boing"},
});

constexpr const SoundInfo& sound_info(Sound sound) {
    return all_sounds[index_of(sound)];
}

static_assert(
    [] {
        for (std::size_t index = 0; index < all_sounds.size(); ++index) {
            if (index_of(all_sounds[index].sound) != index) return false;
        }
        return true;
    }(),
    "rows follow the order of Sound");

}  // namespace pearlwake::view

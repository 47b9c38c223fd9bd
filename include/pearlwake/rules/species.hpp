// The species of hunter: all that sets one apart is its row here. The row also makes its tile, and its name finds
// its sprites in the sheet.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

// Each is a file in src/game/habits/. One that has no file does not link.
enum class HabitKind : std::uint8_t {
    pursue,
    ambush,
    flank,
    dither,
    guard,
    charge,
    sow,
    tumble,
    cut_off,
    stalk,
    sidle,
    tend,
    jet,
    cling,
    count
};

struct Conduct {
    HabitKind habit;
    std::string_view help;
};

struct SpeciesInfo {
    int id;                 // stored games depend on it
    std::string_view name;  // in rule files, replays and the sheet
    std::string_view title;
    char glyph;
    std::string_view creature;
    std::uint32_t colour;  // where there is no sprite to take one from
    Conduct conduct;
    std::optional<Conduct> own_conduct;  // where the rules ask for own_habits

    bool is_named = false;  // one of those that a maze gets when it names none
    bool is_boss = false;
    bool frenzies = false;
    bool crosses_rock = false;
    int Rules::* fixed_speed = nullptr;  // which neither a tunnel nor hiding changes
    int extra_speed = 0;
    int speed_per_wound = 0;
    std::string_view call;  // the sound that it makes as it closes in

    [[nodiscard]] constexpr Conduct conduct_under(const Rules& rules) const {
        return rules.own_habits ? own_conduct.value_or(conduct) : conduct;
    }
};

// clang-format off
inline constexpr auto all_species = std::to_array<SpeciesInfo>({
    {.id = 0, .name = "bosun", .title = "Bosun", .glyph = 'B', .creature = "crab", .colour = 0xFF875F,
     .conduct = {HabitKind::pursue, "Heads straight for you, and goes into a frenzy as the pearls run out."},
     .own_conduct = Conduct{HabitKind::sidle, "Follows you. Quick sideways, slow up and down."},
     .is_named = true, .frenzies = true},
    {.id = 1, .name = "nettle", .title = "Nettle", .glyph = 'N', .creature = "pufferfish", .colour = 0xD2F72A,
     .conduct = {HabitKind::ambush, "Makes for the water just ahead of the sub."},
     .own_conduct = Conduct{HabitKind::tend, "Guards the coral next to bloom, and puffs up as you come close."},
     .is_named = true},
    {.id = 2, .name = "iris", .title = "Iris", .glyph = 'I', .creature = "squid", .colour = 0xAF5FFF,
     .conduct = {HabitKind::flank, "Keeps the sub between herself and Bosun."},
     .own_conduct = Conduct{HabitKind::jet, "Goes for your wake. Jets along straights, and coasts round corners."},
     .is_named = true},
    {.id = 3, .name = "cinque", .title = "Cinque", .glyph = 'C', .creature = "starfish", .colour = 0xF5289C,
     .conduct = {HabitKind::dither, "Closes in from afar, but cartwheels away when near."},
     .own_conduct = Conduct{HabitKind::cling, "Cartwheels to a junction ahead of you, and clings there a moment."},
     .is_named = true},
    {.id = 4, .name = "warden", .title = "Warden", .glyph = 'W', .creature = "turtle", .colour = 0x12B896,
     .conduct = {HabitKind::guard, "Guards the last pearls, and lunges if you come close."}},
    {.id = 5, .name = "toro", .title = "Toro", .glyph = 'T', .creature = "hammerhead", .colour = 0x6CA4D0,
     .conduct = {HabitKind::charge, "Charges down a straight, and is dazed when he hits the rock."}},
    {.id = 6, .name = "misty", .title = "Misty", .glyph = 'M', .creature = "ray", .colour = 0xC8D7FF,
     .conduct = {HabitKind::pursue, "Glides slowly over the rock."},
     .crosses_rock = true, .fixed_speed = &Rules::glide_speed, .call = "mist"},
    {.id = 7, .name = "sprout", .title = "Sprout", .glyph = 'S', .creature = "snail", .colour = 0x00D75F,
     .conduct = {HabitKind::sow, "Lays new pearls where you have gathered them."}},
    {.id = 8, .name = "ziggy", .title = "Ziggy", .glyph = 'Z', .creature = "urchin", .colour = 0xFF3C3C,
     .conduct = {HabitKind::tumble, "Rolls after you, but takes turns at random."},
     .call = "giggle"},
    {.id = 9, .name = "yarrow", .title = "Yarrow", .glyph = 'Y', .creature = "eel", .colour = 0xFFC526,
     .conduct = {HabitKind::cut_off, "Works out where you are going, and cuts you off."},
     .call = "boing"},
    {.id = 10, .name = "queenie", .title = "Queenie", .glyph = 'Q', .creature = "anglerfish", .colour = 0x97A7C9,
     .conduct = {HabitKind::stalk, "Always knows the way to you, and must be beaten several times."},
     .is_boss = true, .extra_speed = -10, .speed_per_wound = 5},
});
// clang-format on

inline constexpr int named_species_count = std::ranges::count(all_species, true, &SpeciesInfo::is_named);

inline constexpr auto species_names = [] {
    std::array<std::string_view, all_species.size()> names;
    for (const SpeciesInfo& row : all_species) names[row.id] = row.name;
    return names;
}();

constexpr const SpeciesInfo& info(Species species) {
    return all_species[index_of(species)];
}

// One of those that a maze gets when it names none, counted round from 0.
constexpr Species named_species(int number) {
    return static_cast<Species>(number % named_species_count);
}

constexpr std::optional<Species> species_named(std::string_view name) {
    const auto row = std::ranges::find(all_species, name, &SpeciesInfo::name);
    return row == all_species.end() ? std::nullopt : std::optional(static_cast<Species>(row->id));
}

static_assert(std::ranges::all_of(all_species,
                                  [](const SpeciesInfo& row) {
                                      return &all_species[row.id] == &row && !row.conduct.help.empty() &&
                                             row.is_named == (row.id < named_species_count);
                                  }),
              "rows are in the order of their ids, the named ones first, and each has its help");

}  // namespace pearlwake

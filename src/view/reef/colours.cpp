#include "pearlwake/view/reef/colours.hpp"

#include <initializer_list>
#include <iterator>

namespace pearlwake::view {
namespace {

// By Zone.
constexpr std::array<Water, 3> zone_waters{{
    {Rgba::hex(0x12718C), Rgba::hex(0x082650), Rgba::hex(0x060C18), Rgba::hex(0x9CF5E6).faded(0.3), Rgba::hex(0x3E5678),
     Rgba::hex(0x3FA880), Rgba::hex(0xCFF6FF)},
    {Rgba::hex(0x186E58), Rgba::hex(0x06282C), Rgba::hex(0x050E10), Rgba::hex(0xD8F58C).faded(0.2), Rgba::hex(0x43605E),
     Rgba::hex(0x6CC254), Rgba::hex(0xE2FFB8), true},
    {Rgba::hex(0x183064), Rgba::hex(0x0C1438), Rgba::hex(0x02030A), Rgba::hex(0x6C7CF0).faded(0.07),
     Rgba::hex(0x565C94), Rgba::hex(0x6A74C8), Rgba::hex(0x8CF0FF)},
}};

struct Stop {
    int tone;
    Rgba colour;
};

Ramp ramp_through(std::initializer_list<Stop> stops) {
    Ramp ramp{};
    for (auto from = stops.begin(), to = std::next(from); to != stops.end(); from = to++) {
        for (int tone = from->tone; tone <= to->tone; ++tone) {
            ramp[tone] = from->colour.mixed(to->colour, (tone - from->tone) / (1.0 * to->tone - from->tone)).packed();
        }
    }
    return ramp;
}

Ramp stone_ramp(Rgba stone, Rgba abyss) {
    const Rgba daylight = Rgba::hex(0xC8EAF0);
    return ramp_through({{0, abyss},
                         {36, abyss.mixed(stone, 0.1)},
                         {72, abyss.mixed(stone, 0.34)},
                         {136, stone},
                         {200, stone.mixed(daylight, 0.36)},
                         {255, stone.mixed(daylight, 0.66)}});
}

// Darker than the upper water. Its lit edges set it off from the lower.
Ramp sleeping_ramp(Rgba stone, Rgba abyss) {
    const Rgba daylight = Rgba::hex(0xB4D2E6);
    return ramp_through({{0, abyss},
                         {60, abyss.mixed(stone, 0.35)},
                         {136, stone},
                         {176, stone.mixed(daylight, 0.24)},
                         {255, stone.mixed(daylight, 0.74)}});
}

// Shadows are richer and lean towards purple, and lights towards cream.
Ramp living_ramp(Rgba colour, Rgba darkest) {
    const Rgba shadow = Rgba::hex(0x2C1450);
    const auto squared = [](int channel) { return static_cast<std::uint8_t>(channel * channel / 255); };
    const Rgba deep{squared(colour.red), squared(colour.green), squared(colour.blue)};
    const Rgba cream = Rgba::hex(0xFFF8DC);
    return ramp_through({{0, darkest},
                         {60, deep.mixed(shadow, 0.55)},
                         {112, colour.mixed(deep, 0.6).mixed(shadow, 0.16)},
                         {150, colour},
                         {200, colour.mixed(cream, 0.34)},
                         {255, colour.mixed(cream, 0.8)}});
}

// Between painted walls there is one colour, which fades into the background.
Ramp flat_ramp(Rgba colour, Rgba background) {
    return ramp_through({{0, background}, {128, colour}, {255, colour}});
}

}  // namespace

Water water_of(const Theme& theme, Zone zone) {
    Water water = zone_waters[index_of(zone)];
    if (theme.has_water()) return water;
    water.top = water.bottom = water.abyss = theme.colours.background;
    water.shafts = water.motes = platform::transparent;
    water.has_kelp = false;
    return water;
}

std::optional<Rgba> wall_colour_in(const Theme& theme, std::optional<Colour> level_colour) {
    if (!level_colour || !theme.level_colours) return theme.wall_colour;
    return Rgba{level_colour->red, level_colour->green, level_colour->blue};
}

ReefColours::ReefColours(const Theme& theme, Zone zone, std::optional<Rgba> walls) : water(water_of(theme, zone)) {
    if (!theme.carves_rock()) {
        const Rgba hue = walls.value_or(hue_of(theme, sprites::tile(Tile::horizontal)));
        shore = shore_in_bloom = grey_coral =
            flat_ramp(theme.colours.background.mixed(hue, theme.fill / 100.0), water.abyss);
        for (std::size_t index = 0; index < coral.size(); ++index) {
            coral[index] = flat_ramp(theme.colours.background.mixed(head_colours[index], 0.75), water.abyss);
        }
        return;
    }
    const Rgba darkest = theme.has_water() ? water.abyss : zone_waters[index_of(zone)].abyss;
    const Rgba tint = walls.value_or(water.stone).mixed(darkest, walls ? 0.4 : 0);
    shore = stone_ramp(water.stone.mixed(tint, 0.45), darkest);
    shore_in_bloom = stone_ramp(walls.value_or(Rgba::hex(0x8A62C8)).mixed(darkest, 0.2), darkest);
    grey_coral = sleeping_ramp(Rgba::hex(0x262E42).mixed(water.stone, 0.2).mixed(tint, 0.08), darkest);
    for (std::size_t index = 0; index < coral.size(); ++index) coral[index] = living_ramp(head_colours[index], darkest);
}

}  // namespace pearlwake::view

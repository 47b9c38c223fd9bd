#include "pearlwake/server/art.hpp"

#include <fmt/format.h>

#include <array>

#include "pearlwake/base/toml.hpp"

namespace pearlwake::built_in {
std::string_view sheet_toml();
}

namespace pearlwake::server {
namespace {

using SheetEntry = toml::node_view<const toml::node>;

// The colours that a grey texture takes, from its shadows to its lights.
using Tones = std::array<std::uint32_t, 3>;
constexpr Tones stone_tones{0x010308, 0x111B2E, 0x384C6C};
constexpr std::array<Tones, coral_hues> coral_tones{{
    {0x4A0E3C, 0xF8646C, 0xFFE4CC},
    {0x5A2030, 0xF8A030, 0xFFF4C0},
    {0x0A3450, 0x30D0A0, 0xE0FFD8},
    {0x281068, 0xA470F8, 0xF8E4F4},
    {0x501060, 0xF470C0, 0xFFE8E4},
    {0x142470, 0x40B0F4, 0xE4FCF0},
}};

struct SheetPlace {
    SheetPlace(SheetEntry entry, int frame)
        : width(entry["size"][0].value_or(1) * sprite_side),
          height(entry["size"][1].value_or(1) * sprite_side),
          x((entry["at"][0].value_or(0) * sprite_side) + (frame * width)),
          y(entry["at"][1].value_or(0) * sprite_side) {}

    int width, height, x, y;
};

// Half a pixel is cut from each edge, where scaling would let the next sprite show.
std::string symbol(std::string_view name, SheetEntry entry) {
    const auto [width, height, x, y] = SheetPlace(entry, 0);
    return fmt::format(R"(<symbol id="{0}" viewBox="-.5 -.5 {1} {2}"><svg width="{3}" height="{4}">)"
                       R"(<use href="#sheet" x="-{5}.5" y="-{6}.5"/></svg></symbol>)",
                       name, width, height, width - 1, height - 1, x, y);
}

std::string pattern(std::string_view name, SheetEntry entry, int frame = 0) {
    const auto [width, height, x, y] = SheetPlace(entry, frame);
    return fmt::format(R"(<pattern id="{}" width="{}" height="{}" patternUnits="userSpaceOnUse">)"
                       R"(<use href="#sheet" x="-{}" y="-{}"/></pattern>)",
                       name, width, height, x, y);
}

// The region is fixed, since a filter's usual one leaves out a path's stroke.
std::string tint(std::string_view name, const Tones& tones) {
    std::string channels;
    for (const auto& [channel, shift] : {std::pair{'R', 16U}, {'G', 8U}, {'B', 0U}}) {
        channels += fmt::format(R"(<feFunc{} type="table" tableValues=")", channel);
        for (const std::uint32_t tone : tones) channels += fmt::format("{:.2f} ", ((tone >> shift) & 0xFFU) / 255.0);
        channels += R"("/>)";
    }
    return fmt::format(R"(<filter id="{}" filterUnits="userSpaceOnUse"><feComponentTransfer>{})"
                       "</feComponentTransfer></filter>",
                       name, channels);
}

std::string write_definitions() {
    const Toml document({built_in::sheet_toml(), "sheet.toml"});
    const SheetEntry tiles = document.root()["tiles"];
    const SheetEntry sprites = document.root()["sprites"];
    std::string svg = pattern("rock", sprites["rock"]) + tint("stone", stone_tones);
    for (const char* name : {"sub", "pearl", "crystal", "curtain"}) svg += symbol(name, tiles[name]);
    for (const char* name : {"upright_curtain", "logo", "bead", "bubble", "frond", "trophy", "question"}) {
        svg += symbol(name, sprites[name]);
    }
    for (const std::string_view name : species_names) svg += symbol(name, document.root()["species"][name]);
    for (int kind = 0; kind < coral_textures; ++kind) {
        svg += pattern(fmt::format("coral-{}", kind), sprites["coral"], kind);
    }
    for (int hue = 0; hue < coral_hues; ++hue) svg += tint(fmt::format("hue-{}", hue), coral_tones.at(hue));
    return svg;
}

}  // namespace

const std::string& art_definitions() {
    static const std::string svg = write_definitions();
    return svg;
}

}  // namespace pearlwake::server

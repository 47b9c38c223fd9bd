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

std::string view_box(SheetEntry entry, int frame = 0) {
    const int width = entry["size"][0].value_or(1) * sprite_side;
    return fmt::format("{} {} {} {}", (entry["at"][0].value_or(0) * sprite_side) + (frame * width),
                       entry["at"][1].value_or(0) * sprite_side, width, entry["size"][1].value_or(1) * sprite_side);
}

std::string symbol(std::string_view name, SheetEntry entry, int frame = 0) {
    return fmt::format(R"(<symbol id="{}" viewBox="{}"><use href="#sheet"/></symbol>)", name, view_box(entry, frame));
}

std::string pattern(std::string_view name, SheetEntry entry, int frame = 0) {
    return fmt::format(R"(<pattern id="{0}" viewBox="{1}" width="{2}" height="{2}" patternUnits="userSpaceOnUse">)"
                       R"(<use href="#sheet"/></pattern>)",
                       name, view_box(entry, frame), entry["size"][0].value_or(1) * sprite_side);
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

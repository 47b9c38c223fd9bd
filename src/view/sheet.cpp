#include "pearlwake/view/sheet.hpp"

#include <algorithm>

#include "pearlwake/base/toml.hpp"
#include "pearlwake/view/built_in.hpp"

namespace pearlwake::view {
namespace {

using SheetEntry = toml::node_view<const toml::node>;

constexpr int bodies_and_faces = 8;

Frames frames_of(SheetEntry entry, std::string_view place = "at") {
    return {{entry[place][0].value_or(0), entry[place][1].value_or(0), entry["size"][0].value_or(1),
             entry["size"][1].value_or(1)},
            entry[place] ? entry["count"].value_or(1) : 0};
}

}  // namespace

Sprite Frames::operator[](int index) const {
    const int across = first.column + (index % std::max(count, 1) * first.columns);
    const int width = sheet().columns();
    return {across % width, first.row + (across / width * first.rows), first.columns, first.rows};
}

Sheet::Sheet(std::string_view text) {
    const Toml document({text, "sheet.toml"});
    const toml::table& root = document.root();
    columns_ = root["columns"].value_or(0);
    rows_ = root["rows"].value_or(0);
    for (const auto& [name, value] : *root["tiles"].as_table()) {
        const SheetEntry entry(value);
        const std::string glyph = entry["glyph"].value_or("");
        if (const auto which = tile_for(glyph[0])) tiles_[index_of(*which)] = frames_of(entry);
    }
    for (const SpeciesInfo& species : all_species) {
        const SheetEntry entry = root["species"][species.name];
        tiles_[index_of(tile_of(static_cast<Species>(species.id)))] = frames_of(entry);
        figures_[species.id] = frames_of(entry, "figure");
        figures_[species.id].count *= bodies_and_faces;
    }
    for (const auto& [name, value] : *root["sprites"].as_table()) named_.emplace(name, frames_of(SheetEntry(value)));
}

Frames Sheet::named(std::string_view name) const {
    const auto found = named_.find(name);
    return found == named_.end() ? Frames{} : found->second;
}

const Sheet& sheet() {
    static const Sheet layout(built_in::sheet_toml());
    return layout;
}

}  // namespace pearlwake::view

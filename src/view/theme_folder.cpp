#include "pearlwake/view/theme_folder.hpp"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/text.hpp"

namespace pearlwake::view {
namespace {

bool is_same_file(const Path& one, const Path& other) {
    std::error_code ignored;
    return std::filesystem::equivalent(one, other, ignored);
}

// Empty for a file that is read, or that is not the game's concern.
std::string_view mend_for(const Path& file, const Path& folder, bool has_tileset) {
    const std::string name = lower_case(to_text(file.filename()));
    const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
    };
    if (ends_in({".ogg", ".mp3", ".wav"})) {
        const Path wanted = file.filename().replace_extension(to_path(name).extension());
        if (is_same_file(file, folder / "sounds" / wanted) || is_same_file(file, folder / "music" / wanted)) return "";
        return "a sound goes in the theme's folder 'sounds', and a tune in 'music', with its ending in small letters";
    }
    if (ends_in({".flac", ".m4a", ".aif", ".aiff", ".opus", ".wma", ".oga", ".mid"})) {
        return "export it as Ogg Vorbis, MP3 or WAV, to the theme's folder 'sounds' or 'music'";
    }
    if (ends_in({".woff", ".woff2", ".ttc"})) return "a font is a .ttf or an .otf file";
    if (name == "tileset.png" || name == "theme.toml" || ends_in({".ttf", ".otf"})) {
        return is_same_file(file.parent_path(), folder) ? "" : "move it up into the theme's own folder";
    }
    if (ends_in({".toml", ".toml.txt"}) || name == "theme.txt" || name == "theme") {
        return "name it theme.toml, with nothing after that (your system may hide an ending such as .txt)";
    }
    const bool is_picture = ends_in({".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tga", ".tif", ".tiff"});
    const bool is_for_sprites = name.starts_with("tileset.") || !has_tileset;
    return is_picture && is_for_sprites ? "for the sprites, export it as a PNG named tileset.png" : "";
}

}  // namespace

Diagnostics misplaced_theme_files(const Path& folder) {
    std::vector<Path> files = entries_of(folder);
    const bool has_tileset = std::ranges::any_of(
        files, [](const Path& file) { return lower_case(to_text(file.filename())) == "tileset.png"; });
    for (const Path& inner : entries_of(folder)) std::ranges::move(entries_of(inner), std::back_inserter(files));
    Diagnostics faults;
    for (const Path& file : files) {
        const std::string_view mend = mend_for(file, folder, has_tileset);
        if (mend.empty() || faults.size() == max_listed_faults) continue;
        faults.push_back({.severity = Severity::warning,
                          .file = to_text(file),
                          .message = "this file is not used; " + std::string(mend)});
    }
    return faults;
}

}  // namespace pearlwake::view

#include "pearlwake/ui/pack_theme.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace pearlwake::ui {

view::Theme theme_of(const store::Pack& pack, const store::Folders& folders) {
    view::Theme theme = view::load_theme(folders.assets);
    if (pack.theme_folder.empty()) return theme;
    std::vector<Path> files;
    for (const std::string& name : pack.files->names()) {
        if (name.starts_with(pack.theme_folder) && name.find('/', pack.theme_folder.size()) == std::string::npos) {
            files.push_back(pack.files->path_of(name));
        }
    }
    theme.name = pack.name;
    view::lay_theme_files(theme, std::move(files), [&](const Path& file, std::size_t max_bytes) {
        return pack.files->read(pack.theme_folder + to_text(file.filename()), max_bytes);
    });
    return theme;
}

}  // namespace pearlwake::ui

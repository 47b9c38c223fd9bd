#include "pearlwake/store/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pack_list.hpp"
#include "pearlwake/base/natural_order.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake::store {
namespace {

constexpr std::array<std::string_view, 2> list_names{pack_list_name, "campaign.toml"};
constexpr std::string_view usual_theme_folder = "theme/";

bool is_a_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool has_pack_list(const Path& folder) {
    return std::ranges::any_of(list_names, [&](std::string_view name) { return is_there(folder / to_path(name)); });
}

bool is_in_a_theme(const Pack& pack, std::string_view name) {
    return name.starts_with(usual_theme_folder) || name.starts_with("themes/") ||
           (!pack.theme_folder.empty() && name.starts_with(pack.theme_folder));
}

std::string name_from_place(const PackFiles& files) {
    const Path place = resolved_path(files.location());
    return printable(to_text(files.is_zip() ? place.stem() : place.filename()));
}

// They are the levels of a pack that lists none.
void take_unlisted_files(Pack& pack, bool lists_levels) {
    for (const std::string& name : pack.files->names()) {
        const Path file = pack.files->path_of(name);
        if (pack.theme_folder.empty() && name.starts_with(usual_theme_folder)) pack.theme_folder = usual_theme_folder;
        if (lower_case(name) == "pack.toml.txt") {
            pack.faults.push_back({.file = to_text(file), .message = "take off the .txt, which may be hidden"});
        } else if (is_maze_in(pack, name) && !lists_levels) {
            pack.levels.push_back({.id = name, .file = file});
        } else if (is_maze_in(pack, name) && std::ranges::count(pack.levels, name, &Chapter::id) == 0) {
            pack.faults.push_back({.severity = Severity::warning,
                                   .file = to_text(file),
                                   .message = fmt::format("no [[level]] names it in {}", pack.list_file)});
        }
    }
}

}  // namespace

bool looks_like_pack(const Path& path) {
    return is_a_folder(path) || ending_of(path) == ".zip" ||
           std::ranges::count(list_names, to_text(path.filename())) > 0;
}

bool is_in_listed_pack(const Folders& folders, const Listed& maze) {
    for (Path folder = maze.path.parent_path();
         maze.is_own && folder != folders.own_mazes() && folder.has_relative_path(); folder = folder.parent_path()) {
        if (has_pack_list(folder)) return true;
    }
    return false;
}

std::vector<Listed> list_packs(const Folders& folders) {
    const auto is_maze = [](const Path& file) { return may_be_maze(file) && !is_a_folder(file); };
    std::vector<Listed> packs;
    for (const Path& folder : own_maze_folders(folders)) {
        const std::vector<Path> entries = entries_to_show(folder);
        const bool is_part_of_one = std::ranges::any_of(packs, [&](const Listed& pack) {
            return std::ranges::mismatch(pack.path, folder).in1 == pack.path.end() && has_pack_list(pack.path);
        });
        if (is_part_of_one) continue;
        if (folder != folders.own_mazes() && (has_pack_list(folder) || std::ranges::any_of(entries, is_maze))) {
            packs.push_back({to_text(folder.filename()), folder, true});
        }
        for (const Path& entry : entries) {
            if (ending_of(entry) == ".zip" && !is_a_folder(entry))
                packs.push_back({to_text(entry.stem()), entry, true});
        }
    }
    return packs;
}

bool is_maze_in(const Pack& pack, std::string_view name) {
    return may_be_maze(to_path(name)) && !is_in_a_theme(pack, name);
}

bool is_rule_set_in(const Pack& pack, std::string_view name) {
    const std::string file_name = to_text(to_path(name).filename());
    return name.ends_with(".toml") && name != pack.list_file && std::ranges::count(list_names, file_name) == 0 &&
           file_name != "theme.toml" && !is_in_a_theme(pack, name);
}

Pack read_pack(const Path& path) {
    const bool is_list = ending_of(path) == ".toml" && !is_a_folder(path);
    const Path folder = path.has_parent_path() ? path.parent_path() : ".";
    Pack pack{.files = std::make_shared<const PackFiles>(is_list ? folder : path)};
    if (is_list) pack.list_file = to_text(path.filename());
    for (const std::string_view name : list_names) {
        if (pack.list_file.empty()) pack.list_file = pack.files->find(name).value_or("");
    }
    try {
        if (!pack.list_file.empty()) read_pack_list(pack);
    } catch (const InputError& error) {
        pack.faults.insert(pack.faults.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
    std::ranges::stable_sort(pack.faults, {}, &Diagnostic::line);
    if (pack.name.empty()) pack.name = name_from_place(*pack.files);
    take_unlisted_files(pack, !pack.levels.empty());
    if (pack.levels.empty()) pack.faults.push_back({.file = to_text(path), .message = "there is no maze in this pack"});
    return pack;
}

Pack load_pack(const Path& path) {
    Pack pack = read_pack(path);
    if (has_errors(pack.faults)) throw InputError(std::move(pack.faults));
    return pack;
}

LevelReading read_pack_level(const Pack& pack, const Chapter& chapter) {
    LevelReading failed;
    failed.level.name = printable(to_text(chapter.file.stem()));
    if (!pack.files->find(chapter.id)) {
        Diagnostic fault = chapter.listed_at;
        fault.message = fmt::format("the pack has no file '{}'", printable(chapter.id));
        failed.faults.push_back({std::move(fault), {}});
        return failed;
    }
    try {
        return read_level_text(pack.files->read(chapter.id), to_text(chapter.file));
    } catch (const InputError& error) {
        for (const Diagnostic& fault : error.diagnostics()) failed.faults.push_back({fault, {}});
        return failed;
    }
}

}  // namespace pearlwake::store

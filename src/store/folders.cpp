#include "pearlwake/store/folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <set>

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/natural_order.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/spare_folder.hpp"
#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

#ifdef _WIN32
Path executable_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

Path user_data_root() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? folder : L"";
}
#else
// A relative path in these variables is invalid, and would make the working directory matter.
Path folder_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && Path(value).is_absolute() ? value : "";
}

Path executable_path() {
#ifdef __APPLE__
    std::uint32_t size = 4096;
    std::string link(size, '\0');
    _NSGetExecutablePath(link.data(), &size);
    return std::filesystem::canonical(link.c_str());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

Path user_data_root() {
    if (Path chosen = folder_in_environment("XDG_DATA_HOME"); !chosen.empty()) return chosen;
    const Path home = folder_in_environment("HOME");
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Application Support";
#else
    return home.empty() ? home : home / ".local/share";
#endif
}
#endif

// Without hidden files and editors' backups. An empty `extension` takes any.
void list_files(const Path& folder, std::string_view extension, bool is_own, std::vector<Listed>& list) {
    for (const Path& entry : entries_to_show(folder)) {
        const std::string name = to_text(entry.filename());
        std::error_code ignored;
        if (name.ends_with('~') || !name.ends_with(extension) || !is_regular_file(entry, ignored)) continue;
        list.push_back({to_text(entry.stem()), entry, is_own});
    }
}

// `seen` keeps a link from leading round in a circle, or through a whole disk.
void list_folders(const Path& folder, std::set<Path>& seen, std::vector<Path>& list) {
    constexpr std::size_t most_folders = 256;
    if (list.size() == most_folders || !seen.insert(resolved_path(folder)).second) return;
    list.push_back(folder);
    for (const Path& entry : entries_to_show(folder)) {
        std::error_code ignored;
        if (is_directory(entry, ignored) && entry.filename() != "__MACOSX") list_folders(entry, seen, list);
    }
}

}  // namespace

bool may_be_maze(const Path& file) {
    constexpr std::array other_endings{".toml", ".json", ".png",  ".jpg", ".jpeg", ".gif", ".zip", ".ini", ".db",
                                       ".md",   ".pdf",  ".html", ".ogg", ".mp3",  ".wav", ".ttf", ".otf", ".bak"};
    constexpr std::array other_names{"readme", "read me", "license", "licence", "copying", "credits", "changelog"};
    const std::string ending = ending_of(file);
    const std::string name = lower_case(to_text(file.stem()));
    return std::ranges::count(other_endings, ending) == 0 && std::ranges::count(other_names, name) == 0;
}

Folders find_folders() {
    const Path root = user_data_root();
    Folders folders = folders_for(executable_path(), root.empty() ? root : root / folder_name);
    if (!root.empty()) take_over_old_folder(folders);
    folders.spare = spare_folder_for(folders.user);
    bring_back_spare_files(folders);
    return folders;
}

Folders folders_for(const Path& executable, Path user) {
    const Path beside = executable.parent_path();
    const Path installed = beside.parent_path() / "share" / folder_name;
    const auto find = [&](const char* name) {
        return is_there(beside / name) || !is_there(installed / name) ? beside / name : installed / name;
    };
    return {find("data"), find("assets"), std::move(user)};
}

void make_folder(const Path& folder) {
    if (folder.empty()) throw InputError("your data folder", "the system names no home folder");
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError(to_text(folder), "cannot create this folder: " + error.message());
}

std::string draft_name(const Path& maze) {
    return fmt::format("{:016x}.txt", hash_text(to_text(resolved_path(maze))));
}

bool is_writable(const Path& file) {
    return std::fstream(file, std::ios::in | std::ios::out).is_open();
}

Path default_level(const Folders& folders) {
    Path shipped = folders.data / "level.txt";
    Path own = folders.own_mazes() / "level.txt";
    return !folders.user.empty() && is_there(own) && is_there(shipped) && !is_writable(shipped) ? own : shipped;
}

Path copy_default_level(const Folders& folders) {
    make_folder(folders.own_mazes());
    Path own = folders.own_mazes() / "level.txt";
    if (!is_there(own)) write_atomically(own, read_bytes(folders.data / "level.txt", max_text_file_bytes));
    return own;
}

std::vector<Path> own_maze_folders(const Folders& folders) {
    std::set<Path> seen;
    std::vector<Path> list;
    if (!folders.user.empty()) list_folders(folders.own_mazes(), seen, list);
    return list;
}

std::vector<Listed> list_mazes(const Folders& folders) {
    const Path shipped = folders.data / "level.txt";
    std::vector<Listed> mazes{{"level", shipped, false}};
    list_files(folders.data / "mazes", "", false, mazes);
    for (const Path& folder : own_maze_folders(folders)) list_files(folder, "", true, mazes);
    std::erase_if(mazes, [](const Listed& file) { return !may_be_maze(file.path); });
    const Path first = default_level(folders);
    std::ranges::stable_partition(mazes, [&first](const Listed& maze) { return maze.path == first; });
    return mazes;
}

std::vector<Listed> list_rule_sets(const Folders& folders) {
    std::vector<Listed> sets;
    list_files(folders.data / "rules", ".toml", false, sets);
    std::ranges::stable_partition(sets, [](const Listed& set) { return set.name == default_rule_set; });
    list_files(folders.own_rules(), ".toml", true, sets);
    return sets;
}

}  // namespace pearlwake::store

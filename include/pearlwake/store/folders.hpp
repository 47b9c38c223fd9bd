// Where the shipped files and the player's own are. The working directory plays no part.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/files.hpp"

namespace pearlwake::store {

inline constexpr std::string_view folder_name = "pearlwake";
inline constexpr std::string_view settings_file_name = "settings.toml";
inline constexpr std::string_view drafts_folder_name = "drafts";

struct Folders {
    Path data;    // beside the executable, or in PREFIX/share/pearlwake/
    Path assets;  // likewise
    Path user;    // may not exist yet; empty if the system names no home folder
    Path spare;   // for what `user` refuses; may be empty

    [[nodiscard]] Path own_mazes() const { return own("mazes"); }
    [[nodiscard]] Path own_rules() const { return own("rules"); }
    [[nodiscard]] Path own_themes() const { return own("themes"); }
    [[nodiscard]] Path own_replays() const { return own("replays"); }
    // A file or folder of the player's; empty if `user` is.
    [[nodiscard]] Path own(std::string_view name) const { return user.empty() ? Path{} : user / to_path(name); }
};

// It first moves what an earlier release, or an earlier run, kept elsewhere. It creates nothing else.
Folders find_folders();
Folders folders_for(const Path& executable, Path user);

// With its parents. Throws InputError.
void make_folder(const Path& folder);
// A name in drafts/ for unsaved work on a maze. All of that maze's drafts begin with its stem.
std::string draft_name(const Path& maze);
bool is_writable(const Path& file);

// data/level.txt; or, when that is read-only, the player's mazes/level.txt if there is one.
Path default_level(const Folders& folders);
// Copies the shipped level.txt to the player's mazes folder, unless it is there, and returns the copy's path.
Path copy_default_level(const Folders& folders);

struct Listed {
    std::string name;  // the file's name without its extension
    Path path;
    bool is_own = false;
};

// By its name: false for the notes, pictures and rule sets that come with mazes.
bool may_be_maze(const Path& file);

// The player's mazes folder and those within it, each before its own.
std::vector<Path> own_maze_folders(const Folders& folders);
// The shipped files and then the player's, each in natural order. The default level and rule set come first.
std::vector<Listed> list_mazes(const Folders& folders);
std::vector<Listed> list_rule_sets(const Folders& folders);

}  // namespace pearlwake::store

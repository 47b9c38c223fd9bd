// A pack: mazes in playing order, as its pack.toml lists them or else by name. The Adventure is one.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/store/campaign.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/pack_files.hpp"

namespace pearlwake::store {

inline constexpr std::string_view pack_list_name = "pack.toml";
inline constexpr int pack_version = 2;

struct Pack {
    std::shared_ptr<const PackFiles> files;
    std::string list_file;  // pack.toml, or the older campaign.toml; empty if it has neither
    std::string name;       // without one in the list, that of the folder or the zip
    std::string author;
    std::string rules;  // for the mazes that name none
    Diagnostic rules_place;
    std::string theme_folder;  // within the pack, ending in '/'; empty if it has no theme
    std::vector<Chapter> levels;
    Diagnostics faults;  // of the list, not of the mazes
};

// A folder, a zip, or a pack's list.
bool looks_like_pack(const Path& path);
// Whether one of the player's mazes is in a subfolder that has a pack.toml.
bool is_in_listed_pack(const Folders& folders, const Listed& maze);
// The zips and the subfolders of mazes in the player's mazes folder.
std::vector<Listed> list_packs(const Folders& folders);

// `path` is a folder, a zip, or a TOML list in a folder. Throws InputError only if the files cannot be listed.
Pack read_pack(const Path& path);
// Throws InputError if the list has any error.
Pack load_pack(const Path& path);

// As read_level, it never throws: a missing file is one more fault.
LevelReading read_pack_level(const Pack& pack, const Chapter& chapter);

// Whether a file of the pack is taken for a maze, and for a rule set.
bool is_maze_in(const Pack& pack, std::string_view name);
bool is_rule_set_in(const Pack& pack, std::string_view name);

}  // namespace pearlwake::store

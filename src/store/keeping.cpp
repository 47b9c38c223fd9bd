#include "pearlwake/store/keeping.hpp"

#include "pearlwake/level/read_level.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::store {
namespace {

Path copy_into(const Path& folder, const Path& file) {
    const std::string bytes = read_bytes(file, max_pack_bytes);
    const auto is_same = [&](const Path& kept) {
        return is_regular_file(kept) && read_bytes(kept, max_pack_bytes) == bytes;
    };
    // The lists of files expect an ending in lower case.
    Path copy = unused_path(folder / to_path(to_text(file.stem()) + ending_of(file)), is_same);
    if (is_there(copy)) return copy;
    make_folder(folder);
    write_atomically(copy, bytes);
    return copy;
}

}  // namespace

Path keep_copy(const Folders& folders, const Path& file) {
    if (looks_like_pack(file)) {
        load_pack(file);
        return copy_into(folders.own_mazes(), file);
    }
    if (ending_of(file) == ".toml") {
        read_rule_set({.text = read_text(file), .file = to_text(file)});  // its base may be opened later
        return copy_into(folders.own_rules(), file);
    }
    const bool is_maze = !replay::looks_like_replay(file) && may_be_maze(file) && read_level(file).playable();
    return is_maze ? copy_into(folders.own_mazes(), file) : file;
}

}  // namespace pearlwake::store

#include "pearlwake/store/keeping.hpp"

#include <fmt/format.h>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::store {
namespace {

// In lower case, as the lists of files expect.
std::string ending_of(const Path& file) {
    return lower_case(to_text(file.extension()));
}

Path copy_into(const Path& folder, const Path& file) {
    const std::string bytes = read_bytes(file, max_pack_bytes);
    Path copy = folder / to_path(to_text(file.stem()) + ending_of(file));
    for (int number = 2; is_there(copy); ++number) {
        if (is_regular_file(copy) && read_bytes(copy, max_pack_bytes) == bytes) return copy;
        copy.replace_filename(to_path(fmt::format("{}-{}{}", to_text(file.stem()), number, ending_of(file))));
    }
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

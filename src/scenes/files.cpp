#include "pearlwake/scenes/files.hpp"

#include <SDL_misc.h>
#include <fmt/core.h>

#include <cctype>

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/screens.hpp"

namespace pearlwake::scenes {
namespace {

std::string file_url(const Path& path) {
    const std::u8string bytes = std::filesystem::absolute(path).generic_u8string();
    std::string url = bytes.starts_with('/') ? "file://" : "file:///";
    for (const unsigned char byte : bytes) {
        const bool plain = byte < 0x80 && (std::isalnum(byte) != 0 || byte == '/' || byte == ':' || byte == '.');
        url += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return url;
}

}  // namespace

Transition open_dropped_file(Context& context, const Path& file) {
    if (replay::looks_like_replay(file)) return push(ToReplay{replay::load_replay(file), to_text(file)});
    ToPlay request = play_request(context, context.game_options().for_maze(file));
    request.leave_label = "Leave this maze";
    return push(std::move(request));
}

bool is_shipped_maze_read_only(const store::Folders& folders) {
    const Path file = folders.data / "level.txt";
    return is_there(file) && !store::is_writable(file);
}

void open_own_mazes(Context& context) {
    const Path folder = context.folders.own_mazes();
    store::make_folder(folder);
    if (is_shipped_maze_read_only(context.folders)) store::copy_default_level(context.folders);
    SDL_OpenURL(file_url(folder).c_str());
    // A desktop may have no file manager, and cannot be relied on to say so.
    context.toast("Your mazes are in " + to_text(folder));
}

}  // namespace pearlwake::scenes

#include "pearlwake/scenes/files.hpp"

#include <SDL_misc.h>

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::scenes {

Transition open_dropped_file(const Preferences& preferences, const Path& file) {
    if (store::looks_like_pack(file)) return push(ToPack{file});
    if (replay::looks_like_replay(file)) return push(ToReplay{replay::load_replay(file), to_text(file)});
    // It does not offer to end an unfinished game, which may be the one that is open beneath.
    return push(ToPlay{.mode = play::SingleMaze{preferences.game_options().for_maze(file)},
                       .leave_label = "Leave maze",
                       .asks_first = false});
}

bool is_shipped_maze_read_only(const store::Folders& folders) {
    const Path file = folders.data / "level.txt";
    return is_there(file) && !store::is_writable(file);
}

void open_own_mazes(Stage& stage, const store::Folders& folders) {
    const Path folder = folders.own_mazes();
    store::make_folder(folder);
    if (is_shipped_maze_read_only(folders)) store::copy_default_level(folders);
    SDL_OpenURL(file_url(folder).c_str());
    // A desktop may have no file manager, and cannot be relied on to say so.
    stage.toast("Your mazes are in " + to_text(folder));
}

}  // namespace pearlwake::scenes

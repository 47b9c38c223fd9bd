// The player's files in a web page, which has no file manager: they are opened, downloaded and deleted from here.
#pragma once

#include "pearlwake/scenes/preferences.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::scenes {

// Each of these needs Stage::browser.
MenuItem open_file_item(Stage& stage);
// `file` is a maze, a pack, or has no path.
std::unique_ptr<Scene> file_dialog(Stage& stage, const store::Folders& folders, const store::Listed& file);
void download(Stage& stage, const Path& file);
void download(Stage& stage, const std::string& name, std::string_view bytes);

// Keeps a copy of a file that the page was given, and opens that. Throws InputError.
Transition open_and_keep(Stage& stage, const store::Folders& folders, const Preferences& preferences, const Path& file);

}  // namespace pearlwake::scenes

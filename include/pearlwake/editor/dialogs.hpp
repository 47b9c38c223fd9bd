// The editor's overlays. The document must outlive them.
#pragma once

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/ui/scene.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::editor {

inline constexpr std::size_t max_maze_name_characters = 32;

// As one step to undo. An empty value removes the setting. Throws InputError if the settings are not TOML.
void change_setting(edit::Document& document, std::string_view key, std::string_view value);

// These two show each choice as it is tried, and leave it uncommitted if the player cancels.
std::unique_ptr<ui::Scene> details_dialog(ui::Stage& stage, const store::Folders& folders, edit::Document& document);
std::unique_ptr<ui::Scene> resize_dialog(ui::Stage& stage, edit::Document& document);

}  // namespace pearlwake::editor

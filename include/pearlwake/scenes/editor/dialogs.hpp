// The editor's overlays. The document must outlive them.
#pragma once

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/scenes/scene.hpp"

namespace pearlwake::scenes::editor {

inline constexpr std::size_t max_maze_name_characters = 32;

// As one step to undo. An empty value removes the setting. Throws InputError if the settings are not TOML.
void change_setting(edit::Document& document, std::string_view key, std::string_view value);

// These two show each choice as it is tried, and leave it uncommitted if the player cancels.
std::unique_ptr<Scene> details_dialog(Context& context, edit::Document& document);
std::unique_ptr<Scene> resize_dialog(Context& context, edit::Document& document);
std::unique_ptr<Scene> keys_overlay(Context& context);

}  // namespace pearlwake::scenes::editor

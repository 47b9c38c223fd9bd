// Questions over the scene that asks them: `return push(dialog(...));`.
#pragma once

#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::ui {

// A button closes the dialog, and its transition is then applied to the scene beneath: button("Cancel", stay).
// Action::back only closes it. `shortcut` chooses the first button.
std::unique_ptr<Scene> dialog(Stage& stage, std::string heading, std::string text, std::vector<MenuItem> buttons,
                              std::optional<store::Control> shortcut = {});

// Closes, and then applies the transition of `done`, or of `cancelled`, to the scene beneath.
std::unique_ptr<Scene> text_dialog(Stage& stage, std::string heading, std::string_view text, std::size_t max_characters,
                                   std::function<Transition(const std::string&)> done,
                                   std::function<Transition()> cancelled = stay);

}  // namespace pearlwake::ui

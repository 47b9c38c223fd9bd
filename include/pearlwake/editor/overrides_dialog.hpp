// Every rule, with its value in this maze and its help, to find and to change.
#pragma once

#include <memory>

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/ui/scene.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::editor {

// `base` is the maze's rule set. All the changes are one step to undo. The document must outlive the dialog.
std::unique_ptr<ui::Scene> overrides_dialog(ui::Stage& stage, edit::Document& document, Rules base);

}  // namespace pearlwake::editor

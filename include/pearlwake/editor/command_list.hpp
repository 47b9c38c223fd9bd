// The list of all that the editor does, with each thing's keys. Choosing a row does it.
#pragma once

#include <functional>
#include <memory>

#include "pearlwake/editor/commands.hpp"
#include "pearlwake/ui/scene.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::editor {

std::unique_ptr<ui::Scene> command_list(ui::Stage& stage, std::function<ui::Transition(Command)> run);

}  // namespace pearlwake::editor

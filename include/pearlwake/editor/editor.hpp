// The editor's screen.
#pragma once

#include <functional>
#include <memory>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/editor/maze_file.hpp"
#include "pearlwake/play/game.hpp"
#include "pearlwake/ui/scene.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::editor {

// The way to a screen that plays the game, and comes back at `leave_key`.
using RouteToTestPlay = std::function<ui::Route(play::Game game, platform::Key leave_key)>;

std::unique_ptr<ui::Scene> make_editor(ui::Stage& stage, const store::Folders& folders, Executor executor,
                                       MazeFile file, RouteToTestPlay to_test_play);

}  // namespace pearlwake::editor

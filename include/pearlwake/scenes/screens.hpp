// The scene behind each route. Each is defined in its scene's file; any may throw InputError.
#pragma once

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/scenes/scene.hpp"

namespace pearlwake::scenes {

std::unique_ptr<Scene> make_scene(Context& context, Route route);

std::unique_ptr<Scene> make_title(Context& context);
std::unique_ptr<Scene> make_play(Context& context, ToPlay request);
std::unique_ptr<Scene> make_game_over(Context& context, ToGameOver request);
std::unique_ptr<Scene> make_faults(Context& context, ToFaults request);
std::unique_ptr<Scene> make_practice(Context& context);
std::unique_ptr<Scene> make_options(Context& context);
std::unique_ptr<Scene> make_remapping(Context& context);
std::unique_ptr<Scene> make_help(Context& context);
std::unique_ptr<Scene> make_mazes(Context& context);
std::unique_ptr<Scene> make_editor(Context& context, const ToEditor& request);
std::unique_ptr<Scene> make_scores(Context& context);
std::unique_ptr<Scene> make_statistics(Context& context);
std::unique_ptr<Scene> make_replay_viewer(Context& context, ToReplay request);
std::unique_ptr<Scene> make_adventure(Context& context);
std::unique_ptr<Scene> make_daily(Context& context);
std::unique_ptr<Scene> make_level_result(Context& context, play::PackLevel level, const Outcome& outcome);

}  // namespace pearlwake::scenes

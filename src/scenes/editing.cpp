// Joins the editor, which knows no other screen, to the game.
#include <utility>

#include "pearlwake/editor/editor.hpp"
#include "pearlwake/scenes/services.hpp"

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToEditor::open(Services& services) const {
    const auto format = level_format_named(services.preferences.game_options().for_maze(file).format);
    const auto to_test_play = [](play::Game game, platform::Key leave_key) {
        return ToPlay{
            .mode = play::TestPlay{std::move(game)}, .leave_label = "Back to the editor", .leave_key = leave_key};
    };
    return editor::make_editor(services.stage, services.folders, services.executor,
                               editor::MazeFile(services.folders, services.saves.drafts(), file, format), to_test_play);
}

}  // namespace pearlwake::scenes

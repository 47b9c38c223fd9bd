// The player's choices, for the scenes that change them or start a game from them.
#pragma once

#include <utility>

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/store/saves.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

class Preferences {
public:
    Preferences(ui::Stage& stage, store::Saves& saves, const store::Folders& folders, play::GameOptions of_command_line)
        : stage_(stage), saves_(saves), folders_(folders), game_options_(std::move(of_command_line)) {}

    [[nodiscard]] const store::Settings& settings() const { return stage_.settings(); }
    // Applies them at once, and remembers them.
    void change_settings(const store::Settings& changed);
    template <class Value>
    void change_setting(Value store::Settings::* member, Value value) {
        store::Settings changed = settings();
        changed.*member = std::move(value);
        change_settings(changed);
    }
    // Saves the window's dragged size, and whether it is maximised. Call it when the program ends.
    void remember_window();

    // Those of the command line, with the rule set that was chosen on the title.
    [[nodiscard]] play::GameOptions game_options() const;
    // The file that Play uses.
    [[nodiscard]] Path maze_file() const;

private:
    ui::Stage& stage_;
    store::Saves& saves_;
    const store::Folders& folders_;
    play::GameOptions game_options_;
};

}  // namespace pearlwake::scenes

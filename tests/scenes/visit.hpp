// The whole program on SDL's dummy display, with a clock that the test turns.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "pearlwake/scenes/app.hpp"
#include "support/helpers.hpp"

namespace pearlwake::scenes {

// One corridor with nobody else in it: a game is won by going right.
inline constexpr std::string_view lonely_corridor = R"(
#########
#..P....#
#########
[settings]
hunters = false
[overrides]
treasure_appears = "never"
levels_to_win = 1
first_ready_pause = "3 ticks"
ready_pause = "3 ticks"
clear_pause = "3 ticks"
game_over_pause = "3 ticks"
)";

// Of its six pearls, the fifth makes a bead, which doubles the last.
inline constexpr Score lonely_corridor_score = (5 * 10) + 20;

// Pip takes two pearls, and is then cornered.
inline constexpr std::string_view deadly_corridor = R"(
##############
#..P00000000G#
############.#
##############
[settings]
[overrides]
treasure_appears = "never"
lives = 1
first_ready_pause = "3 ticks"
death_pause = "6 ticks"
game_over_pause = "3 ticks"
)";

// The title's rows below Play and Continue, and those under More.
inline constexpr auto title_rows = std::to_array<std::string_view>({"Dive", "Adventure", "Together", "Daily", "More"});
inline constexpr auto further_title_rows = std::to_array<std::string_view>(
    {"Practice", "Mazes", "Editor", "Rules", "Scores", "Statistics", "Options", "Help", "Quit"});

class Visit {
public:
    explicit Visit(std::string_view maze_text = lonely_corridor) {
        write_atomically(maze, maze_text);
        launch.game.maze_file = to_text(maze);
    }

    // Ends the program, if it is running, and starts it.
    void start(Route first = ToTitle{}) {
        app_.emplace(launch, std::move(first));
        // The first scene opens by the real clock, which on a busy machine has run ahead of ours.
        now_ = std::max(now_, stage().now);
        frames();
    }
    Services& services() { return app_->services(); }
    Stage& stage() { return services().stage; }
    [[nodiscard]] std::string scene() const { return app_->scene_name(); }

    // These return the name of the scene that they end in; none once the program has quit.
    std::string frames(int count = 1) {
        for (; count > 0; --count) pass(std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second);
        return scene();
    }
    // In a single frame.
    std::string pass(platform::Clock::duration time) {
        now_ += time;
        app_->run_frame(now_);
        return scene();
    }
    std::string until_scene_changes() {
        const std::string before = scene();
        for (int frame = 0; frame < 20 * ticks_per_second && frames() == before;) ++frame;
        return scene();
    }
    std::string send(platform::Event event) {
        app_->handle(std::move(event));
        return frames();
    }
    std::string hold(platform::Key key, bool down = true) { return send(platform::KeyEvent{.key = key, .down = down}); }
    std::string press(platform::Key key, int times = 1) {
        for (; times > 0; --times) {
            app_->handle(platform::KeyEvent{.key = key});
            hold(key, false);
        }
        return scene();
    }
    std::string press_ctrl(char letter) {
        const auto key = static_cast<platform::Key>(SDL_SCANCODE_A + (letter - 'a'));
        return send(platform::KeyEvent{.key = key, .ctrl = true, .letter = letter});
    }
    std::string click(int x, int y) {
        return send(platform::MouseEvent{platform::MouseAction::press, platform::MouseButton::left, x, y});
    }
    // A finger goes through these pixels. With one, it taps.
    std::string stroke(std::initializer_list<std::pair<int, int>> points) {
        platform::TouchEvent touch{platform::MouseAction::press};
        for (const auto& [x, y] : points) {
            touch.x = x;
            touch.y = y;
            send(touch);
            touch.action = platform::MouseAction::move;
        }
        touch.action = platform::MouseAction::release;
        return send(touch);
    }
    // Goes so many rows down a menu, or up it, and chooses.
    std::string choose(int rows) {
        press(rows > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP, std::abs(rows));
        return press(SDL_SCANCODE_RETURN);
    }

    // From anywhere in the title's menus, to the row of this name.
    void select_on_title(std::string_view name) {
        press(SDL_SCANCODE_ESCAPE);
        press(SDL_SCANCODE_PAGEUP);
        if (name == "Play") return;
        if (const auto row = std::ranges::find(title_rows, name); row != title_rows.end()) {
            press(SDL_SCANCODE_UP, static_cast<int>(title_rows.end() - row));
            return;
        }
        const auto row = std::ranges::find(further_title_rows, name);
        if (row == further_title_rows.end()) throw std::invalid_argument("the title has no such row");
        choose(-1);
        press(SDL_SCANCODE_DOWN, static_cast<int>(row - further_title_rows.begin()));
    }
    std::string choose_on_title(std::string_view name) {
        select_on_title(name);
        return choose(0);
    }

    // Within the half second that a maze's author is promised.
    std::string save_maze(std::string_view text) {
        const auto before = std::filesystem::last_write_time(maze);
        write_atomically(maze, text);
        std::filesystem::last_write_time(maze, before + std::chrono::seconds(1));
        return frames(ticks_per_second / 2);
    }

    platform::Image picture() { return platform::to_image(stage().canvas.frame()); }
    // Newest first.
    std::vector<store::GameSummary> games() { return services().games.all(); }
    replay::Replay last_replay() { return services().games.load(games().at(0).id).replay; }

    test::ScratchFolder user;
    Path maze = user / "maze.txt";
    Launch launch{.folders = {"data", "assets", user.path()},
                  .window_width = 640,
                  .window_height = 480,
                  .executor = Executor(Executor::Way::in_line)};

private:
    std::optional<App> app_;
    platform::Clock::time_point now_ = platform::Clock::now();
};

// The text with its first `part` replaced.
inline std::string with_edit(std::string_view text, std::string_view part, std::string_view replacement) {
    return std::string(text).replace(text.find(part), part.size(), replacement);
}

}  // namespace pearlwake::scenes

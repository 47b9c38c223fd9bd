// The program in a window: events go to the top scene, time passes, the stack is drawn.
#pragma once

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/platform/thrifty_heap.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/stack.hpp"
#include "pearlwake/ui/widgets/frame_rate.hpp"

namespace pearlwake::scenes {

// --renderer, --window, --fullscreen and --theme, which write to `target`.
std::vector<Option> window_options(Launch& target);

class App {
public:
    // Throws if there is no display, or if the first scene cannot be made.
    App(const Launch& launch, Route first);

    // Over the first scene, to which the player can then go back.
    void open(Route route);
    // Until the last scene closes. Returns the exit status.
    int run();

    // One pass of run(), without its sleep. False once the last scene has closed.
    bool run_frame(platform::Clock::time_point now);
    // How long the next frame can wait, if no event comes. Nothing while the picture moves.
    [[nodiscard]] std::optional<std::chrono::milliseconds> rest() const;
    void handle(platform::Event event);
    [[nodiscard]] std::string scene_name() const;
    [[nodiscard]] Services& services() { return services_; }

private:
    void handle_touch(const platform::TouchEvent& touch);
    void end_swipe();
    void dispatch(const UserInput& input);
    Transition answer(const UserInput& input);
    bool would_lose_work();
    bool handle_hotkey(const UserInput& input);
    void show_notices();
    void update_window();
    void draw(platform::Clock::time_point now);
    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] bool is_picture_stale() const;

    platform::ThriftyHeap heap_;
    Services services_;
    Stage& stage_ = services_.stage;
    SceneStack stack_;
    std::optional<view::Spot> pointer_;
    Fingers fingers_;
    bool pointing_ = true;
    std::string title_;
    bool typing_ = false;
    bool watched_ = false;
    bool had_input_ = false;  // since the last frame was drawn
    FrameRate frame_rate_;
};

}  // namespace pearlwake::scenes

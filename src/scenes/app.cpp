#include "pearlwake/scenes/app.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/scenes/browser_files.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::string_view quit_question = "Quit?";
constexpr std::string_view loss_question = "Not saved";

std::unique_ptr<Scene> quit_dialog(Stage& stage) {
    const std::string text = "Press " + stage.controls.label(store::Control::quit) +
                             " again to quit. A game in progress can be continued next time.";
    return dialog(stage, std::string(quit_question), text, {button("Quit", quit), button("Stay", stay)},
                  store::Control::quit);
}

std::unique_ptr<Scene> loss_dialog(Stage& stage) {
    return dialog(stage, std::string(loss_question),
                  "No disk will take your latest games or drawing, so quitting now loses them. Make some room, and "
                  "they are saved at once.",
                  {button("Stay", stay), button("Quit anyway", quit)});
}

Route faults_screen(std::string heading, Diagnostics faults) {
    return ToFaults{std::move(heading), std::move(faults)};
}

}  // namespace

std::vector<Option> window_options(Launch& target) {
    return {
        choice_option("--renderer", "What draws the window",
                      {platform::renderer_names.begin(), platform::renderer_names.end()}, target.renderer),
        size_option("--window", "The window's size", store::min_window_side, store::max_window_side,
                    target.window_width, target.window_height),
        flag_option("--fullscreen", "Fill the screen", target.fullscreen),
        text_option("--theme", "NAME|DIR", "A theme's name or folder", target.theme),
    };
}

App::App(const Launch& launch, Route first)
    : services_(launch), stack_(stage_, services_, faults_screen, std::move(first)) {}

void App::open(Route route) {
    stack_.follow([&] { return push(std::move(route)); });
}

int App::run() {
    while (run_frame(platform::Clock::now())) {
        if (const auto longest = rest()) {
            stage_.window.wait(*longest);
        } else {
            stage_.pacer.sleep_until_next_frame();
        }
    }
    services_.preferences.remember_window();
    return 0;
}

bool App::run_frame(platform::Clock::time_point now) {
    stage_.now = now;
    while (auto event = stage_.window.poll()) handle(std::move(*event));
    if (const auto repeated = stage_.controls.repeat(now)) dispatch(*repeated);
    end_swipe();
    if (stack_.empty()) return false;

    const Manner manner = stack_.top().manner();
    const int ticks = is_moving() ? stage_.pacer.ticks_due(now, stage_.window.display(), manner.speed) : 0;
    stack_.follow([&] { return stack_.top().update(manner.animated ? ticks : 0); });
    show_notices();
    if (stack_.empty()) return false;

    if (is_picture_stale() && !stage_.window.is_hidden()) draw(now);
    update_window();
    return true;
}

std::optional<std::chrono::milliseconds> App::rest() const {
    if (is_moving()) return std::nullopt;
    return std::min<std::chrono::milliseconds>(stack_.top().manner().rest, FileWatch::interval);
}

bool App::is_moving() const {
    if (stage_.window.is_hidden()) return false;
    return stack_.top().manner().animated || stack_.is_fading() || stage_.controls.is_repeating();
}

bool App::is_picture_stale() const {
    return had_input_ || !stack_.top().manner().still || !stack_.is_as_drawn() || stack_.is_fading() ||
           !stage_.toasts.is_as_drawn() || stage_.settings().show_fps;
}

std::string App::scene_name() const {
    return stack_.empty() ? "" : stack_.top().name();
}

void App::handle(platform::Event event) {
    if (stack_.empty()) return;
    if (const auto* touch = std::get_if<platform::TouchEvent>(&event)) return handle_touch(*touch);
    if (const auto* mouse = std::get_if<platform::MouseEvent>(&event)) {
        // A window that opens under the pointer is told of a move that the player never made.
        const auto before = std::exchange(pointer_, stage_.canvas.to_layout(mouse->x, mouse->y));
        if (!before && mouse->action == platform::MouseAction::move && !mouse->by_finger) return;
    }
    dispatch(stage_.controls.read(std::move(event), pointer_.value_or(view::Spot{}), stack_.top().manner().typing));
}

void App::handle_touch(const platform::TouchEvent& touch) {
    const bool is_on_button =
        stage_.controls.click_target_at(stage_.canvas.to_layout(touch.x, touch.y), true) != Action::none;
    const Touch use = is_on_button ? Touch::points : stack_.top().manner().touch;
    for (platform::Event& event : fingers_.read(touch, use, stage_.canvas.pixels_per_unit())) handle(std::move(event));
}

// A swipe's direction is held only until the game is left, or steered by something else.
void App::end_swipe() {
    if (stack_.empty()) return;
    if (stage_.controls.device() == Device::touch && stack_.top().manner().touch != Touch::points) return;
    for (platform::Event& event : fingers_.let_go()) handle(std::move(event));
}

void App::dispatch(const UserInput& input) {
    had_input_ = true;
    stack_.follow([&] {
        Transition next = answer(input);
        const bool quits = next.closes >= stack_.size() && !next.opens;
        if (!quits || !would_lose_work()) return next;
        return scene_name() == quit_question ? replace(loss_dialog(stage_)) : push(loss_dialog(stage_));
    });
}

// The player is asked once.
bool App::would_lose_work() {
    if (scene_name() == loss_question || services_.saves.trouble().empty()) return false;
    return !services_.saves.flush();
}

Transition App::answer(const UserInput& input) {
    const Manner manner = stack_.top().manner();
    const auto* change = input.as<platform::WindowEvent>();
    if (change != nullptr && *change == platform::WindowEvent::quit) return quit();
    const auto* key = input.as<platform::KeyEvent>();
    if (input.pressed(SDL_SCANCODE_F4) && key->alt) return quit();
    const auto* drop = input.as<platform::DropEvent>();
    if (drop != nullptr && !manner.takes_files) {
        if (stage_.browser != nullptr)
            return open_and_keep(stage_, services_.folders, services_.preferences, drop->file);
        return open_dropped_file(services_.preferences, drop->file);
    }
    if (manner.raw) return stack_.top().handle(input);

    if (input.pressed(store::Control::quit) && input.action == Action::none && scene_name() != quit_question) {
        return push(quit_dialog(stage_));
    }
    return handle_hotkey(input) ? stay() : stack_.top().handle(input);
}

bool App::handle_hotkey(const UserInput& input) {
    const auto flip = [&](bool store::Settings::* member) {
        services_.preferences.change_setting(member, !(stage_.settings().*member));
        return true;
    };
    if (input.pressed(store::Control::mute) && input.action == Action::none) {
        stage_.toast(stage_.settings().muted ? "Sound on" : "Sound off");
        return flip(&store::Settings::muted);
    }
    const auto* key = input.as<platform::KeyEvent>();
    if (key == nullptr || !input.is_any_press()) return false;
    if (key->ctrl && key->letter == 'f') return flip(&store::Settings::show_fps);
    const bool asks_for_fullscreen = key->key == SDL_SCANCODE_F11 || (key->alt && key->key == SDL_SCANCODE_RETURN);
    if (!asks_for_fullscreen) return false;
    if (stage_.browser == nullptr) return flip(&store::Settings::fullscreen);
    stage_.browser->toggle_fullscreen();
    return true;
}

void App::show_notices() {
    services_.poll();
    if (Diagnostics faults = services_.take_faults(); !faults.empty()) {
        stack_.follow([&] { return push(ToFaults{"Using defaults", std::move(faults)}); });
    }
}

void App::draw(platform::Clock::time_point now) {
    view::Canvas& canvas = stage_.canvas;
    had_input_ = false;
    canvas.begin(stage_.window.size());
    stage_.toasts.draw_standing(canvas);
    stack_.draw(canvas, now);
    const Manner manner = stack_.top().manner();
    const view::Box room = manner.notice_room.value_or(canvas.bounds());
    stage_.toasts.draw(canvas, room, now, manner.animated || manner.notice_room);
    if (stage_.settings().show_fps) frame_rate_.draw(canvas, room, now);
    stage_.window.present(canvas.frame());
}

// The title changes last, so that a test that waits for it finds the scene drawn and ready for input.
void App::update_window() {
    const bool typing = stack_.top().manner().typing;
    if (std::exchange(typing_, typing) != typing) stage_.window.set_text_input(typing);
    const bool watched = stack_.top().manner().watched && !stage_.window.is_hidden();
    if (std::exchange(watched_, watched) != watched) stage_.window.hold_off_screen_saver(watched);
    const bool pointing = stage_.controls.device() == Device::mouse || !stack_.top().manner().animated;
    if (std::exchange(pointing_, pointing) != pointing) stage_.window.show_pointer(pointing);
    if (std::string name = scene_name(); name != title_) {
        title_ = std::move(name);
        platform::ThriftyHeap::give_back();
        stage_.window.set_title("Pearlwake - " + title_);
    }
}

}  // namespace pearlwake::scenes

// The game in a web page. web/main.js opens it, and calls it for each frame and for what SDL does not hear of.
#include <exception>
#include <memory>
#include <string>
#include <utility>

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/app.hpp"
#include "pearlwake/web/page.hpp"

namespace pearlwake::web {
namespace {

using platform::Clock;

class PageBrowser final : public platform::Browser {
public:
    void ask_for_file() override { page_ask_for_file(); }
    void download(const std::string& name, std::string_view bytes) override {
        page_download(name.c_str(), bytes.data(), bytes.size());
    }
    void offer_link(std::string_view maze) override { page_offer_link(maze.data(), maze.size()); }
    void toggle_fullscreen() override { page_toggle_fullscreen(); }
};

ui::Route first_route(const std::string& replay) {
    if (replay.empty()) return scenes::ToTitle{};
    return scenes::ToReplay{replay::load_replay(replay), "replay"};
}

}  // namespace

class PageGame {
public:
    PageGame(const char* board, const std::string& replay)
        : app({.folders = {.data = "/data", .assets = "/assets", .user = "/saved"},
               .browser = &browser_,
               .server_address = board},
              first_route(replay)) {}

    // The page calls this at the display's rate, so a resting screen lets most calls pass.
    bool run_frame() {
        const Clock::time_point now = Clock::now();
        if (now < rest_end_ && !stage().window.has_events()) return true;
        if (!app.run_frame(now)) return false;
        rest_end_ = now + app.rest().value_or(std::chrono::milliseconds{});
        if (std::string copied = stage().window.clipboard(); copied != clipboard_) {
            clipboard_ = std::move(copied);
            page_copy_text(clipboard_.c_str());
        }
        if (stage().canvas.lacks_font()) page_send_for(stage().canvas.theme().east_asian_font.c_str());
        return true;
    }

    void handle(platform::Event event) {
        app.handle(std::move(event));
        rest_end_ = {};
    }

    void paste(const char* text, bool with_shift) {
        clipboard_ = text;
        stage().window.set_clipboard(clipboard_);
        for (const bool down : {true, false}) {
            handle(platform::KeyEvent{
                .key = SDL_SCANCODE_V, .down = down, .ctrl = true, .shift = with_shift, .letter = 'v'});
        }
    }

    ui::Stage& stage() { return app.services().stage; }

private:
    PageBrowser browser_;
    Clock::time_point rest_end_;
    std::string clipboard_;

public:
    scenes::App app;
};

namespace {

// A C++ exception would reach the script without its message.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& error) {
        page_fail(error.what());
        return decltype(work())();
    }
}

}  // namespace

extern "C" {

// `board` and `replay` may be empty. Returns null after page_fail.
PageGame* game_open(const char* board, const char* replay, bool at_daily, bool has_touch_screen) {
    return guarded([&] {
        auto game = std::make_unique<PageGame>(board, replay);
        if (has_touch_screen) game->stage().controls.expect(ui::Device::touch);
        if (at_daily) game->app.open(scenes::ToDaily{});
        return game.release();
    });
}

// False once the last scene has closed.
bool game_frame(PageGame* game, int refresh_rate) {
    game->stage().window.set_refresh_rate(refresh_rate);
    return guarded([&] { return game->run_frame(); });
}

// Pauses, which saves.
void game_hide(PageGame* game) {
    guarded([&] { game->handle(platform::WindowEvent::hidden); });
}

void game_open_file(PageGame* game, const char* file) {
    guarded([&] { game->handle(platform::DropEvent{file}); });
}

void game_paste(PageGame* game, const char* text, bool with_shift) {
    guarded([&] { game->paste(text, with_shift); });
}

void game_warn(PageGame* game, const char* text) {
    game->stage().toast(text, ui::Tone::warning);
}

void game_take_font(PageGame* game) {
    game->stage().reload_theme();
    game->handle(platform::WindowEvent::changed);
}

// Each scene saves what it must as it goes.
void game_close(PageGame* game) {
    const std::unique_ptr<PageGame> closing(game);
}
}

}  // namespace pearlwake::web

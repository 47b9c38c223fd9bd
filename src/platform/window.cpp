#include "pearlwake/platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

#include "pearlwake/platform/damage.hpp"
#include "pearlwake/platform/pads.hpp"
#include "pearlwake/platform/pointer_rest.hpp"
#include "pearlwake/platform/screen.hpp"
#include "pearlwake/platform/sdl_events.hpp"
#include "pearlwake/platform/sdl_surface.hpp"

namespace pearlwake::platform {
namespace {

constexpr Size smallest_window{320, 240};

std::runtime_error sdl_failure(const std::string& what) {
    return std::runtime_error(what + ": " + SDL_GetError());
}

bool video_driver_is(std::string_view name) {
    return name == SDL_GetCurrentVideoDriver();
}

bool shows_nothing() {
    return video_driver_is("offscreen") || video_driver_is("dummy");
}

// With no graphics card, X11 offers an OpenGL in software that is slow to load and slower than our own painting.
bool has_gpu() {
    if (shows_nothing()) return false;
    if (!video_driver_is("x11")) return true;
    std::error_code ignored;
    return std::ranges::any_of(std::array{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"},
                               [&](const char* device) { return std::filesystem::exists(device, ignored); });
}

Size usable_size(int display) {
    SDL_Rect usable{0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(std::max(display, 0), &usable);
    return {usable.w, usable.h};
}

// 16:9, with some of the desktop left around it.
Size size_to_suit(Size desktop) {
    const int ninth = std::max(std::min(desktop.width / 16, desktop.height / 9) * 9 / 10, 1);
    return {16 * ninth, 9 * ninth};
}

Size size_within(std::optional<Size> wanted, Size desktop) {
    if (!wanted) return size_to_suit(desktop);
    if (shows_nothing()) return *wanted;
    const auto fitted = [](int side, int room) { return side <= room ? side : room * 9 / 10; };
    return {fitted(wanted->width, desktop.width), fitted(wanted->height, desktop.height)};
}

}  // namespace

class VideoSystem {
public:
    VideoSystem() {
        SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint("SDL_IME_SHOW_UI", "1");
        SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
        const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
        // Unless it was asked for, a driver that shows nothing means that SDL found no other.
        const bool unseen = started && shows_nothing() && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
        if (unseen) SDL_QuitSubSystem(SDL_INIT_VIDEO);
        if (!started || unseen) {
            throw std::runtime_error(
                "there is no display to open a window on. Start the game from a desktop, or play in this terminal "
                "with pearlwake-terminal");
        }
    }
    VideoSystem(const VideoSystem&) = delete;
    VideoSystem& operator=(const VideoSystem&) = delete;
    ~VideoSystem() {
        if (has_pads_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    void look_for_pads() {
        if (!std::exchange(looked_, true)) has_pads_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

private:
    bool looked_ = false;
    bool has_pads_ = false;
};

struct Window::Parts {
    VideoSystem video;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    std::unique_ptr<Screen> screen;
    Renderer renderer = Renderer::software;
    Pads pads;
    std::deque<Event> events;
    Frame shown;
    Damage damage;
    bool must_repaint = true;
    bool pumped = false;
    Size given_size;     // by us
    Size ordinary_size;  // neither maximised nor filling the screen
    Size earlier_size;
    bool maximised = false;
    bool frame_is_known = false;
    PointerRest pointer;
    Rect text_area;
    Display display;
    double density = 1;

    void measure() {
        Size units;
        SDL_GetWindowSize(window.get(), &units.width, &units.height);
        if (!has_flag(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) note_size(units);
        density = screen->size().width / static_cast<double>(units.width);
        SDL_DisplayMode mode{};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.get()), &mode);
        display = {mode.refresh_rate > 0 ? mode.refresh_rate : 60, renderer == Renderer::gpu};
    }

    void note_size(Size size) {
        const bool was_maximised = std::exchange(maximised, has_flag(SDL_WINDOW_MAXIMIZED));
        if (!maximised && size != ordinary_size) earlier_size = std::exchange(ordinary_size, size);
        // Some desktops enlarge the window first, and say why afterwards.
        const bool is_enlarged = maximised && !was_maximised && ordinary_size.width >= desktop().width * 19 / 20;
        if (is_enlarged && earlier_size.width > 0) ordinary_size = earlier_size;
    }

    // The title bar and the borders must fit as well, and are known only once the window shows.
    void fit_frame() {
        int top = 0;
        int left = 0;
        int bottom = 0;
        int right = 0;
        if (frame_is_known || has_flag(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) return;
        if (SDL_GetWindowBordersSize(window.get(), &top, &left, &bottom, &right) != 0 || top == 0) return;
        frame_is_known = true;
        const Size room{desktop().width - left - right, desktop().height - top - bottom};
        if (const Size fitted = size_within(given_size, room); fitted != given_size) give_size(fitted);
    }

    void give_size(Size size) {
        const int screen_number = std::max(SDL_GetWindowDisplayIndex(window.get()), 0);
        const int centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(screen_number));
        SDL_SetWindowSize(window.get(), size.width, size.height);
        SDL_SetWindowPosition(window.get(), centre, centre);
        given_size = ordinary_size = size;
        must_repaint = true;
        pointer.window_moved();
    }

    [[nodiscard]] Size desktop() const { return usable_size(SDL_GetWindowDisplayIndex(window.get())); }
    [[nodiscard]] bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window.get()) & flags) != 0; }

    void receive(const SDL_Event& raw) {
        if (raw.type == SDL_WINDOWEVENT) {
            measure();
            fit_frame();
            const int change = raw.window.event;
            if (change == SDL_WINDOWEVENT_MOVED || change == SDL_WINDOWEVENT_SIZE_CHANGED) pointer.window_moved();
        }
        if (raw.type == SDL_MOUSEMOTION && raw.motion.state == 0 && !pointer.is_real_move()) return;
        if (raw.type == SDL_RENDER_DEVICE_RESET) screen->reset();
        pads.handle(raw, events);
        std::optional<Event> event = translate(raw, density);
        if (!event) return;
        if (std::holds_alternative<WindowEvent>(*event)) must_repaint = true;
        events.push_back(std::move(*event));
    }
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>()) {
    const Size size = size_within(options.size, usable_size(0));
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    parts_->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.width, size.height, flags));
    SDL_Window* window = parts_->window.get();
    if (window == nullptr) throw sdl_failure("cannot open a window");
    SDL_SetWindowMinimumSize(window, smallest_window.width, smallest_window.height);

    if (options.renderer == Renderer::gpu || (options.renderer == Renderer::automatic && has_gpu())) {
        parts_->screen = open_gpu_screen(window);
        if (parts_->screen) parts_->renderer = Renderer::gpu;
    }
    if (!parts_->screen && options.renderer == Renderer::gpu) {
        throw sdl_failure("cannot draw with the graphics card (try --renderer software)");
    }
    if (!parts_->screen) parts_->screen = open_software_screen(window);
    if (!parts_->screen) throw sdl_failure("cannot draw in the window");

    parts_->measure();
    parts_->given_size = parts_->ordinary_size;
    SDL_StopTextInput();
    if (options.maximised) SDL_MaximizeWindow(window);
    parts_->maximised = options.maximised;
    SDL_ShowWindow(window);
    if (options.fullscreen) set_fullscreen(true);
}

Window::~Window() = default;

// The system is asked once for each round of polling, since asking costs more than the rest of a frame's input.
std::optional<Event> Window::poll() {
    if (!std::exchange(parts_->pumped, true)) SDL_PumpEvents();
    SDL_Event raw;
    while (parts_->events.empty() && SDL_PeepEvents(&raw, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        parts_->receive(raw);
    }
    if (parts_->events.empty()) {
        parts_->pumped = false;
        return std::nullopt;
    }
    Event event = std::move(parts_->events.front());
    parts_->events.pop_front();
    return event;
}

bool Window::has_events() {
    SDL_PumpEvents();
    return !parts_->events.empty() || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE;
}

void Window::wait(std::chrono::milliseconds longest) {
    if (!parts_->events.empty()) return;
    if (parts_->pads.empty()) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
        return;
    }
    // With a pad plugged in, SDL would wake a thousand times a second to look at it.
    const Clock::time_point end = Clock::now() + longest;
    while (!has_events() && Clock::now() < end) {
        std::this_thread::sleep_for(std::min(longest, std::chrono::milliseconds(16)));
    }
}

void Window::rumble(int pad, double strength, std::chrono::milliseconds length) {
    parts_->pads.rumble(pad, strength, length);
}

bool Window::present(const Frame& frame) {
    const Rect whole = frame.bounds();
    const std::span<const Rect> changed = std::exchange(parts_->must_repaint, false)
                                              ? std::span(&whole, 1)
                                              : parts_->damage.between(parts_->shown, frame);
    if (changed.empty()) return false;
    parts_->screen->show(frame, changed);
    parts_->shown = frame;
    // This can take a while, so it waits until there is something to look at.
    parts_->video.look_for_pads();
    return true;
}

Image Window::capture(const Frame& frame) {
    return parts_->screen->capture(frame);
}

Size Window::size() const {
    return parts_->screen->size();
}

Display Window::display() const {
    return parts_->display;
}

void Window::set_refresh_rate(int rate) {
    parts_->display.refresh_rate = rate;
}

Renderer Window::renderer() const {
    return parts_->renderer;
}

bool Window::is_hidden() const {
    return parts_->has_flag(SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

bool Window::is_maximised() const {
    return parts_->maximised;
}

std::optional<Size> Window::dragged_size() const {
    return parts_->ordinary_size == parts_->given_size ? std::nullopt : std::optional(parts_->ordinary_size);
}

Size Window::desktop_size() const {
    return parts_->desktop();
}

void Window::resize(std::optional<Size> size) {
    SDL_RestoreWindow(parts_->window.get());
    parts_->maximised = false;
    parts_->frame_is_known = false;
    parts_->give_size(size_within(size, desktop_size()));
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(parts_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    parts_->must_repaint = true;
    parts_->pointer.window_moved();
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(parts_->window.get(), title.c_str());
}

void Window::set_icon(const Image& icon) {
    SDL_SetWindowIcon(parts_->window.get(), as_sdl_surface(icon).get());
}

void Window::set_text_input(bool on) {
    if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::set_text_area(Rect area) {
    if (std::exchange(parts_->text_area, area) == area) return;
    const auto units = [this](int pixels) { return static_cast<int>(pixels / parts_->density); };
    SDL_Rect place{units(area.x), units(area.y), units(area.width), units(area.height)};
    SDL_SetTextInputRect(&place);
}

void Window::hold_off_screen_saver(bool held) {
    held ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::string Window::clipboard() const {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Window::show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

}  // namespace pearlwake::platform

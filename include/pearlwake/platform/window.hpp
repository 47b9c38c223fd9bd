// The window: it shows frames and yields events.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "pearlwake/platform/clock.hpp"
#include "pearlwake/platform/events.hpp"
#include "pearlwake/platform/frame.hpp"

namespace pearlwake::platform {

enum class Renderer : std::uint8_t { automatic, gpu, software };
inline constexpr std::array<std::string_view, 3> renderer_names{"auto", "gpu", "software"};

struct WindowOptions {
    std::string title = "Pearlwake";
    std::optional<Size> size;  // without one, as large as suits the desktop; one that is too large is cut down
    bool maximised = false;
    bool fullscreen = false;
    Renderer renderer = Renderer::automatic;
};

class Window {
public:
    // Throws std::runtime_error with a message for the player, as when there is no display.
    explicit Window(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // The next event, without waiting.
    std::optional<Event> poll();
    [[nodiscard]] bool has_events();
    // Sleeps until there is an event to poll, or for this long.
    void wait(std::chrono::milliseconds longest);

    // Shows what differs from the last frame. False if nothing does.
    bool present(const Frame& frame);
    // What the renderer makes of the frame.
    Image capture(const Frame& frame);

    // In pixels, of which a HiDPI screen has several to each of the desktop's units.
    [[nodiscard]] Size size() const;
    [[nodiscard]] Display display() const;
    [[nodiscard]] Renderer renderer() const;
    [[nodiscard]] bool is_hidden() const;
    // Beneath full screen too.
    [[nodiscard]] bool is_maximised() const;
    // These two are in the desktop's units. The first is nothing until the player changes the ordinary window's size.
    [[nodiscard]] std::optional<Size> dragged_size() const;
    [[nodiscard]] Size desktop_size() const;

    void resize(std::optional<Size> size);
    // For a display whose rate SDL cannot learn.
    void set_refresh_rate(int rate);
    void set_fullscreen(bool fullscreen);
    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    // TextEvents come only while this is on. It starts off, so that no input method gets between W and the game.
    void set_text_input(bool on);
    // Where the text goes, in pixels: an input method shows its choices beside that.
    void set_text_area(Rect area);
    void show_pointer(bool shown);
    // See Pads::rumble.
    void rumble(int pad, double strength, std::chrono::milliseconds length);
    // It starts off.
    void hold_off_screen_saver(bool held);

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::platform

// What every scene draws on. A scene lists its whole picture each frame; the window shows only what has changed.
#pragma once

#include <memory>
#include <string_view>

#include "pearlwake/platform/frame.hpp"
#include "pearlwake/view/box.hpp"
#include "pearlwake/view/reef/patch_store.hpp"
#include "pearlwake/view/sprite_cache.hpp"
#include "pearlwake/view/sprites.hpp"
#include "pearlwake/view/theme.hpp"

namespace pearlwake::view {

// `heading` is a pixel font: each letter is a square of the text's size, best at 8, 12, 16, 24 or 32.
// `body` is for running text, at 12 or more. It is the same type, smaller and set close, unless a theme has its own.
enum class Font : std::uint8_t { heading, body };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = Font::heading;
    double size = 16;
    Rgba colour = platform::white;
    Align align = Align::left;
};

class Lettering;
class Typesetter;

class Canvas {
public:
    explicit Canvas(Theme theme = built_in_theme());
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const Palette& colours() const { return theme_.colours; }
    // Between frames.
    void set_theme(Theme theme);

    // Starts a frame of this many pixels, in the background colour.
    void begin(platform::Size pixels);
    // The next frame shows another screen, so the large pictures that were kept for this one can go.
    void change_scene() { is_new_scene_ = true; }
    // For Window::present, or platform::to_image.
    [[nodiscard]] platform::Frame& frame() { return frame_; }
    [[nodiscard]] PatchStore& patch_store() { return patch_store_; }

    // The layout space: 640 x 480, grown one way to the window's shape.
    [[nodiscard]] Box bounds() const;
    // For a screen that can lay itself out on a phone; call it before drawing. For the rest of this frame, the layout
    // space of a tall window is 360 x 600, and that of a very wide one 640 x 384, so that all is larger.
    void suit_phones();
    // Whether that has made it narrower than 640.
    [[nodiscard]] bool is_narrow() const { return is_narrow_; }
    // A strip that bounds() leaves out for the rest of this frame.
    Box take_top(double height);
    // A letter has needed the theme's East Asian font, and the file was not there.
    [[nodiscard]] bool lacks_font() const;
    [[nodiscard]] double pixels_per_unit() const { return scale_; }
    [[nodiscard]] Spot to_layout(int x, int y) const { return {(x + 0.5) / scale_, (y + 0.5) / scale_}; }
    [[nodiscard]] Box to_layout(platform::Rect area) const;
    [[nodiscard]] platform::Rect to_pixels(Box box) const;

    // Colours may be translucent. `radius` rounds the corners; an outline lies inside its box.
    void fill(Box box, Rgba colour, double radius = 0);
    void outline(Box box, Rgba colour, double thickness = 1, double radius = 0);
    void line(Spot from, Spot to, Rgba colour, double thickness = 1);

    // Each is as large as fits in the box, and centred. A tint multiplies: white.faded(0.5) draws at half strength.
    // Every new size is scaled once and kept, so animate places and tints freely, and sizes sparingly.
    void sprite(Sprite sprite, Box box, Rgba tint = platform::white, const Treatment& treatment = {});
    void picture(const Image& image, Box box, Rgba tint = platform::white);
    // Soft light: round a spot, and in a cone that fills the box and spreads one way. Each size is kept, as a sprite's
    // is.
    void glow(Spot centre, double radius, Rgba colour);
    void beam(Box box, Direction way, Rgba colour);

    // One line, centred between the box's top and bottom, and cut short with an ellipsis if it is too wide.
    // Returns the width drawn.
    double text(std::string_view text, Box box, const TextStyle& style);
    // Wrapped at spaces and '\n', from the top of the box; the last line that fits ends in an ellipsis if more follow.
    // Returns the height drawn.
    double paragraph(std::string_view text, Box box, const TextStyle& style);
    [[nodiscard]] double text_width(std::string_view text, const TextStyle& style);
    [[nodiscard]] double paragraph_height(std::string_view text, double width, const TextStyle& style);
    [[nodiscard]] double line_height(const TextStyle& style) const;

    // While it lives, nothing is drawn outside the box.
    class Clip {
    public:
        Clip(Canvas& canvas, Box box);
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;
        ~Clip() { frame_.set_clip(outer_); }

    private:
        platform::Frame& frame_;
        platform::Rect outer_;
    };

private:
    void rounded(platform::Rect area, Rgba colour, int thickness, int radius);
    void place(const Image& source, platform::Rect part, Box box, Rgba tint, const Treatment& treatment = {});
    Lettering& lettering_of(const TextStyle& style);
    [[nodiscard]] int whole_pixels(double length) const;

    Theme theme_;
    platform::Frame frame_;
    double scale_ = 1;
    bool is_narrow_ = false;
    double taken_from_top_ = 0;
    bool is_new_scene_ = false;
    PatchStore patch_store_;
    std::unique_ptr<SpriteCache> sprites_;
    std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace pearlwake::view

// Text as rows of glyphs, in pixels. Each glyph is drawn once for each size, so that no text costs an allocation.
#pragma once

#include <array>
#include <compare>
#include <map>
#include <unordered_map>

#include "pearlwake/platform/typeface.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::view {

class Typesetter;

struct TypeSize {
    Font font = Font::heading;
    int pixels = 0;
    int grid_pixels = 0;  // the size of the pixel font's letters among them

    auto operator<=>(const TypeSize&) const = default;
};

// One font at one size.
class Lettering {
public:
    Lettering(Typesetter& typesetter, TypeSize size) : typesetter_(typesetter), size_(size) {}

    [[nodiscard]] int width(std::string_view text);
    // Takes from `text` as many words as fit, or a piece of a word that is too long for any line.
    std::string_view take_line(std::string_view& text, int room);
    // Centres capitals between the top and the bottom. `more` asks for an ellipsis even if the text fits.
    int draw(platform::Frame& frame, std::string_view text, platform::Rect area, const TextStyle& style, bool more);

private:
    const platform::Glyph& glyph(char32_t letter);
    std::string_view fitting(std::string_view text, int room);

    Typesetter& typesetter_;
    TypeSize size_;
    std::unordered_map<char32_t, platform::Glyph> glyphs_;
    std::array<const platform::Glyph*, 128> ascii_{};
};

class Typesetter {
public:
    // The theme must outlive it.
    explicit Typesetter(const Theme& theme);

    // `body_grid_pixels` is the size of the pixel font as running text.
    Lettering& lettering(Font font, double pixels, double body_grid_pixels);
    // From the first font that has the letter.
    platform::Glyph draw(char32_t letter, TypeSize size);
    [[nodiscard]] bool lacks_font() const { return east_asian_file_.empty() && !east_asian_; }
    void forget_sizes() { letterings_.clear(); }

private:
    struct Source {
        std::string_view bytes;
        bool is_pixel_font = false;
        std::optional<platform::Typeface> face;  // opened when first needed
    };

    std::optional<platform::Glyph> draw_east_asian(char32_t letter, int pixels);

    std::array<Source, 4> sources_;
    Path east_asian_file_;  // until it has been tried
    std::optional<platform::Typeface> east_asian_;
    std::map<TypeSize, Lettering> letterings_;
};

}  // namespace pearlwake::view

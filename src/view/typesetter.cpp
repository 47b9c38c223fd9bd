#include "pearlwake/view/typesetter.hpp"

#include <utf8proc.h>

#include <cmath>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/view/built_in.hpp"

namespace pearlwake::view {
namespace {

constexpr char32_t unknown_letter = U'\uFFFD';
constexpr std::string_view ellipsis = "\u2026";

// Indices into Typesetter::sources_, in the order in which they are tried.
using FontOrder = std::array<int, 4>;
constexpr FontOrder heading_order{0, 1, 2, 3};
constexpr FontOrder body_order{2, 1, 3, 0};
// Beside a theme's headings, the game's type would be a stranger.
constexpr FontOrder themed_body_order{2, 3, 1, 0};

char32_t take_letter(std::string_view& text) {
    utf8proc_int32_t letter = static_cast<unsigned char>(text[0]);
    utf8proc_ssize_t length = 1;
    if (letter >= 0x80) {
        length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    }
    text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
    return length > 0 ? static_cast<char32_t>(letter) : unknown_letter;
}

// The pixel font is drawn on a grid of 8, and is crispest at a multiple of that. It only ever shrinks to one, so
// that what fits in the layout fits at every scale.
int crisp_size(int pixels) {
    const int multiple = pixels / 8 * 8;
    return multiple * 5 >= pixels * 4 ? multiple : pixels;
}

int whole_size(double pixels) {
    return std::clamp(static_cast<int>(pixels + 0.01), 4, 1024);
}

// Each letter takes only the room of its ink. Digits keep theirs, so that a number that counts stands still.
void set_close(platform::Glyph& glyph, char32_t letter, int pixels) {
    if (letter >= '0' && letter <= '9') return;
    const int gap = (pixels + 4) / 8;
    glyph.x = glyph.image.width() < pixels / 2 ? gap : 0;  // a stop or a comma needs air
    glyph.advance = glyph.image.empty() ? 5 * pixels / 8 : std::min(glyph.advance, glyph.x + glyph.image.width() + gap);
}

}  // namespace

Typesetter::Typesetter(const Theme& theme)
    : sources_{{{theme.heading_font},
                {built_in::pressstart2p_ttf(), true},
                {theme.body_font},
                {built_in::opensans_ttf()}}},
      east_asian_file_(theme.east_asian_font) {}

Lettering& Typesetter::lettering(Font font, double pixels, double body_grid_pixels) {
    const int grid = crisp_size(whole_size(font == Font::heading ? pixels : body_grid_pixels));
    const TypeSize size{font, font == Font::heading ? grid : whole_size(pixels), grid};
    return letterings_.try_emplace(size, *this, size).first->second;
}

platform::Glyph Typesetter::draw(char32_t letter, TypeSize size) {
    if (letter == '\t' || letter == '\n') letter = ' ';
    if (is_control(letter)) letter = unknown_letter;
    const bool is_heading = size.font == Font::heading;
    const FontOrder& running_order = sources_.front().bytes.empty() ? body_order : themed_body_order;
    // The pixel font's capitals are a fifth taller than those of other fonts, and stand above the baseline.
    const int smooth_pixels = is_heading ? static_cast<int>(std::lround(size.pixels * 1.2)) : size.pixels;
    for (const int index : is_heading ? heading_order : running_order) {
        Source& source = sources_[index];
        if (source.bytes.empty()) continue;
        if (!source.face) source.face.emplace(source.bytes, "font", !source.is_pixel_font);
        std::optional<platform::Glyph> glyph =
            source.face->draw(letter, source.is_pixel_font ? size.grid_pixels : smooth_pixels);
        if (!glyph) continue;
        if (source.is_pixel_font) glyph->y += size.grid_pixels / 8;
        if (source.is_pixel_font && !is_heading) set_close(*glyph, letter, size.grid_pixels);
        return std::move(*glyph);
    }
    if (letter == unknown_letter) return {};
    if (std::optional<platform::Glyph> glyph = draw_east_asian(letter, smooth_pixels)) return std::move(*glyph);
    return draw(unknown_letter, size);
}

std::optional<platform::Glyph> Typesetter::draw_east_asian(char32_t letter, int pixels) {
    constexpr char32_t first_hangul_letter = 0x1100;
    if (letter < first_hangul_letter) return std::nullopt;
    if (const Path file = std::exchange(east_asian_file_, {}); !file.empty()) {
        try {
            east_asian_.emplace(file);
        } catch (const InputError&) {
            return std::nullopt;  // a missing font costs only its letters
        }
    }
    return east_asian_ ? east_asian_->draw(letter, pixels) : std::nullopt;
}

const platform::Glyph& Lettering::glyph(char32_t letter) {
    if (letter < ascii_.size() && ascii_[letter] != nullptr) return *ascii_[letter];
    const auto [entry, is_new] = glyphs_.try_emplace(letter);
    if (is_new) entry->second = typesetter_.draw(letter, size_);
    if (letter < ascii_.size()) ascii_[letter] = &entry->second;
    return entry->second;
}

int Lettering::width(std::string_view text) {
    int sum = 0;
    while (!text.empty()) sum += glyph(take_letter(text)).advance;
    return sum;
}

std::string_view Lettering::fitting(std::string_view text, int room) {
    std::string_view rest = text;
    while (!rest.empty()) {
        const std::size_t length = text.size() - rest.size();
        room -= glyph(take_letter(rest)).advance;
        if (room < 0) return text.substr(0, length);
    }
    return text;
}

std::string_view Lettering::take_line(std::string_view& text, int room) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    std::size_t length = fitting(whole, room).size();
    if (length == whole.size()) {
        text.remove_prefix(std::min(length + 1, text.size()));
        return whole;
    }
    if (const std::size_t space = whole.rfind(' ', length); space != std::string_view::npos && space > 0) {
        length = space;
    } else if (length == 0) {
        std::string_view rest = whole;
        take_letter(rest);
        length = whole.size() - rest.size();
    }
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return whole.substr(0, length);
}

int Lettering::draw(platform::Frame& frame, std::string_view text, platform::Rect area, const TextStyle& style,
                    bool more) {
    // A box of the text's own measure may lose a pixel to rounding.
    const bool cut = more || fitting(text, area.width + 1).size() < text.size();
    if (cut) {
        if (width(ellipsis) > area.width) return 0;
        text = fitting(text, area.width - width(ellipsis));
        while (text.ends_with(' ')) text.remove_suffix(1);
    }
    const std::string_view ending = cut ? ellipsis : "";
    const int total = width(text) + width(ending);
    const platform::Glyph& capital = glyph('H');
    const int baseline = area.y + ((area.height - capital.image.height()) / 2) - capital.y;
    int pen = area.x + ((area.width - total) * static_cast<int>(style.align) / 2);
    for (std::string_view part : {text, ending}) {
        while (!part.empty()) {
            const platform::Glyph& next = glyph(take_letter(part));
            frame.draw(next.image, pen + next.x, baseline + next.y, style.colour);
            pen += next.advance;
        }
    }
    return total;
}

}  // namespace pearlwake::view

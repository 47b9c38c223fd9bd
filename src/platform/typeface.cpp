#include "pearlwake/platform/typeface.hpp"

#include <SDL_ttf.h>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/platform/sdl_surface.hpp"

namespace pearlwake::platform {

struct Typeface::Parts {
    // SDL_ttf counts its users.
    struct Library {
        Library() { TTF_Init(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    } library;
    Owned<TTF_Font, TTF_CloseFont> font;
    int pixels = 16;

    void open(SDL_RWops* stream, const std::string& file, bool hinted) {
        if (stream != nullptr) font.reset(TTF_OpenFontRW(stream, 1, pixels));
        if (!font) throw InputError(file, "this is not a TrueType or OpenType font, or it is damaged");
        TTF_SetFontHinting(font.get(), hinted ? TTF_HINTING_LIGHT : TTF_HINTING_NONE);
    }
};

Typeface::Typeface(std::string_view bytes, const std::string& file, bool hinted) : parts_(std::make_unique<Parts>()) {
    parts_->open(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), file, hinted);
}

Typeface::Typeface(const Path& file) : parts_(std::make_unique<Parts>()) {
    parts_->open(SDL_RWFromFile(to_text(file).c_str(), "rb"), to_text(file), true);
}

Typeface::Typeface(Typeface&&) noexcept = default;
Typeface& Typeface::operator=(Typeface&&) noexcept = default;
Typeface::~Typeface() = default;

std::optional<Glyph> Typeface::draw(char32_t letter, int pixels) {
    TTF_Font* font = parts_->font.get();
    if (pixels != parts_->pixels && TTF_SetFontSize(font, pixels) != 0) return std::nullopt;
    parts_->pixels = pixels;
    Glyph glyph;
    int left = 0;
    int top = 0;
    if (TTF_GlyphIsProvided32(font, letter) == 0 ||
        TTF_GlyphMetrics32(font, letter, &left, nullptr, nullptr, &top, &glyph.advance) != 0) {
        return std::nullopt;
    }
    const OwnedSurface surface(TTF_RenderGlyph32_Blended(font, letter, {255, 255, 255, 255}));
    if (!surface) return glyph;
    // The surface is a whole line high, and grows to hold ink left of the pen or above the ascent.
    const Image line = to_image(*surface);
    const Rect ink = inked_bounds(line);
    if (!ink.empty()) glyph.image = scaled(line, ink, ink.size());
    glyph.x = ink.x + std::min(left, 0);
    glyph.y = ink.y - std::max(top, TTF_FontAscent(font));
    return glyph;
}

}  // namespace pearlwake::platform

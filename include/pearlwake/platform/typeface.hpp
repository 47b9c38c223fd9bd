// A font file, which draws one letter at a time.
#pragma once

#include <memory>
#include <optional>

#include "pearlwake/base/files.hpp"
#include "pearlwake/platform/image.hpp"

namespace pearlwake::platform {

struct Glyph {
    Image image;  // white
    int x = 0;    // of the image, from the pen on the baseline
    int y = 0;
    int advance = 0;
};

class Typeface {
public:
    // The bytes must outlive it. Throws InputError if they are no font.
    Typeface(std::string_view bytes, const std::string& file, bool hinted);
    // For a large font: each letter is read from the file when it is drawn.
    explicit Typeface(const Path& file);
    Typeface(Typeface&&) noexcept;
    Typeface& operator=(Typeface&&) noexcept;
    ~Typeface();

    // Nothing if the font lacks the letter.
    std::optional<Glyph> draw(char32_t letter, int pixels);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::platform

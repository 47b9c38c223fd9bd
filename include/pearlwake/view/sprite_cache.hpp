// Pictures at the sizes in which they are drawn. Each is made once, and dropped some time after its last use.
#pragma once

#include <unordered_map>

#include "pearlwake/base/geometry.hpp"
#include "pearlwake/platform/image.hpp"

namespace pearlwake::view {

// Anything fainter in a sprite is glow.
inline constexpr int solid_alpha = 200;

// An image without its transparent margins, and where it lay among them.
struct Cutout {
    platform::Image image;
    int x = 0;
    int y = 0;
};

// What is done to a sprite beside scaling it. Each different treatment is kept, so use few.
struct Treatment {
    enum class Dye : std::uint8_t {
        none,
        colours,       // all but what is grey or white
        warm_colours,  // reds and yellows
        silhouette,
    };

    bool mirrored = false;
    Dye dye = Dye::none;
    platform::Rgba colour;
    int glow = 100;  // the strength of its faint pixels, in percent
    bool operator==(const Treatment&) const = default;
};

class SpriteCache {
public:
    // What these return lasts until the next begin_frame.
    const Cutout& scaled(const platform::Image& source, platform::Rect part, platform::Size size,
                         const Treatment& treatment = {});
    // A white ring, or a disc if it is as thick as its radius.
    const Cutout& ring(int radius, int thickness);
    // White light that fades to nothing: from the middle, and along a cone that spreads one way.
    const Cutout& glow(int radius);
    const Cutout& beam(Direction way, int length, int width);

    void begin_frame();
    // Between frames. Small ones are more likely to be shared between screens, and cost little to keep.
    void drop_large();

private:
    enum class Shape : std::uint8_t { picture, ring, glow, beam };
    struct Key {
        Shape shape = Shape::picture;
        std::uint64_t stamp = 0;
        platform::Rect part;
        platform::Size size;
        Treatment treatment;
        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    struct Entry {
        Cutout cutout;
        std::uint64_t last_used = 0;
    };

    template <class Make>
    const Cutout& find_or_make(const Key& key, Make make);

    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::uint64_t frames_ = 1;
    std::int64_t pixels_added_ = 0;
};

}  // namespace pearlwake::view

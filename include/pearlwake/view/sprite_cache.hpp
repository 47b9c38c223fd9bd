// Pictures at the sizes in which they are drawn. Each is made once, and dropped some time after its last use.
#pragma once

#include <unordered_map>

#include "pearlwake/platform/image.hpp"

namespace pearlwake::view {

// An image without its transparent margins, and where it lay among them.
struct Cutout {
    platform::Image image;
    int x = 0;
    int y = 0;
};

class SpriteCache {
public:
    // What these return lasts until the next begin_frame.
    const Cutout& scaled(const platform::Image& source, platform::Rect part, platform::Size size);
    // A white ring, or a disc if it is as thick as its radius.
    const Cutout& ring(int radius, int thickness);

    void begin_frame();

private:
    struct Key {
        std::uint64_t stamp = 0;
        platform::Rect part;
        platform::Size size;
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

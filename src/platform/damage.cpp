#include "pearlwake/platform/damage.hpp"
#include <algorithm>

namespace pearlwake::platform {
namespace {

constexpr std::size_t most_rects = 96;
constexpr std::size_t look_ahead = 48;
// One more rectangle costs about as much as this many more pixels.
constexpr int rect_cost = 1024;

bool same_stroke(const Stroke& one, const Stroke& other) {
    return one.stamp == other.stamp && one.area == other.area && one.x == other.x && one.y == other.y &&
           one.colour == other.colour;
}

bool comes_soon(const Stroke& stroke, std::span<const Stroke> strokes) {
    return std::ranges::any_of(strokes.first(std::min(strokes.size(), look_ahead)),
                               [&](const Stroke& other) { return same_stroke(stroke, other); });
}

}  // namespace

// Strokes that both frames have, in the same order, leave the same pixels. All the others are damage.
std::span<const Rect> Damage::between(const Frame& before, const Frame& after) {
    rects_.clear();
    rects_.reserve(most_rects);
    if (before.size() != after.size()) {
        add(after.bounds());
        return rects_;
    }
    std::span<const Stroke> was = before.strokes();
    std::span<const Stroke> is = after.strokes();
    while (!was.empty() && !is.empty()) {
        if (same_stroke(was[0], is[0])) {
            was = was.subspan(1);
            is = is.subspan(1);
            continue;
        }
        const bool inserted = comes_soon(was[0], is);
        const bool removed = !inserted && comes_soon(is[0], was);
        if (!inserted) {
            add(was[0].area);
            was = was.subspan(1);
        }
        if (!removed) {
            add(is[0].area);
            is = is.subspan(1);
        }
    }
    for (const Stroke& stroke : was.empty() ? is : was) add(stroke.area);
    return rects_;
}

void Damage::add(Rect area) {
    if (area.empty()) return;
    const auto waste = [&](const Rect& rect) { return rect.joined(area).area() - rect.area() - area.area(); };
    while (!rects_.empty()) {
        const auto nearest = std::ranges::min_element(rects_, {}, waste);
        if (waste(*nearest) > rect_cost && rects_.size() < most_rects) break;
        area = area.joined(*nearest);
        *nearest = rects_.back();
        rects_.pop_back();
    }
    rects_.push_back(area);
}

}  // namespace pearlwake::platform

#include "pearlwake/view/reef/patchwork.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake::view {

using platform::Rect;

namespace {

constexpr int patch_pixels = 176;
constexpr int most_patch_cells = 16;
constexpr Rect all_cells{-1'000'000, -1'000'000, 2'000'000, 2'000'000};

std::int64_t patch_key(int column, int row) {
    return (std::int64_t{row} * all_cells.width) + column;
}

}  // namespace

void Patchwork::mend(Patch& patch, Rect whole, const Painter& paint, const PlainColour& plain_colour) const {
    Rect cells = std::exchange(patch.spoilt, {}).within(whole);
    if (cells.empty()) return;
    patch.colour = plain_colour ? plain_colour(whole) : std::nullopt;
    if (patch.colour) {
        patch.image = {};
        return;
    }
    if (patch.image.empty()) {
        patch.image = platform::Image({whole.width * side_, whole.height * side_});
        cells = whole;
    }
    const Rect area{(cells.x - whole.x) * side_, (cells.y - whole.y) * side_, cells.width * side_,
                    cells.height * side_};
    paint(patch.image.edit().part(area), cells);
}

void Patchwork::spoil(Rect cells) {
    for (int row = floor_divided(cells.y, cells_across_); row * cells_across_ < cells.bottom(); ++row) {
        for (int column = floor_divided(cells.x, cells_across_); column * cells_across_ < cells.right(); ++column) {
            const auto found = patches_.find(patch_key(column, row));
            if (found == patches_.end()) continue;
            Rect& spoilt = found->second.spoilt;
            spoilt = spoilt.empty() ? cells : spoilt.joined(cells);
        }
    }
}

void Patchwork::spoil_all() {
    for (auto& [key, patch] : patches_) patch.spoilt = all_cells;
}

void Patchwork::draw(platform::Frame& frame, Rect first_cell, const Painter& paint, const PlainColour& plain_colour) {
    if (first_cell.width != side_) {
        side_ = first_cell.width;
        cells_across_ = std::clamp(patch_pixels / side_, 1, most_patch_cells);
        patches_.clear();
    }
    ++frames_;
    const Rect clip = frame.clip();
    if (clip.empty()) return;
    const int span = cells_across_ * side_;
    std::size_t shown = 0;
    for (int row = floor_divided(clip.y - first_cell.y, span); first_cell.y + (row * span) < clip.bottom(); ++row) {
        for (int column = floor_divided(clip.x - first_cell.x, span); first_cell.x + (column * span) < clip.right();
             ++column, ++shown) {
            Patch& patch = patches_[patch_key(column, row)];
            if (std::exchange(patch.last_shown, frames_) == 0) patch.spoilt = all_cells;
            mend(patch, {column * cells_across_, row * cells_across_, cells_across_, cells_across_}, paint,
                 plain_colour);
            const int x = first_cell.x + (column * span);
            const int y = first_cell.y + (row * span);
            if (patch.colour) {
                frame.fill({x, y, span, span}, *patch.colour);
            } else if (kind_ == Kind::opaque) {
                frame.cover(patch.image, x, y);
            } else {
                frame.draw(patch.image, x, y);
            }
        }
    }
    if (patches_.size() > shown + (shown / 2)) {
        std::erase_if(patches_, [&](const auto& entry) { return entry.second.last_shown != frames_; });
    }
}

}  // namespace pearlwake::view

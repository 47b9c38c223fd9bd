#include "pearlwake/view/reef/patchwork.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake::view {

using platform::Rect;

namespace {

constexpr int patch_pixels = 176;
constexpr int most_patch_cells = 16;
constexpr Rect all_cells{-1'000'000, -1'000'000, 2'000'000, 2'000'000};

// In a grid of squares with this side.
Rect squares_under(Rect area, int side) {
    const int x = floor_divided(area.x, side);
    const int y = floor_divided(area.y, side);
    return {x, y, floor_divided(area.right() - 1, side) + 1 - x, floor_divided(area.bottom() - 1, side) + 1 - y};
}

std::int64_t patch_key(int column, int row) {
    return (std::int64_t{row} * all_cells.width) + column;
}

}  // namespace

Rect Patchwork::pixels_of(Rect cells, Rect held) const {
    return {(cells.x - held.x) * side_, (cells.y - held.y) * side_, cells.width * side_, cells.height * side_};
}

// Keeps what is painted, and paints the strips round it.
void Patchwork::extend(Patch& patch, Rect cells, const Painter& paint) const {
    platform::Image image(pixels_of(cells, cells).size());
    const platform::Surface surface = image.edit();
    const Rect kept = patch.image.empty() ? Rect{cells.x, cells.y, 0, 0} : patch.cells;
    if (!kept.empty()) platform::copy(surface, pixels_of(kept, cells), patch.image, 0, 0);
    for (const Rect strip :
         {Rect{cells.x, cells.y, cells.width, kept.y - cells.y}, Rect{cells.x, kept.y, kept.x - cells.x, kept.height},
          Rect{kept.right(), kept.y, cells.right() - kept.right(), kept.height},
          Rect{cells.x, kept.bottom(), cells.width, cells.bottom() - kept.bottom()}}) {
        if (!strip.empty()) paint(surface.part(pixels_of(strip, cells)), strip);
    }
    patch.image = std::move(image);
    patch.cells = cells;
}

void Patchwork::mend(Patch& patch, Rect wanted, PatchStore& store, const Painter& paint,
                     const PlainColour& plain_colour) const {
    const Rect spoilt = std::exchange(patch.spoilt, {}).within(patch.cells);
    const Rect cells = patch.cells.empty() ? wanted : patch.cells.joined(wanted);
    if (spoilt.empty() && cells == patch.cells) return;
    patch.colour = plain_colour ? plain_colour(cells) : std::nullopt;
    if (patch.colour) {
        patch.image = {};
        patch.cells = cells;
        return;
    }
    if (!spoilt.empty() && !patch.image.empty()) paint(patch.image.edit().part(pixels_of(spoilt, patch.cells)), spoilt);
    if (cells == patch.cells && !patch.image.empty()) return;
    store.make_room();
    extend(patch, cells, paint);
}

void Patchwork::spoil(Rect cells) {
    const Rect places = squares_under(cells, cells_across_);
    for (int row = places.y; row < places.bottom(); ++row) {
        for (int column = places.x; column < places.right(); ++column) {
            const auto found = patches_->by_place.find(patch_key(column, row));
            if (found == patches_->by_place.end()) continue;
            Rect& spoilt = found->second.spoilt;
            spoilt = spoilt.empty() ? cells : spoilt.joined(cells);
        }
    }
}

void Patchwork::spoil_all() {
    for (auto& [key, patch] : patches_->by_place) patch.spoilt = all_cells;
}

void Patchwork::draw(Canvas& canvas, Rect first_cell, const Painter& paint, const PlainColour& plain_colour) {
    auto& patches = patches_->by_place;
    if (first_cell.width != side_) {
        side_ = first_cell.width;
        cells_across_ = std::clamp(patch_pixels / side_, 1, most_patch_cells);
        patches.clear();
    }
    platform::Frame& frame = canvas.frame();
    if (frame.clip().empty()) return;
    PatchStore& store = canvas.patch_store();
    store.note_shown(patches_);
    const Rect clip = frame.clip();
    const Rect visible = squares_under({clip.x - first_cell.x, clip.y - first_cell.y, clip.width, clip.height}, side_);
    const Rect places = squares_under(visible, cells_across_);
    for (int row = places.y; row < places.bottom(); ++row) {
        for (int column = places.x; column < places.right(); ++column) {
            Patch& patch = patches[patch_key(column, row)];
            patch.last_shown = store.frame();
            const Rect square{column * cells_across_, row * cells_across_, cells_across_, cells_across_};
            mend(patch, square.within(visible), store, paint, plain_colour);
            Rect area = pixels_of(patch.cells, {});
            area.x += first_cell.x;
            area.y += first_cell.y;
            if (patch.colour) {
                frame.fill(area, *patch.colour);
            } else if (kind_ == Kind::opaque) {
                frame.cover(patch.image, area.x, area.y);
            } else {
                frame.draw(patch.image, area.x, area.y);
            }
        }
    }
    if (std::ssize(patches) > places.area() * 3 / 2) {
        std::erase_if(patches, [&](const auto& entry) { return entry.second.last_shown != store.frame(); });
    }
}

}  // namespace pearlwake::view

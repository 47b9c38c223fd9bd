#include "pearlwake/view/reef/garden.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pearlwake/view/reef/colours.hpp"

namespace pearlwake::view {

double Bloom::lead_over(Spot spot) const {
    if (!is_spreading()) return radius;
    const Spot way{spot.x - origin.x, spot.y - origin.y};
    return radius - std::sqrt((way.x * way.x) + (way.y * way.y));
}

double Bloom::crest(double lead) const {
    return has_crest && lead > 0 ? std::max(0.0, 1 - (lead / crest_width)) : 0;
}

Garden::Garden(int columns, int rows, std::span<const CoralHead> heads)
    : corners_(columns + 1, rows + 1, shore), lights_(columns, rows), edition_(platform::new_stamp()) {
    heads_.front().cells = platform::Rect{0, 0, columns, rows}.inset(-1);
    for (const CoralHead& patch : heads) {
        const int number = head_count();
        platform::Rect cells{patch.cells.front().x, patch.cells.front().y, 1, 1};
        for (const Cell cell : patch.cells) {
            cells = cells.joined({cell.x, cell.y, 1, 1});
            for (const Cell corner : CellRange{2, 2}) corners_[{cell.x + corner.x, cell.y + corner.y}] = number;
        }
        heads_.push_back({cells});
        choose_colour(number);
    }
}

// The one that the heads nearby have least of.
void Garden::choose_colour(int number) {
    constexpr int colours = coral_colours.size();
    Head& chosen = heads_[number + 1];
    const platform::Rect around = chosen.cells.inset(-3);
    std::array<int, colours> nearby{};
    for (const Cell offset : CellRange{around.width + 1, around.height + 1}) {
        const int other = head_at_corner({around.x + offset.x, around.y + offset.y});
        if (other != shore && other != number) ++nearby[head(other).colour];
    }
    chosen.colour = number % colours;
    for (int step = 1; step < colours; ++step) {
        const int colour = (number + step) % colours;
        if (nearby[colour] < nearby[chosen.colour]) chosen.colour = colour;
    }
    chosen.grain = (number + (number / colours)) % sprites::coral.count();
}

void Garden::light_up(Cell cell) {
    std::array<double, 4> sum{};
    for (const Cell corner : CellRange{2, 2}) {
        const int number = head_at_corner({cell.x + corner.x, cell.y + corner.y});
        if (number == shore) continue;
        const Head& source = head(number);
        const double lead = source.bloom.lead_over({cell.x + 0.5, cell.y + 0.5});
        const double crest = source.bloom.crest(lead);
        const double strength = std::clamp(lead, 0.0, 1.0) * (0.15 + (0.3 * crest));
        const Rgba colour = head_colours[source.colour].mixed(platform::white, 0.4 * crest);
        sum = {sum[0] + (colour.red * strength), sum[1] + (colour.green * strength), sum[2] + (colour.blue * strength),
               sum[3] + (255 * strength)};
    }
    std::ranges::transform(sum, lights_[cell].begin(),
                           [](double value) { return static_cast<std::uint8_t>(std::min(value, 255.0)); });
}

void Garden::set_colour(int number, int colour, Patchwork& picture) {
    if (std::exchange(heads_[number + 1].colour, colour) != colour) set_bloom(number, {}, picture);
}

void Garden::set_bloom(int number, const Bloom& bloom, Patchwork& picture) {
    Head& changed = heads_[number + 1];
    if (changed.bloom == bloom) return;
    const Bloom before = std::exchange(changed.bloom, bloom);
    edition_ = platform::new_stamp();

    // When one front has only moved, nothing changes far from it. Light and plants reach into the next cell.
    const Spot origin = bloom.is_spreading() ? bloom.origin : before.origin;
    const bool has_moved = before.buds == bloom.buds && (!before.is_spreading() || before.origin == origin);
    const double nearest = has_moved ? std::min(before.radius, bloom.radius) - Bloom::crest_width - 1.5 : 0;
    const double farthest = has_moved ? std::max(before.radius, bloom.radius) + 1.5 : Bloom::whole;
    const platform::Rect reach = changed.cells.inset(-2);
    for (const Cell offset : CellRange{reach.width, reach.height}) {
        const Cell cell{reach.x + offset.x, reach.y + offset.y};
        const Spot way{cell.x + 0.5 - origin.x, cell.y + 0.5 - origin.y};
        const double distance = std::sqrt((way.x * way.x) + (way.y * way.y));
        if (distance < nearest || distance > farthest) continue;
        if (number != shore && lights_.contains(cell)) light_up(cell);
        picture.spoil({cell.x, cell.y, 1, 1});
    }
}

}  // namespace pearlwake::view

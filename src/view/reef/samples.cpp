// The rock's shape is blurred twice: a little, for a rounded edge, and a lot, for light and shadow. Samples that lie
// side by side are worked out together, one in each lane.
#include "pearlwake/view/reef/samples.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "pearlwake/base/random.hpp"
#include "pearlwake/view/reef/open_water.hpp"

namespace pearlwake::view {
namespace {

using platform::Rect;
using Field = Grid<std::uint16_t>;

// Each value becomes the weighted mean of those along one axis. Values at the field's edge are left wrong.
template <std::size_t taps>
Field smoothed(const Field& field, int step, const std::array<std::uint16_t, taps>& sixteenths) {
    Field result(field.width(), field.height());
    const std::uint16_t* from = field.values().data();
    std::uint16_t* to = &result[{}];
    const int reach = static_cast<int>(taps / 2) * step;
    for (int index = reach; index + lane_count + reach <= std::ssize(field.values()); index += lane_count) {
        Lanes sum{};
        for (std::size_t tap = 0; tap < taps; ++tap) {
            sum += lanes_at(from + index - reach + (tap * step)) * sixteenths[tap];
        }
        sum >>= 4U;
        std::memcpy(to + index, &sum, sizeof sum);
    }
    return result;
}

template <std::size_t taps>
Field blurred(const Field& field, const std::array<std::uint16_t, taps>& sixteenths) {
    return smoothed(smoothed(field, 1, sixteenths), field.width(), sixteenths);
}

// Gentle bumps, from -32 to 32, which repeat.
SignedLanes bumps_from(Cell sample) {
    constexpr unsigned side = 64;
    static const auto bumps = [] {
        std::array<std::array<std::uint16_t, side + lane_count>, side> table{};
        const auto knot = [](unsigned x, unsigned y) {
            return Random{(x % side / 2) + (y % side / 2 * side)}.between(-32, 32);
        };
        for (unsigned y = 0; y < side; ++y) {
            for (unsigned x = 0; x < side + lane_count; ++x) {
                table[y][x] = (knot(x, y) + knot(x + 1, y) + knot(x, y + 1) + knot(x + 1, y + 1)) / 4;
            }
        }
        return table;
    }();
    return with_sign(lanes_at(&bumps[sample.y % side][sample.x % side]));
}

class Sampling {
public:
    Sampling(Rect cells, const Scenery& scenery, const Theme& theme)
        : cells_(cells),
          scenery_(scenery),
          is_carved_(theme.carves_rock()),
          has_water_(theme.has_water()),
          glow_(theme.glow * 128 / 200),
          density_(sample_density(scenery.side)),
          first_{(cells.x * density_) - 1, (cells.y * density_) - 1},
          columns_(((cells.width * density_) + 2 + lane_count - 1) / lane_count),
          near_(blurred(cover(), std::to_array<std::uint16_t>({4, 8, 4}))),
          far_(density_ == RockShape::samples
                   ? blurred(near_, std::to_array<std::uint16_t>({1, 2, 2, 2, 2, 2, 2, 2, 1}))
                   : blurred(near_, std::to_array<std::uint16_t>({5, 6, 5}))) {}

    Grid<Sample> samples();

private:
    struct LightPart {
        Lanes lanes{};
    };
    // What stays the same, for samples side by side, from the middle of one row of cells to that of the next.
    struct Column {
        std::array<LightPart, 4> light_above{};  // blue, green, red and strength
        std::array<LightPart, 4> light_below{};
        SignedLanes is_shore{};
        Lanes colour{};  // of a bloom that stands still
        std::array<const Bloom*, lane_count> spreading{};
        bool has_spreading = false;
    };
    // How much colour a bloom gives, and how much light its crest adds.
    struct Flush {
        Lanes colour;
        Lanes crest{};
    };

    [[nodiscard]] Field cover() const;
    // Between the middles of two cells, the rock is one head's and the light runs from one value to another.
    [[nodiscard]] int corner_of(int sample) const { return floor_divided(sample + (density_ / 2), density_); }
    [[nodiscard]] int share_of(int sample) const {
        return ((2 * (sample + (density_ / 2) - (corner_of(sample) * density_))) + 1) * 128 / density_;
    }
    void follow_corners(int corner_y);
    [[nodiscard]] Lanes read(const Field& field, Cell sample) const {
        return lanes_at(&field[{sample.x - first_.x + density_ - 1, sample.y - first_.y + density_ - 1}]);
    }
    [[nodiscard]] Lanes gloom_from(Cell sample) const;
    [[nodiscard]] SignedLanes lighting_from(Cell sample, SignedLanes is_shore) const;
    [[nodiscard]] Flush flush_from(Cell sample, const Column& column) const;
    void shade(Channels& water, Cell sample, const Column& column, Lanes gloom, int share_down) const;
    void sample_row(int y, Sample* row) const;

    Rect cells_;
    const Scenery& scenery_;
    bool is_carved_;
    bool has_water_;
    std::uint16_t glow_;
    int density_;
    Cell first_;  // sample
    std::vector<Column> columns_;
    Field near_;  // these two reach a cell beyond the cells
    Field far_;
};

Field Sampling::cover() const {
    constexpr int fine = RockShape::samples;
    const Rect cells = cells_.inset(-1);
    Field field(cells.width * density_, (cells.height * density_) + 1);
    const int count = cells.width * fine;
    std::vector<std::uint8_t> upper(count);
    std::vector<std::uint8_t> lower(count);
    for (int y = 0; y < field.height(); ++y) {
        const Cell first{cells.x * fine, (cells.y * fine) + (y * fine / density_)};
        scenery_.rock.read_row(first, count, upper.data());
        if (density_ == fine) {
            std::ranges::copy(upper, &field[{0, y}]);
            continue;
        }
        scenery_.rock.read_row({first.x, first.y + 1}, count, lower.data());
        for (int x = 0; x < count; x += 2) field[{x / 2, y}] = (upper[x] + upper[x + 1] + lower[x] + lower[x + 1]) / 4;
    }
    return field;
}

void Sampling::follow_corners(int corner_y) {
    const Garden& garden = scenery_.garden;
    std::ranges::fill(columns_, Column{});
    const int count = static_cast<int>(columns_.size()) * lane_count;
    for (int x = 0, corner_x = cells_.x; x < count; ++corner_x) {
        const int head = garden.head_at_corner({corner_x, corner_y});
        const Bloom& bloom = garden.head(head).bloom;
        const std::array around{garden.light({corner_x - 1, corner_y - 1}), garden.light({corner_x, corner_y - 1}),
                                garden.light({corner_x - 1, corner_y}), garden.light({corner_x, corner_y})};
        const bool is_lit = around != decltype(around){};
        const int start = (corner_x * density_) - (density_ / 2) - first_.x;
        for (const int step = 256 / density_; x < std::min(start + density_, count); ++x) {
            Column& column = columns_[x / lane_count];
            const int lane = x % lane_count;
            column.is_shore[lane] = static_cast<std::int16_t>(head == Garden::shore ? -1 : 0);
            column.colour[lane] = bloom.radius > 0 ? 255 : 0;
            if (bloom.is_spreading()) column.spreading[lane] = &bloom;
            column.has_spreading = column.has_spreading || bloom.is_spreading();
            if (!is_lit) continue;
            const auto lanes = [&](int upper) {
                const Garden::Light& above = around[upper];
                const Garden::Light& below = around[upper + 2];
                return Lanes{above[2], above[1], above[0], above[3], below[2], below[1], below[0], below[3]};
            };
            const Lanes light = mixed(lanes(0), lanes(1), ((x - start) * step) + (step / 2));
            for (int part = 0; part < 4; ++part) {
                column.light_above[part].lanes[lane] = light[part];
                column.light_below[part].lanes[lane] = light[part + 4];
            }
        }
    }
}

// From 0 within the maze to 256.
Lanes Sampling::gloom_from(Cell sample) const {
    const int longest = tunnel_length * density_;
    const Cell size{scenery_.rock.tiles().width() * density_, scenery_.rock.tiles().height() * density_};
    const auto beyond = [longest](int length) {
        return all_lanes(std::clamp(length, -lane_count, longest + lane_count));
    };
    const SignedLanes across = larger(beyond(-sample.x) - lane_numbers, beyond(sample.x + 1 - size.x) + lane_numbers);
    const SignedLanes most = larger(across, beyond(std::max(-sample.y, sample.y + 1 - size.y)));
    return clamped(most * all_lanes(256 / longest), 256);
}

// Tops are lit, undersides are dark, and the shore fades into the abyss.
SignedLanes Sampling::lighting_from(Cell sample, SignedLanes is_shore) const {
    const SignedLanes depth = larger(with_sign(read(far_, sample)) - 150, SignedLanes{});
    if (!is_carved_) return is_shore & (-depth * 5 / 4);
    const auto fall = [&](const Field& field, Cell from, Cell to) {
        return with_sign(read(field, from) - read(field, to));
    };
    const Cell above{sample.x, sample.y - 1};
    const Cell below{sample.x, sample.y + 1};
    const SignedLanes top = larger(fall(near_, sample, above), SignedLanes{});
    const SignedLanes underside = larger(fall(near_, sample, below), SignedLanes{});
    const SignedLanes sides = fall(near_, {sample.x + 1, sample.y}, {sample.x - 1, sample.y});
    const SignedLanes swell = fall(far_, below, above) * all_lanes(density_) / 8;
    return (top * 3 / 4) - (underside / 4) + (sides / 10) + (swell * 3 / 7) -
           ((is_shore & depth) | (~is_shore & (depth / 8)));
}

Sampling::Flush Sampling::flush_from(Cell sample, const Column& column) const {
    Flush flush{column.colour};
    for (int lane = 0; lane < lane_count && column.has_spreading; ++lane) {
        const Bloom* bloom = column.spreading[lane];
        if (bloom == nullptr) continue;
        const double lead = bloom->lead_over({(sample.x + lane + 0.5) / density_, (sample.y + 0.5) / density_});
        const int colour = static_cast<int>(255 * std::clamp(lead * 3, 0.0, 1.0));
        flush.colour[lane] = colour;
        flush.crest[lane] = static_cast<int>((column.is_shore[lane] != 0 ? 0.2 : 0.45) * colour * bloom->crest(lead));
    }
    return flush;
}

// With the rock's shadow, and the light of the coral.
void Sampling::shade(Channels& water, Cell sample, const Column& column, Lanes gloom, int share_down) const {
    const Lanes abyss = lanes_of(scenery_.colours.water.abyss);
    const Lanes shadow = read(far_, {sample.x, sample.y - 1}) * 3 / 4;
    const Lanes dark = clamped(larger(with_sign(gloom), with_sign(shadow)), 256);
    const Lanes strength = clamped(with_sign((read(far_, sample) + 64) * glow_ >> 6U), 255);
    const auto light = [&](int part) {
        return mixed(column.light_above[part].lanes, column.light_below[part].lanes, share_down) * strength;
    };
    const Lanes hidden = light(3) >> 10U;
    const auto shaded = [&](Lanes channel, int part) {
        const Lanes dimmed = mixed(mixed(channel, Lanes{} + abyss[part], dark), Lanes{}, hidden);
        return clamped(with_sign(dimmed + (light(part) >> 8U)), 255);
    };
    water = {shaded(water.blue, 0), shaded(water.green, 1), shaded(water.red, 2)};
}

void Sampling::sample_row(int y, Sample* row) const {
    const int scale = RockShape::samples / density_;
    const OpenWater open_water(scenery_.colours.water, scenery_.rock.tiles().height(), y * scale);
    const int share_down = share_of(y);
    Cell sample{first_.x, y};
    for (const Column& column : columns_) {
        const Lanes gloom = gloom_from(sample);
        Channels water = open_water.from(sample.x * scale, scale);
        if (has_water_) shade(water, sample, column, gloom, share_down);

        const Flush flush = flush_from(sample, column);
        const SignedLanes lit = lighting_from(sample, column.is_shore) -
                                with_sign(gloom * (255 - read(far_, sample)) >> 8U) +
                                with_sign(flush.crest * (256 - gloom) >> 8U);
        const Lanes light = clamped(lit + all_lanes(plain_lighting), 255);
        const Lanes colour = flush.colour * (256 - (gloom & std::bit_cast<Lanes>(column.is_shore))) >> 8U;

        const SignedLanes near = with_sign(read(near_, sample));
        const SignedLanes bump = is_carved_ ? bumps_from(sample) * smaller(near, 255 - near) / 34 : SignedLanes{};
        const Lanes solid = clamped(near + bump, 255);
        for (int lane = 0; lane < lane_count; ++lane) {
            row++->lanes =
                Lanes{water.blue[lane], water.green[lane], water.red[lane], solid[lane], light[lane], colour[lane]};
        }
        sample.x += lane_count;
    }
}

Grid<Sample> Sampling::samples() {
    Grid<Sample> samples(static_cast<int>(columns_.size()) * lane_count, (cells_.height * density_) + 2);
    for (int row = 0; row < samples.height(); ++row) {
        const int y = first_.y + row;
        if (row == 0 || corner_of(y) != corner_of(y - 1)) follow_corners(corner_of(y));
        sample_row(y, &samples[{0, row}]);
    }
    return samples;
}

}  // namespace

Grid<Sample> sample_reef(Rect cells, const Scenery& scenery, const Theme& theme) {
    return Sampling(cells, scenery, theme).samples();
}

}  // namespace pearlwake::view

// Rock and water. The rock's shape is blurred twice: a little, for a rounded edge that the grain then roughens, and
// a lot, for light and shadow.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "pearlwake/base/random.hpp"
#include "pearlwake/view/reef/lattice.hpp"
#include "pearlwake/view/reef/open_water.hpp"
#include "pearlwake/view/reef/scenery.hpp"

namespace pearlwake::view {
namespace {

using platform::Rect;
using Field = Grid<std::uint16_t>;

// A sample's lanes. The first three are the water's colour.
enum SampleLane : std::uint8_t { solidity = 3, lighting, blooming };

struct Sample {
    Lanes lanes{};
};

constexpr int rock_edge = 136;  // solidity and grain add up to this at the rock's edge
constexpr int rim_width = 34;   // the dark line just outside it
constexpr int bevel_width = 16;
constexpr int plain_lighting = 160;
constexpr int least_side_for_detail = 20;
constexpr int tunnel_length = 2;  // in cells: beyond the maze, all fades to the abyss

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
int bump_at(Cell sample) {
    constexpr unsigned side = 64;
    static const auto bumps = [] {
        std::array<std::array<std::int8_t, side>, side> table{};
        const auto knot = [](unsigned x, unsigned y) {
            return Random{(x % side / 2) + (y % side / 2 * side)}.between(-32, 32);
        };
        for (unsigned y = 0; y < side; ++y) {
            for (unsigned x = 0; x < side; ++x) {
                table[y][x] =
                    static_cast<std::int8_t>((knot(x, y) + knot(x + 1, y) + knot(x, y + 1) + knot(x + 1, y + 1)) / 4);
            }
        }
        return table;
    }();
    return bumps[sample.y % side][sample.x % side];
}

// Two channels at a time. `share` runs from 0 to 256.
inline std::uint32_t mixed_pixel(std::uint32_t from, std::uint32_t to, unsigned share) {
    const auto mix = [&](std::uint32_t mask) {
        return (((from & mask) * (256 - share)) + ((to & mask) * share)) >> 8U & mask;
    };
    return 0xFF000000U | mix(0xFF00FFU) | mix(0xFF00U);
}

std::uint32_t water_in(Lanes sample) {
    using Bytes [[gnu::vector_size(lane_count)]] = std::uint8_t;
    static_assert(std::endian::native == std::endian::little);
    return 0xFF000000U |
           static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(__builtin_convertvector(sample, Bytes)));
}

class Carving {
public:
    Carving(Rect cells, const Scenery& scenery, const Theme& theme)
        : cells_(cells),
          scenery_(scenery),
          is_carved_(theme.carves_rock()),
          has_water_(theme.has_water()),
          glow_(has_water_ ? theme.glow : 0),
          density_(scenery.side >= least_side_for_detail ? RockShape::samples : RockShape::samples / 2),
          samples_((cells.width * density_) + 2, (cells.height * density_) + 2) {
        near_ = blurred(cover(), std::to_array<std::uint16_t>({4, 8, 4}));
        far_ = density_ == RockShape::samples
                   ? blurred(near_, std::to_array<std::uint16_t>({1, 2, 2, 2, 2, 2, 2, 2, 1}))
                   : blurred(near_, std::to_array<std::uint16_t>({5, 6, 5}));
        for (int y = 0; y < samples_.height(); ++y) sample_row(y);
    }

    void paint(const platform::Surface& target) const;

private:
    // What the rock round one corner of a cell is made of.
    struct Stuff {
        const std::uint8_t* grain;  // one row
        const Ramp& grey;
        const Ramp& in_bloom;
    };

    [[nodiscard]] Field cover() const;
    void sample_row(int y);
    [[nodiscard]] int lighting_at(Cell place, bool is_shore) const;
    [[nodiscard]] Stuff stuff_at(Cell corner, int grain_row) const;
    [[nodiscard]] std::uint32_t pixel(Lanes sample, int grain, const Stuff& stuff) const;
    void paint_run(std::span<std::uint32_t> pixels, const Between* places, const Sample* line,
                   const std::uint8_t* grain, const Stuff& stuff) const;

    Rect cells_;
    const Scenery& scenery_;
    bool is_carved_;
    bool has_water_;
    int glow_;
    int density_;  // samples along a cell's side
    Field near_;   // these two reach a cell beyond the others
    Field far_;
    Grid<Sample> samples_;
};

Field Carving::cover() const {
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

// Tops are lit, undersides are dark, and the shore fades into the abyss.
int Carving::lighting_at(Cell place, bool is_shore) const {
    const int depth = std::max(0, far_[place] - 150);
    if (!is_carved_) return is_shore ? -depth * 5 / 4 : 0;
    const auto slope = [&](const Field& field, Direction way) { return field[place] - field[place.moved(way)]; };
    const int top = std::max(0, slope(near_, Direction::up));
    const int underside = std::max(0, slope(near_, Direction::down));
    const int sides = slope(near_, Direction::left) - slope(near_, Direction::right);
    const int swell = (slope(far_, Direction::up) - slope(far_, Direction::down)) * density_ / RockShape::samples;
    return (top * 3 / 4) - (underside / 4) + (sides / 10) + (swell * 3 / 7) - (is_shore ? depth : depth / 8);
}

void Carving::sample_row(int y) {
    const Garden& garden = scenery_.garden;
    const Water& water = scenery_.colours.water;
    const int scale = RockShape::samples / density_;
    const Cell first{(cells_.x * density_) - 1, (cells_.y * density_) + y - 1};
    const Cell size{scenery_.rock.tiles().width() * density_, scenery_.rock.tiles().height() * density_};
    const OpenWater open_water(water, scenery_.rock.tiles().height(), first.y * scale);
    const Lanes abyss = lanes_of(water.abyss);

    // Between the middles of two cells, the rock is one head's and the light runs from one value to another.
    const auto share_of = [&](int past_middle) { return ((2 * past_middle) + 1) * 128 / density_; };
    const int corner_y = floor_divided(first.y + (density_ / 2), density_);
    const int share_down = share_of(first.y + (density_ / 2) - (corner_y * density_));
    const auto light_in = [&](int column) {
        const Garden::Light above = garden.light({column, corner_y - 1});
        const Garden::Light below = garden.light({column, corner_y});
        return mixed(Lanes{above[2], above[1], above[0], above[3]}, Lanes{below[2], below[1], below[0], below[3]},
                     share_down);
    };
    const int step_across = 256 / density_;
    const int fade_step = 256 / (tunnel_length * density_);
    const int glow = glow_ * 256 / 200;
    Lanes right = light_in(cells_.x - 1);
    for (int corner_x = cells_.x, x = 0; x < samples_.width(); ++corner_x) {
        const Lanes left = std::exchange(right, light_in(corner_x));
        const int head = garden.head_at_corner({corner_x, corner_y});
        const Bloom& bloom = garden.head(head).bloom;
        const int start = (corner_x * density_) - (density_ / 2) - first.x;
        for (; x < std::min(start + density_, samples_.width()); ++x) {
            const Cell sample{first.x + x, first.y};
            const Cell place{x + density_ - 1, y + density_ - 1};
            const int beyond = std::max({0, -sample.x, -sample.y, sample.x + 1 - size.x, sample.y + 1 - size.y});
            const int gloom = std::min(256, beyond * fade_step);
            const int near = near_[place];
            Lanes lanes = open_water.at(sample.x * scale);
            if (has_water_) {
                const int far = far_[place];
                const int shadow = far_[place.moved(Direction::up)];
                const Lanes light = mixed(left, right, ((x - start) * step_across) + (step_across / 2));
                const auto strength = static_cast<std::uint16_t>(std::min(255, (64 + far) * glow >> 7));
                lanes = mixed(lanes, abyss, std::max(gloom, shadow * 3 / 4));
                lanes = mixed(lanes, Lanes{}, light[3] * strength >> 10) + (light * strength >> 8U);
                lanes = (lanes | (Lanes{} - (lanes >> 8U))) & 255U;
            }
            int light =
                lighting_at(place, head == Garden::shore) - (far_[place] < 255 ? gloom * (255 - far_[place]) >> 8 : 0);
            int colour = bloom.radius > 0 ? 255 : 0;
            if (bloom.is_spreading()) {
                const double lead = bloom.lead_over({(sample.x + 0.5) / density_, (sample.y + 0.5) / density_});
                colour = static_cast<int>(255 * std::clamp(lead * 3, 0.0, 1.0));
                light += static_cast<int>((head == Garden::shore ? 0.2 : 0.45) * colour * bloom.crest(lead)) *
                             (256 - gloom) >>
                         8;
            }
            const int bump = is_carved_ ? bump_at(sample) * std::min(near, 255 - near) / 34 : 0;
            lanes[solidity] = std::clamp(near + bump, 0, 255);
            lanes[lighting] = std::clamp(plain_lighting + light, 0, 255);
            lanes[blooming] = head == Garden::shore ? colour * (256 - gloom) >> 8 : colour;
            samples_[{x, y}].lanes = lanes;
        }
    }
}

Carving::Stuff Carving::stuff_at(Cell corner, int grain_row) const {
    const int number = scenery_.garden.head_at_corner(corner);
    const Garden::Head& head = scenery_.garden.head(number);
    const ReefColours& colours = scenery_.colours;
    const bool is_shore = number == Garden::shore;
    const Grid<std::uint8_t>& grain = scenery_.grains[is_shore ? 0 : head.grain + 1];
    return {&grain[{0, grain_row}], is_shore ? colours.shore : colours.grey_coral,
            is_shore ? colours.shore_in_bloom : colours.coral[head.colour]};
}

inline std::uint32_t Carving::pixel(Lanes sample, int grain, const Stuff& stuff) const {
    const std::uint32_t water = water_in(sample);
    const int depth = sample[solidity] + ((grain - 128) >> 1) - rock_edge;
    if (depth <= (is_carved_ ? -rim_width : 0)) return water;

    constexpr int rim_tone = 40;
    const int tone = std::clamp(grain + sample[lighting] - plain_lighting, 0, 255);
    const int shown =
        is_carved_ && depth < bevel_width ? rim_tone + ((tone - rim_tone) * std::max(depth, 0) / bevel_width) : tone;
    const int colour = sample[blooming];
    const std::uint32_t rock = colour == 0     ? stuff.grey[shown]
                               : colour == 255 ? stuff.in_bloom[shown]
                                               : mixed_pixel(stuff.grey[shown], stuff.in_bloom[shown], colour);
    return depth >= 0 ? rock : mixed_pixel(water, rock, std::min(170, (depth + rim_width) * 7));
}

// Most of a picture is open water or the inside of a rock, which need only a part of the work.
void Carving::paint_run(std::span<std::uint32_t> pixels, const Between* places, const Sample* line,
                        const std::uint8_t* grain, const Stuff& stuff) const {
    constexpr int most_roughness = 64;
    if (const Lanes first = line[places[0].sample].lanes; first[solidity] == 255 && first[blooming] % 255 == 0) {
        const auto is_alike = [&](const Sample& other) {
            return other.lanes[solidity] == 255 && other.lanes[lighting] == first[lighting] &&
                   other.lanes[blooming] == first[blooming];
        };
        // Deep in the rock, only the grain changes.
        if (std::all_of(line + places[0].sample + 1, line + places[pixels.size() - 1].sample + 2, is_alike)) {
            const Ramp& ramp = first[blooming] == 0 ? stuff.grey : stuff.in_bloom;
            const int light = first[lighting] - plain_lighting;
            for (std::uint32_t& packed : pixels) packed = ramp[std::clamp(*grain++ + light, 0, 255)];
            return;
        }
    }
    for (std::size_t x = 0; x < pixels.size();) {
        const Lanes left = line[places[x].sample].lanes;
        const Lanes right = line[places[x].sample + 1].lanes;
        const std::size_t end = std::min(pixels.size(), x + places[x].pixels_left);
        const auto [least, most] = std::minmax({left[solidity], right[solidity]});
        if (most + most_roughness <= rock_edge - rim_width) {
            for (; x < end; ++x) pixels[x] = water_in(mixed(left, right, places[x].share));
        } else if (least - most_roughness >= rock_edge + bevel_width && left[blooming] == right[blooming] &&
                   left[blooming] % 255 == 0) {
            const Ramp& ramp = left[blooming] == 0 ? stuff.grey : stuff.in_bloom;
            const int light = left[lighting] - plain_lighting;
            const int change = right[lighting] - left[lighting];
            for (; x < end; ++x)
                pixels[x] = ramp[std::clamp(grain[x] + light + (change * places[x].share >> 8), 0, 255)];
        } else {
            for (; x < end; ++x) pixels[x] = pixel(mixed(left, right, places[x].share), grain[x], stuff);
        }
    }
}

void Carving::paint(const platform::Surface& target) const {
    const int side = scenery_.side;
    const int grain_side = scenery_.grains.front().width();
    const std::vector<Between> across = stretch(cells_.width, density_, side);
    const std::vector<Between> down = stretch(cells_.height, density_, side);
    const auto in_grain = [&](int pixel) { return pixel - (floor_divided(pixel, grain_side) * grain_side); };
    const int first_grain = in_grain(cells_.x * side);
    std::vector<Sample> line(samples_.width());
    for (int y = 0; y < target.size.height; ++y) {
        const Sample* upper = &samples_[{0, down[y].sample}];
        const Sample* lower = upper + samples_.width();
        for (int x = 0; x < samples_.width(); ++x) line[x].lanes = mixed(upper[x].lanes, lower[x].lanes, down[y].share);
        std::uint32_t* row = target.row(y);
        const int corner_y = cells_.y + ((y + (side / 2)) / side);
        const int grain_row = in_grain((cells_.y * side) + y);
        for (int corner = 0; corner <= cells_.width; ++corner) {
            const Stuff stuff = stuff_at({cells_.x + corner, corner_y}, grain_row);
            const int begin = std::max(0, (corner * side) - (side / 2));
            const int end = std::min(((corner + 1) * side) - (side / 2), target.size.width);
            // The grain is a whole number of cells wide, so it begins again only at a cell's edge.
            for (const auto& [from, to] : {std::pair{begin, corner * side}, std::pair{corner * side, end}}) {
                if (from >= to) continue;
                paint_run({row + from, row + to}, &across[from], line.data(),
                          stuff.grain + ((first_grain + from) % grain_side), stuff);
            }
        }
    }
}

}  // namespace

void paint_rock_and_water(const platform::Surface& target, Rect cells, const Scenery& scenery, const Theme& theme) {
    Carving(cells, scenery, theme).paint(target);
}

}  // namespace pearlwake::view

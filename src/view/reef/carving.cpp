// The pixels of rock and water: the samples are stretched over them, and the grain roughens the rock's edge.
#include <algorithm>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "pearlwake/view/reef/lattice.hpp"
#include "pearlwake/view/reef/samples.hpp"
#include "pearlwake/view/reef/scenery.hpp"

namespace pearlwake::view {
namespace {

using platform::Rect;

constexpr int rock_edge = 136;  // solidity and grain add up to this at the rock's edge
constexpr int rim_width = 34;   // the dark line just outside it
constexpr int bevel_width = 16;

int wrapped_in(int place, int length) {
    return place - (floor_divided(place, length) * length);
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
          density_(sample_density(scenery.side)),
          samples_(sample_reef(cells, scenery, theme)) {}

    void paint(const platform::Surface& target) const;

private:
    // What the rock round one corner of a cell is made of.
    struct Stuff {
        const std::uint8_t* grain;  // one row
        const Ramp& grey;
        const Ramp& in_bloom;
    };

    [[nodiscard]] Stuff stuff_at(Cell corner, int grain_row) const;
    [[nodiscard]] std::uint32_t pixel(Lanes sample, int grain, const Stuff& stuff) const;
    void paint_run(std::span<std::uint32_t> pixels, const Between* places, const Sample* line,
                   const std::uint8_t* grain, const Stuff& stuff) const;

    Rect cells_;
    const Scenery& scenery_;
    bool is_carved_;
    int density_;  // samples along a cell's side
    Grid<Sample> samples_;
};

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
    const int first_grain = wrapped_in(cells_.x * side, grain_side);
    std::vector<Sample> line((cells_.width * density_) + 2);
    for (int y = 0; y < target.size.height; ++y) {
        const Sample* upper = &samples_[{0, down[y].sample}];
        const Sample* lower = upper + samples_.width();
        for (int x = 0; x < std::ssize(line); ++x) line[x].lanes = mixed(upper[x].lanes, lower[x].lanes, down[y].share);
        std::uint32_t* row = target.row(y);
        const int corner_y = cells_.y + ((y + (side / 2)) / side);
        const int grain_row = wrapped_in((cells_.y * side) + y, grain_side);
        int in_grain = first_grain;
        for (int corner = 0; corner <= cells_.width; ++corner) {
            const Stuff stuff = stuff_at({cells_.x + corner, corner_y}, grain_row);
            const int begin = std::max(0, (corner * side) - (side / 2));
            const int end = std::min(((corner + 1) * side) - (side / 2), target.size.width);
            // The grain is a whole number of cells wide, so it begins again only at a cell's edge.
            const int cut = in_grain + end - begin > grain_side ? corner * side : end;
            for (const auto& [from, to] : {std::pair{begin, cut}, std::pair{cut, end}}) {
                if (from >= to) continue;
                paint_run({row + from, row + to}, &across[from], line.data(), stuff.grain + in_grain, stuff);
                in_grain += to - from;
                if (in_grain == grain_side) in_grain = 0;
            }
        }
    }
}

// Beyond the maze its edge runs straight on, so one row and one column tell whether all is rock.
bool is_bedrock(Rect cells, const RockShape& rock) {
    constexpr int samples = RockShape::samples;
    if (cells.meets(Rect{0, 0, rock.tiles().width(), rock.tiles().height()}.inset(-tunnel_length - 1))) return false;
    cells = cells.inset(-1);
    std::vector<std::uint8_t> cover(static_cast<std::size_t>(cells.width) * samples);
    for (int y = 0; y < cells.height * samples; ++y) {
        const int count = y == 0 ? cells.width * samples : samples;
        rock.read_row({cells.x * samples, (cells.y * samples) + y}, count, cover.data());
        if (std::count(cover.begin(), cover.begin() + count, 255) != count) return false;
    }
    return true;
}

// Its samples are all alike. Round a small picture of a maze there may be many times more of it than of the maze.
void paint_bedrock(const platform::Surface& target, Rect cells, const Scenery& scenery, const Theme& theme) {
    const int light = sample_reef({cells.x, cells.y, 1, 1}, scenery, theme)[{}].lanes[lighting] - plain_lighting;
    const Grid<std::uint8_t>& grain = scenery.grains.front();
    for (int y = 0; y < target.size.height; ++y) {
        Cell place{wrapped_in(cells.x * scenery.side, grain.width()),
                   wrapped_in((cells.y * scenery.side) + y, grain.width())};
        for (std::uint32_t& pixel : std::span(target.row(y), target.size.width)) {
            pixel = scenery.colours.shore[std::clamp(grain[place] + light, 0, 255)];
            if (++place.x == grain.width()) place.x = 0;
        }
    }
}

}  // namespace

void paint_rock_and_water(const platform::Surface& target, Rect cells, const Scenery& scenery, const Theme& theme) {
    if (is_bedrock(cells, scenery.rock)) return paint_bedrock(target, cells, scenery, theme);
    Carving(cells, scenery, theme).paint(target);
}

}  // namespace pearlwake::view

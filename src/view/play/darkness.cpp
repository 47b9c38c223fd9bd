#include "pearlwake/view/play/darkness.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <utility>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/play/stage.hpp"
#include "pearlwake/view/reef/blooming.hpp"
#include "pearlwake/view/reef/lattice.hpp"

namespace pearlwake::view {
namespace {

// Walls stay just visible, so that a player can still plan a way.
constexpr double deepest_dark = 0.76;
constexpr double lamp_fringe = 2.5;
constexpr double bead_reach = 2;
constexpr double lure_reach = 2.6;
constexpr int veil_samples = 2;  // along a cell's side

}  // namespace

platform::Rect Darkness::Lamp::cells() const {
    const double margin = reach + (1.0 / veil_samples);
    const auto whole = [](double length) { return static_cast<int>(std::floor(length)); };
    const Cell first{whole(place.x - margin), whole(place.y - margin)};
    return {first.x, first.y, whole(place.x + margin) + 1 - first.x, whole(place.y + margin) + 1 - first.y};
}

std::vector<Darkness::Lamp> Darkness::lamps_in(const PlayStage& stage) {
    const World& world = stage.world;
    const double sight = stage.arena.rules().sight + 1 + clearing_wave(world, stage.arena).radius;
    std::vector<Lamp> lamps;
    for (const ActorId sub : world.subs()) {
        lamps.push_back({in_cells(stage.moves.place_of(sub, world, stage.time())), sight});
        for (int bead = 1; bead <= world.wakes[sub].beads && world.phase != Phase::dying; ++bead) {
            lamps.push_back({in_cells(world.trails[sub].bead(bead)), bead_reach});
        }
    }
    for (const ActorId hunter : world.hunters()) {
        if (!info(world.minds[hunter].species).is_boss || hunter_look(world, stage.arena, hunter) != HunterLook::normal)
            continue;
        const Spot place = in_cells(world.motion[hunter].at);
        const double ahead = stage.actor_size() * (stage.moves.faces_left(hunter, world) ? -0.9 : 0.9);
        lamps.push_back({{place.x + ahead, place.y - (0.7 * stage.actor_size())}, lure_reach});
        lamps.push_back({place, lure_reach});  // her lure lights her too
    }
    return lamps;
}

void Darkness::follow_blooms(const PlayStage& stage) {
    const Garden& garden = stage.reef.garden();
    if (bloom_light_.width() != stage.arena.width() || bloom_light_.height() != stage.arena.height()) {
        bloom_light_ = {stage.arena.width(), stage.arena.height()};
        veil_.spoil_all();
    } else if (garden.edition() == garden_edition_ && stage.arena.rules().blooms) {
        return;
    }
    garden_edition_ = garden.edition();
    for (const Cell cell : bloom_light_.cells()) {
        const auto light =
            static_cast<std::uint8_t>(stage.arena.rules().blooms ? std::min(255, garden.light(cell)[3] * 7 / 4) : 0);
        if (std::exchange(bloom_light_[cell], light) != light)
            veil_.spoil(platform::Rect{cell.x, cell.y, 1, 1}.inset(-1));
    }
}

void Darkness::update(const PlayStage& stage) {
    is_dark_ = stage.arena.rules().sight > 0 && clearing_wave(stage.world, stage.arena).radius < Bloom::whole;
    if (!is_dark_) return;
    const Rgba colour = water_of(stage.canvas.theme(), stage.arena.rules().zone).abyss;
    if (std::exchange(colour_, colour) != colour) veil_.spoil_all();
    follow_blooms(stage);
    const std::vector<Lamp> before = std::exchange(lamps_, lamps_in(stage));
    const auto spoil_changed = [&](std::span<const Lamp> lamps, std::span<const Lamp> others) {
        for (const Lamp& lamp : lamps) {
            if (std::ranges::find(others, lamp) == others.end()) veil_.spoil(lamp.cells());
        }
    };
    spoil_changed(before, lamps_);
    spoil_changed(lamps_, before);
}

double Darkness::light_at(Spot place, std::span<const Lamp> lamps) const {
    const Cell first{static_cast<int>(std::floor(place.x - 0.5)), static_cast<int>(std::floor(place.y - 0.5))};
    const auto along_row = [&](int y) {
        const auto in = [&](Cell cell) { return bloom_light_.contains(cell) ? bloom_light_[cell] / 255.0 : 0; };
        const double left = in({first.x, y});
        return left + ((in({first.x + 1, y}) - left) * (place.x - 0.5 - first.x));
    };
    const double upper = along_row(first.y);
    double dark = 1 - upper - ((along_row(first.y + 1) - upper) * (place.y - 0.5 - first.y));
    for (const Lamp& lamp : lamps) {
        const Spot way{place.x - lamp.place.x, place.y - lamp.place.y};
        const double squared = (way.x * way.x) + (way.y * way.y);
        if (squared >= lamp.reach * lamp.reach) continue;
        const double share = std::min((lamp.reach - std::sqrt(squared)) / lamp_fringe, 1.0);
        dark *= 1 - (share * share * (3 - (2 * share)));
    }
    return 1 - dark;
}

std::optional<Rgba> Darkness::plain_colour(platform::Rect cells) const {
    if (std::ranges::any_of(lamps_, [&](const Lamp& lamp) { return lamp.cells().meets(cells); })) return std::nullopt;
    for (const Cell offset : CellRange{cells.width + 2, cells.height + 2}) {
        const Cell cell{cells.x + offset.x - 1, cells.y + offset.y - 1};
        if (bloom_light_.contains(cell) && bloom_light_[cell] > 0) return std::nullopt;
    }
    return colour_.faded(deepest_dark);
}

void Darkness::paint(const platform::Surface& target, platform::Rect cells) const {
    std::vector<Lamp> near;
    std::ranges::copy_if(lamps_, std::back_inserter(near), [&](const Lamp& lamp) { return lamp.cells().meets(cells); });
    Grid<int> alphas((cells.width * veil_samples) + 2, (cells.height * veil_samples) + 2);
    for (const Cell sample : alphas.cells()) {
        const Spot place{cells.x + ((sample.x - 0.5) / veil_samples), cells.y + ((sample.y - 0.5) / veil_samples)};
        alphas[sample] = static_cast<int>(255 * deepest_dark * (1 - light_at(place, near)));
    }
    const std::uint32_t colour = colour_.faded(0).packed();
    const int side = target.size.width / cells.width;
    const std::vector<Between> across = stretch(cells.width, veil_samples, side);
    const std::vector<Between> down = stretch(cells.height, veil_samples, side);

    // Rows of samples are stretched first, so that each pixel is only a mix of two that lie one above the other.
    Grid<std::uint16_t> rows(target.size.width + lane_count, alphas.height());
    for (const Cell at : CellRange{target.size.width, alphas.height()}) {
        const Between place = across[at.x];
        rows[at] =
            ((alphas[{place.sample, at.y}] * (256 - place.share)) + (alphas[{place.sample + 1, at.y}] * place.share)) >>
            8;
    }
    for (int y = 0; y < target.size.height; ++y) {
        std::uint32_t* row = target.row(y);
        for (int x = 0; x < target.size.width; x += lane_count) {
            const Lanes alpha =
                mixed(lanes_at(&rows[{x, down[y].sample}]), lanes_at(&rows[{x, down[y].sample + 1}]), down[y].share);
            using Pixels [[gnu::vector_size(4 * lane_count)]] = std::uint32_t;
            const Pixels pixels = (__builtin_convertvector(alpha, Pixels) << 24U) | colour;
            const int count = target.size.width - x;
            count >= lane_count ? std::memcpy(row + x, &pixels, sizeof pixels)
                                : std::memcpy(row + x, &pixels, sizeof *row * count);
        }
    }
}

void Darkness::draw(const PlayStage& stage) {
    if (!is_dark_) return;
    const platform::Rect maze = stage.canvas.to_pixels(stage.layout.box);
    const int side = std::max(1, static_cast<int>(std::lround(stage.layout.cell * stage.canvas.pixels_per_unit())));
    veil_.draw(
        stage.canvas, {maze.x, maze.y, side, side},
        [this](const platform::Surface& target, platform::Rect cells) { paint(target, cells); },
        [this](platform::Rect cells) { return plain_colour(cells); });
}

}  // namespace pearlwake::view

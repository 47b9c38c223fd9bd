#include "pearlwake/view/reef/blooming.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/company.hpp"

namespace pearlwake::view {
namespace {

constexpr double wave_cells_a_tick = 0.26;
constexpr Ticks clearing_time = 48;

bool has_passed(const Bloom& wave, platform::Rect cells) {
    const double across = std::max(wave.origin.x - cells.x, cells.right() - wave.origin.x);
    const double down = std::max(wave.origin.y - cells.y, cells.bottom() - wave.origin.y);
    return wave.radius > std::hypot(across, down) + Bloom::crest_width + 1;
}

}  // namespace

Bloom clearing_wave(const World& world, const Arena& arena) {
    if (world.phase != Phase::cleared) return {world.won || world.phase == Phase::choosing ? Bloom::whole : 0};
    const double share = (world.phase_tick + 1.0) / std::clamp(world.phase_length, 1, clearing_time);
    if (share >= 1) return {Bloom::whole};
    return {share * (std::hypot(arena.width(), arena.height()) + Bloom::crest_width),
            in_cells(world.motion[first_sub].at)};
}

bool Blooming::update(ReefPicture& reef, const Theme& theme, const World& world, const Arena& arena,
                      bool (*is_drawn_apart)(Tile), bool has_crests) {
    const Grid<Tile>& tiles = arena.level().tiles;
    const std::vector<CoralHead>& heads = arena.coral().heads;
    const auto show = [&](Cell cell) {
        if (tiles.contains(cell))
            reef.show(cell, is_drawn_apart(tiles[cell]) ? Tile::empty : tile_now(world, arena, cell));
    };
    const bool is_new = reef.set_maze(theme, tiles) || heads_that_can_bloom_ != heads.size();
    if (is_new) {
        heads_that_can_bloom_ = heads.size();
        arena.rules().blooms ? reef.set_heads(heads) : reef.set_heads(coral_heads(arena.level()));
        for (const Cell cell : tiles.cells()) show(cell);
    } else if (world.items != items_shown_) {
        (world.items ^ items_shown_).for_each(show);
    }
    if (is_new || world.items != items_shown_ || world.blooms != blooms_shown_) find_buds(world, arena);
    items_shown_ = world.items;
    blooms_shown_ = world.blooms;
    spread(reef, world, arena, has_crests);
    return is_new;
}

void Blooming::find_buds(const World& world, const Arena& arena) {
    constexpr int few_pearls = 64;
    const std::vector<CoralHead>& heads = arena.coral().heads;
    CellSet candidates = world.pearls_left < few_pearls ? world.items : CellSet{};
    buds_.resize(heads.size());
    for (int head = 0; head < std::ssize(heads); ++head) {
        buds_[head] = static_cast<std::uint8_t>(is_budding(world, arena, head));
        if (buds_[head] != 0) std::ranges::for_each(heads[head].ring, [&](Cell cell) { candidates.add(cell); });
    }
    glinting_.clear();
    candidates.for_each([&](Cell cell) {
        if (glints(world, arena, cell)) glinting_.push_back(cell);
    });
}

// Under rules with no blooms, the coral is in colour from the start.
void Blooming::spread(ReefPicture& reef, const World& world, const Arena& arena, bool has_crests) {
    const auto front_of = [&](const Wave& wave) {
        return Bloom{(world.now + 2 - wave.start) * wave_cells_a_tick, wave.origin, has_crests};
    };
    std::erase_if(waves_, [&](const Wave& wave) {
        return wave.head >= reef.garden().head_count() ||
               has_passed(front_of(wave), reef.garden().head(wave.head).cells);
    });
    Bloom clearing = clearing_wave(world, arena);
    clearing.has_crest = has_crests && clearing.is_spreading();
    reef.set_bloom(Garden::shore, clearing);
    for (int head = 0; head < reef.garden().head_count(); ++head) {
        Bloom bloom{Bloom::whole};
        if (arena.rules().blooms && !world.bloomed[head]) {
            bloom = clearing;
            bloom.buds = buds_[head] != 0;
        } else if (const auto wave = std::ranges::find(waves_, head, &Wave::head); wave != waves_.end()) {
            bloom = front_of(*wave);
        }
        if (world.seats.rules().is_race && arena.rules().blooms) {
            reef.set_colour(head,
                            world.bloomed[head] ? claimed_colour(bloom_owner(world, arena, head)) : unclaimed_colour);
        }
        reef.set_bloom(head, bloom);
    }
}

}  // namespace pearlwake::view

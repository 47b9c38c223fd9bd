#include "pearlwake/game/company.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "pearlwake/game/systems.hpp"
#include "pearlwake/level/reading/reach.hpp"

namespace pearlwake {
namespace {

constexpr int rounds_in_a_race = 3;

// The one player who has the most of something.
template <class Measure>
std::optional<int> sole_best(const World& world, const Measure& measure) {
    const auto players = std::views::iota(0, world.seats.players);
    const int best = *std::ranges::max_element(players, {}, measure);
    if (std::ranges::count(players, measure(best), measure) > 1) return std::nullopt;
    return best;
}

bool is_contest_over(const World& world) {
    if (!world.seats.rules().is_race) return world.round == world.seats.players;
    return world.round == rounds_in_a_race || std::ranges::max(world.rounds_won) > rounds_in_a_race / 2;
}

}  // namespace

ActorId actor_of(const World& world, int player) {
    return world.steered[player];
}

Level level_for(Seats seats, Level level) {
    const std::size_t steered = seats.players - seats.subs();
    if (level.hunters.empty() && steered > 0) {
        std::vector<Cell> cells = reading::Reach(level).cells();
        // A door is locked when play begins.
        while (cells.size() > 1 && kind_of(level.tiles[cells.back()]) == TileKind::lock) cells.pop_back();
        const Pixel farthest = centre_of(cells.back());
        level.hunters.push_back({.start = farthest, .seat = farthest});
    }
    // A second boss would double the goal, so the others come again in turn.
    std::vector<HunterStart> usual = level.hunters;
    std::erase_if(usual, [](const HunterStart& hunter) { return info(hunter.species).is_boss; });
    if (usual.empty()) {
        usual = level.hunters;
        for (HunterStart& hunter : usual) hunter.species = named_species(0);
    }
    const std::size_t for_crew = seats.rules().has_rounds ? 0 : seats.players - 1;
    const std::size_t wanted = std::clamp<std::size_t>(level.hunters.size() + for_crew, steered, max_hunters);
    for (std::size_t added = 0; !usual.empty() && level.hunters.size() < wanted; ++added) {
        level.hunters.push_back(usual[(usual.size() - 1) - (added % usual.size())]);
    }
    return level;
}

// Of equals, each comes first for some heads.
int bloom_owner(const World& world, const Arena& arena, int head) {
    std::array<int, max_players> taken{};
    for (const Cell cell : arena.coral().heads[head].ring) {
        if (is_pearl_or_crystal(arena.place(cell).tile) && !world.items.has(cell)) ++taken[world.takers.at(cell)];
    }
    const int most = *std::ranges::max_element(std::views::iota(0, world.sub_count), {}, [&](int place) {
        return std::pair{taken[place], (place + head) % world.sub_count};
    });
    return world.pilots[first_sub + most].player;
}

std::optional<int> round_leader(const World& world) {
    return sole_best(world, [&](int player) { return world.round_scores[player]; });
}

std::optional<int> leading_player(const World& world) {
    return sole_best(world, [&](int player) { return std::pair{world.rounds_won[player], world.scores[player]}; });
}

void seat_players(World& world) {
    world.pilots = {};
    for (int player = 0; player < world.seats.players; ++player) {
        const int place = (player + world.seats.players - world.first_player) % world.seats.players;
        world.steered[player] = place < world.sub_count ? first_sub + place : place - world.sub_count;
        world.pilots[world.steered[player]].player = static_cast<std::int8_t>(player);
    }
}

void end_round(Turn& turn) {
    World& world = turn.world;
    const auto best = round_leader(world);
    if (best && world.seats.rules().is_race) ++world.rounds_won[*best];
    turn.report(Event::round_ended, first_sub, best.value_or(nobody));
    ++world.round;
    if (is_contest_over(world)) return win_game(turn);
    world.first_player = (world.first_player + 1) % world.seats.players;
    world.wakes = {};
    seat_players(world);
    begin_level(turn, 2 * turn.rules.first_ready_pause);
}

}  // namespace pearlwake

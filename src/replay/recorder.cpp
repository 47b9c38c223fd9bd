#include "pearlwake/replay/recorder.hpp"

#include "hasher.hpp"

namespace pearlwake::replay {
namespace {

constexpr Ticks usual_game_ticks = 20 * 60 * ticks_per_second;

}  // namespace

Hash hash_world(const World& world, const Arena& arena, Hashed hashed) {
    Hasher hasher;
    hasher.add(world.score, world.lives, world.level, world.luck.state, world.hiding_dice.state,
               world.motion[first_sub].at);
    for (const ActorId hunter : world.hunters()) hasher.add(world.motion[hunter].at);
    for (int word = 0; word < arena.now(world).height() * CellSet::words_per_row; ++word)
        hasher.add(world.items.words()[word]);
    if (hashed == Hashed::all) {
        hasher.add(world.devices.keys, world.devices.switch_position);
        for (const ActorId sub : world.subs())
            hasher.add(world.motion[sub].at, world.ammo[sub], world.wakes[sub].beads);
        for (const ActorId hunter : world.hunters()) {
            hasher.add(world.minds[hunter].state, world.minds[hunter].hiding, world.memories[hunter].wounds);
        }
    }
    return static_cast<Hash>(hasher.value());
}

Recorder::Recorder(const Arena& arena, Setup setup)
    : Recorder(arena, Replay{.level = arena.level(), .rules = arena.rules(), .setup = std::move(setup)}) {
    if (arena.dive() != nullptr) replay_.dive = *arena.dive();
    note_end(first_world(arena, replay_.setup));
}

Recorder::Recorder(const Arena& arena, Replay so_far) : arena_(&arena), replay_(std::move(so_far)) {
    replay_.inputs.reserve(usual_game_ticks);
    replay_.hashes.reserve(usual_game_ticks / hash_interval);
}

void Recorder::record(Inputs inputs, const World& world) {
    if (world.now == replay_.ticks() || replay_.ticks() == max_game_ticks) return;
    for (int player = 0; player < replay_.setup.seats.players; ++player) {
        replay_.inputs.push_back(player < std::ssize(inputs) ? inputs[player] : Input{});
    }
    note_end(world);
    if (replay_.ticks() % hash_interval == 0) replay_.hashes.push_back(replay_.last_hash);
}

void Recorder::cut_back_to(const World& world) {
    replay_.inputs.resize(static_cast<std::size_t>(world.now) * replay_.setup.seats.players);
    replay_.hashes.resize(world.now / hash_interval);
    note_end(world);
}

void Recorder::note_end(const World& world) {
    replay_.last_hash = hash_world(world, *arena_, replay_.hashed);
    replay_.score = world.score;
}

}  // namespace pearlwake::replay

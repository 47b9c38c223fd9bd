// A recorded game. It holds all that is needed to play it again, and no file or heuristic is consulted.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/game/game.hpp"

namespace pearlwake::replay {

// Help that the World cannot show. Invincibility is a rule, and the escape cheat an input.
struct Assists {
    int speed_percent = 100;  // the slowest that the game ever ran
    bool practice = false;
    bool operator==(const Assists&) const = default;
};

inline constexpr std::string_view person = "person";

// How a game began, beside its maze and rules.
struct Setup {
    Seed seed = 0;
    int start_level = 1;
    std::string rules_name;      // a label only: "classic", "easy, changed"
    std::string player{person};  // or the computer player's skill: "expert"
    Assists assists;
    Seats seats;
    std::string daily;  // YYYY-MM-DD for a game of the day, else empty
    bool operator==(const Setup&) const = default;
};

using Hash = std::uint32_t;
inline constexpr Ticks hash_interval = ticks_per_second;

// What a replay's hashes cover: positions, score, lives, level, pearls and generators; or also the hunters' states,
// wounds, beads, shots in hand, keys and the switch. Stored replays depend on their values.
enum class Hashed : std::uint8_t { positions, all };

struct Replay {
    Level level;
    Rules rules;
    Setup setup;
    std::optional<Dive> dive;   // then `level` and `rules` are those of its first reef
    std::vector<Input> inputs;  // for each step, pauses included, one for each player
    Hashed hashed = Hashed::all;

    // What the recording claims. verify() checks each.
    std::vector<Hash> hashes;  // of the World after every hash_interval steps
    Hash last_hash = 0;
    Score score = 0;
    bool checksum_matches = true;  // false: the file was edited after it was written

    [[nodiscard]] Ticks ticks() const { return static_cast<Ticks>(inputs.size()) / setup.seats.players; }
    [[nodiscard]] Inputs inputs_at(Ticks tick) const {
        const std::size_t players = setup.seats.players;
        return Inputs(inputs).subspan(tick * players, players);
    }
    bool operator==(const Replay&) const = default;
};

Hash hash_world(const World& world, const Arena& arena, Hashed hashed = Hashed::all);

inline World first_world(const Arena& arena, const Setup& setup) {
    return new_game(arena, setup.seed, setup.start_level, setup.seats);
}

// The game is won or lost, though its last pause may still be running.
constexpr bool is_decided(const World& world) {
    return world.phase == Phase::game_over || world.phase == Phase::victory || world.phase == Phase::finished;
}

}  // namespace pearlwake::replay

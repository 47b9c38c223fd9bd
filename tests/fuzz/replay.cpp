// Any bytes are either refused as an InputError, or are a replay that can be played, written and read again.
#include <cstdlib>
#include <optional>

#include "fuzzing.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"

namespace {

// Checking hashes would stop an altered maze or rule after a second, long before the engine had to cope with it.
void play_regardless(const pearlwake::replay::Replay& replay) {
    constexpr pearlwake::Ticks most_ticks = 1500;
    const pearlwake::Arena arena = pearlwake::replay::arena_of(replay, "fuzz");
    pearlwake::World world = new_game(arena, replay.setup.seed, replay.setup.start_level);
    for (pearlwake::Ticks tick = 0; tick < std::min(replay.ticks(), most_ticks); ++tick) {
        step(world, arena, replay.inputs_at(tick));
    }
    verify(replay, arena);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pearlwake::replay;
    std::optional<Replay> replay;
    try {
        replay = read_replay(pearlwake::fuzz::text_of(data, size), "fuzz");
        play_regardless(*replay);
    } catch (const pearlwake::InputError&) {
        if (!replay) return 0;
    }
    replay->checksum_matches = true;
    if (read_replay(write_replay(*replay), "fuzz") != *replay) std::abort();
    return 0;
}

#include "pearlwake/replay/verify.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::replay {
namespace {

std::string mismatch_at(Ticks tick) {
    const Ticks agreed = std::max(tick - 1, 0) / hash_interval * hash_interval;
    return fmt::format("the game does not match the recording at tick {}{}; the replay has been altered or damaged",
                       tick, agreed > 0 ? fmt::format(" (it still did at tick {})", agreed) : "");
}

std::string first_fault(const Replay& replay, const Arena& arena, World& world, const Observer& observer) {
    if (std::ssize(replay.hashes) != replay.ticks() / hash_interval) {
        return fmt::format("{} ticks need {} hashes, but there are {}", replay.ticks(), replay.ticks() / hash_interval,
                           replay.hashes.size());
    }
    for (Ticks tick = 1; tick <= replay.ticks(); ++tick) {
        if (world.phase == Phase::finished) {
            return fmt::format("the game ends at tick {}, but the recording goes on", world.now);
        }
        const Events events = step(world, arena, replay.inputs_at(tick - 1));
        if (observer) observer(world, events);
        if (tick % hash_interval == 0 &&
            hash_world(world, arena, replay.hashed) != replay.hashes[(tick / hash_interval) - 1]) {
            return mismatch_at(tick);
        }
    }
    if (hash_world(world, arena, replay.hashed) != replay.last_hash) return mismatch_at(replay.ticks());
    if (world.score != replay.score) {
        return fmt::format("the replay claims {} points, but the game ends at tick {} with {}", replay.score,
                           replay.ticks(), world.score);
    }
    if (!replay.checksum_matches) return "the replay has been altered since it was recorded: its checksum is wrong";
    return {};
}

}  // namespace

Verdict verify(const Replay& replay, const Arena& arena, const Observer& observer) {
    Verdict verdict{.world = first_world(arena, replay.setup)};
    verdict.fault = first_fault(replay, arena, verdict.world, observer);
    return verdict;
}

Arena arena_of(const Replay& replay, const std::string& file) {
    try {
        if (replay.dive) return {replay.level, replay.rules, *replay.dive};
        return {replay.level, replay.rules};
    } catch (const InputError& error) {
        throw InputError(file, "the replay's maze cannot be played: " + error.diagnostics().front().message);
    }
}

}  // namespace pearlwake::replay

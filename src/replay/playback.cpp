#include "pearlwake/replay/playback.hpp"

#include <algorithm>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/replay/verify.hpp"

namespace pearlwake::replay {
namespace {

constexpr std::size_t max_keyframes = 512;

}  // namespace

void Keyframes::offer(const World& world) {
    if (world.now != std::ssize(worlds_) * interval_) return;
    if (worlds_.size() == max_keyframes) {
        for (std::size_t kept = 1; kept < max_keyframes / 2; ++kept) worlds_[kept] = worlds_[kept * 2];
        worlds_.resize(max_keyframes / 2);
        interval_ *= 2;
    }
    worlds_.push_back(world);
}

void Keyframes::forget_after(Ticks tick) {
    worlds_.resize(std::min<std::size_t>(worlds_.size(), (tick / interval_) + 1));
}

World Keyframes::world_at(Ticks tick, const Replay& replay, const Arena& arena) const {
    World world = worlds_[std::min<std::size_t>(tick / interval_, worlds_.size() - 1)];
    for (Ticks next = world.now; next < tick; ++next) step(world, arena, replay.inputs_at(next));
    return world;
}

Playback::Playback(Replay replay, const std::string& file)
    : replay_(std::move(replay)),
      arena_(std::make_shared<const Arena>(arena_of(replay_, file))),
      world_(first_world(*arena_, replay_.setup)),
      keyframes_(world_) {
    const Verdict verdict = verify(replay_, *arena_, [this](const World& world, const Events& events) {
        keyframes_.offer(world);
        if (events.has(Event::sub_caught)) deaths_.push_back(world.now);
        if (events.has(Event::level_cleared)) clears_.push_back(world.now);
    });
    if (!verdict.valid()) throw InputError(file, verdict.fault);
}

Events Playback::step() {
    return at_end() ? Events{} : pearlwake::step(world_, *arena_, replay_.inputs_at(tick()));
}

void Playback::seek(Ticks tick) {
    world_ = keyframes_.world_at(std::clamp(tick, 0, length()), replay_, *arena_);
}

}  // namespace pearlwake::replay

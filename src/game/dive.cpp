// A Dive: the arena of each reef, and the choice between two.
#include <algorithm>
#include <map>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {

struct Arena::Run {
    Reef first_reef;
    Rules first_rules;
    Dive dive;
    std::map<std::pair<int, std::uint32_t>, Arena> arenas;  // by level and fittings, made when first needed
};

Arena::Arena(Level level, Rules rules, Dive dive) : Arena(std::move(level), std::move(rules)) {
    const auto choices = std::ssize(dive.later_reefs);
    if (choices >= max_reefs || std::ssize(dive.fittings) > max_fittings ||
        std::ssize(dive.fittings) < choices + fittings_offered - 1) {
        throw InputError("", "the Dive cannot be played: it has too many reefs, or too few or too many fittings");
    }
    for (const Reef& reef : dive.later_reefs) check_level(reef.level);
    owned_run_ = std::make_shared<Run>(Run{{level_}, rules_, std::move(dive)});
    run_ = owned_run_.get();
}

const Dive* Arena::dive() const {
    return run_ == nullptr ? nullptr : &run_->dive;
}

bool Arena::is_last_reef(const World& world) const {
    return run_ != nullptr && world.level > std::ssize(run_->dive.later_reefs);
}

[[gnu::noinline]] const Arena& Arena::reef_of(const World& world) const {
    const std::pair key{world.level, world.fittings};
    if (const auto made = run_->arenas.find(key); made != run_->arenas.end()) return made->second;

    const Dive& dive = run_->dive;
    const Reef& reef = world.level == 1 ? run_->first_reef : dive.later_reefs.at(world.level - 2);
    Rules rules = with_changes(run_->first_rules, reef.changes);
    for (std::size_t fitting = 0; fitting < dive.fittings.size(); ++fitting) {
        if (world.has_fitting(fitting)) rules = with_changes(std::move(rules), dive.fittings[fitting].changes);
    }
    Arena& arena = run_->arenas.try_emplace(key, reef.level, std::move(rules)).first->second;
    arena.run_ = run_;
    return arena;
}

void offer_fittings(Turn& turn) {
    World& world = turn.world;
    std::vector<int> left;
    for (int fitting = 0; fitting < std::ssize(turn.arena.dive()->fittings); ++fitting) {
        if (!world.has_fitting(fitting)) left.push_back(fitting);
    }
    for (int& offer : world.offers) {
        const auto drawn = left.begin() + world.luck.below(static_cast<int>(left.size()));
        offer = *drawn;
        left.erase(drawn);
    }
    begin_pause(world, Phase::choosing, 0);
}

[[gnu::noinline]] void take_fitting(Turn& turn) {
    World& world = turn.world;
    const auto chosen = std::ranges::find(offer_directions, turn.input_of(first_sub).direction);
    if (chosen == offer_directions.end()) return;
    const int fitting = world.offers[chosen - offer_directions.begin()];
    world.fittings |= 1U << fitting;
    ++world.level;

    Turn below(world, turn.arena.now(world), turn.events);
    world.lives += std::max(below.rules.lives - turn.rules.lives, 0);
    begin_level(below, below.rules.first_ready_pause);
    below.report(Event::fitted, first_sub, fitting);
}

}  // namespace pearlwake

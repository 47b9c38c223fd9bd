// The samples are never recorded again: a change to the engine that breaks one would break players' replays too.
#include <set>

#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::replay {

TEST_CASE("the stored replays keep their outcomes") {
    std::set<std::string> rule_sets;
    Events seen;
    for (const auto& file : std::filesystem::directory_iterator("tests/samples/replays")) {
        INFO(to_text(file.path()));
        REQUIRE(looks_like_replay(file.path()));
        const Replay replay = load_replay(file.path());
        const auto note_events = [&seen](const World&, const Events& events) { seen.add(events); };
        const Verdict verdict = verify(replay, arena_of(replay, "sample"), note_events);
        INFO(verdict.fault);
        CHECK(verdict.valid());
        rule_sets.insert(replay.setup.rules_name);
    }
    CHECK(rule_sets.size() >= 8);
    for (std::size_t event = 0; event < index_of(Event::count); ++event) {
        INFO("no sample shows event " << event);
        CHECK(seen.has(static_cast<Event>(event)));
    }
    CHECK_FALSE(looks_like_replay(test::test_maze_file));
}

TEST_CASE("a stored maze keeps the key that players' databases hold") {
    CHECK(maze_key(load_replay("tests/samples/replays/classic.json").level) == -5972541812964748078);
}

}  // namespace pearlwake::replay

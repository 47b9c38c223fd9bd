#include "pearlwake/daily/challenge.hpp"

#include <fmt/format.h>

#include <set>

#include "pearlwake/base/files.hpp"
#include "pearlwake/replay/identity.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "support/catch.hpp"

namespace pearlwake::daily {
namespace {

constexpr Day a_monday{std::chrono::year{2027} / 1 / 4};

TEST_CASE("Each day has a playable maze and a seed of its own, and each weekday its rules") {
    constexpr int days = 28;
    std::set<replay::Key> mazes;
    std::set<replay::Key> rules;
    std::set<Seed> seeds;
    for (int later = 0; later < days; ++later) {
        const Challenge challenge = challenge_of(a_monday + (later * one_day));
        CHECK_NOTHROW(Arena(challenge.level, challenge.rules));
        mazes.insert(replay::maze_key(challenge.level));
        rules.insert(replay::rules_key(challenge.rules));
        seeds.insert(challenge.seed);
    }
    CHECK(mazes.size() == days);
    CHECK(seeds.size() == days);
    CHECK(rules.size() == 7);
}

// Players, servers and stored scores of every release must agree on these.
TEST_CASE("A day keeps its maze, its rules and its seed") {
    std::string week;
    for (int later = 0; later < 7; ++later) {
        const Challenge challenge = challenge_of(a_monday + (later * one_day));
        week += fmt::format("{} {:016x} {:016x} {:016x}\n", iso_date(challenge.day),
                            static_cast<std::uint64_t>(replay::maze_key(challenge.level)),
                            static_cast<std::uint64_t>(replay::rules_key(challenge.rules)), challenge.seed);
    }
    CHECK(week == read_text("tests/samples/daily-keys-2.txt"));
}

TEST_CASE("Every day has the wake, blooms and the flash") {
    for (int later = 0; later < 7; ++later) {
        const Rules rules = challenge_of(a_monday + (later * one_day)).rules;
        CHECK((rules.most_beads > 0 && rules.blooms && rules.flash_range > 0));
    }
}

TEST_CASE("A past day from before the reefs has none, but today always has") {
    CHECK(has_reef(a_monday, a_monday + one_day));
    CHECK_FALSE(has_reef(a_monday - one_day, a_monday));
    CHECK(has_reef(a_monday - one_day, a_monday - one_day));
}

}  // namespace
}  // namespace pearlwake::daily

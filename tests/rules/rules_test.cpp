#include <fmt/format.h>

#include "pearlwake/base/files.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/rules/keys.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

namespace {

Rules changed_by(std::string_view text) {
    return with_changes(classic_rules(), read_rule_set({text, "my.toml"}).changes);
}

std::string table_row(const RuleKey& key) {
    constexpr std::array<std::string_view, 4> shapes{"", "a list, each ", "by level, ", "a list by level, each "};
    return fmt::format("| `{}` | {} | {}{} | `{}` |\n", key.name, key.help, shapes[index_of(key.shape)],
                       describe(key.range), write_value(key, key.get(reef_rules())));
}

}  // namespace

TEST_CASE("a rule file changes only what it lists") {
    Rules expected = classic_rules();
    expected.lives = 7;
    expected.hiding_time.values = {90, 3, 12};
    expected.hunter_speed.values = {60};
    expected.schedule.values = {{60, 120}};
    expected.cast = {test::species("toro")};
    CHECK(changed_by("lives = 7\nhiding_time = ['1.5s', '3 ticks', '200ms']\nhunter_speed = '60%'\n"
                     "schedule = ['1s', '2s']\ncast = 'toro'") == expected);
}

TEST_CASE("a fault in a rule file is reported with its line and the way to mend it") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"lives = 3\nhuntr_speed = 50",
         "my.toml:2:1: error: there is no rule 'huntr_speed'; the nearest is 'hunter_speed'"},
        {"\n\nlives = 0", "my.toml:3:9: error: 'lives' takes a whole number from 1 to 99"},
        {"lives = 2.5", "'lives' takes a whole number"},
        {"hunter_speed = [50, 900]", "my.toml:1:21: error: 'hunter_speed' takes a percentage from 5 to 400"},
        {"hiding_time = 6", "written like \"6s\""},
        {"hunter_points = []", "a list of 1 to 256"},
        {"goal = 'huntrs'", "the nearest is 'hunters'"},
        {"invincible = 1", "true or false"},
        {"lives = ", "this is not TOML"},
        {"version = 3", "needs a newer release"},
    }));
    CHECK(mentions(refusal_of([&file = text] { changed_by(file); }), message));
}

TEST_CASE("rules come back whole from their written form") {
    for (const auto& file : std::filesystem::directory_iterator("data/rules")) {
        const Rules rules = changed_by(read_text(file));
        CHECK(with_changes({}, read_written_changes(write_rules(all_values(rules)), "stored")) == rules);
    }
}

TEST_CASE("written rules are read only as they were written") {
    const std::string line = GENERATE("lives = 0", "lives = [1, 2]", "lives", "lives = ", "speed = 3", "invincible = 1",
                                      "hunter_points = []", "schedule = [[], [\"1s\"]]", "sub_speed = [[80], [90]]");
    INFO(line);
    CHECK_THROWS_AS(read_written_changes(line, "stored"), InputError);
}

TEST_CASE("classic states every rule, at its frozen value") {
    for (const char* file : {"data/rules/classic.toml", "src/rules/base-rules.toml"}) {
        const RuleChanges changes = read_rule_set({read_text(file), file}).changes;
        CHECK(changes.size() == rule_keys().size());
        CHECK(with_changes({}, changes) == classic_rules());
    }
}

TEST_CASE("every other shipped rule set lists only what differs from its base") {
    for (const auto& file : std::filesystem::directory_iterator("data/rules")) {
        const RuleSet set = read_rule_set({read_text(file), "set"});
        INFO(file.path());
        CHECK_FALSE(set.description.empty());
        // The Adventure repeats the figures that its levels are balanced for.
        if (file.path().stem() == "classic" || file.path().stem() == "adventure") continue;
        const Rules& base = set.base == "classic" ? classic_rules() : reef_rules();
        CHECK(differences(base, with_changes(base, set.changes)).size() == set.changes.size());
    }
}

TEST_CASE("a flag's value is checked like a file's") {
    CHECK(read_rule_flag("-d", "hiding_time", "1m30s").value == RuleValue{{5400}});
    CHECK_THROWS_AS(read_rule_flag("-l", "lives", "100"), UsageError);
    CHECK_THROWS_AS(read_rule_flag("-d", "hiding_time", "20"), UsageError);
}

TEST_CASE("the docs list every rule key with its range and default") {
    const std::string page = read_text("docs/rules.md");
    std::string missing_rows;
    for (const RuleKey& key : rule_keys()) {
        if (!mentions(page, table_row(key))) missing_rows += table_row(key);
    }
    INFO("docs/rules.md needs these rows:\n" << missing_rows);
    CHECK(missing_rows.empty());
}

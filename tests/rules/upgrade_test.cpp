#include "pearlwake/rules/upgrade.hpp"

#include "pearlwake/base/files.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake {

TEST_CASE("a rule file of version 1 opens") {
    const RuleSet set = read_rule_set({read_text("tests/samples/rules-1.toml"), "rules-1.toml"});
    const Rules rules = with_changes(classic_rules(), set.changes);
    CHECK(set.base == "classic");
    CHECK(rules.lives == 4);
    CHECK(rules.hiding_time.values == Numbers{480, 30});
    CHECK(rules.den_pearls.at(2) == Numbers{0, 5, 10});
    CHECK(rules.dither_hunts == DitherHunts::close_by);
}

TEST_CASE("a rule file is based on classic if it shows its age, and else on reef") {
    const auto [text, base] = GENERATE(table<std::string, std::string>({
        {"lives = 5", "reef"},
        {"version = 2\nhunter_speed = 50", "reef"},
        {"version = 1\nlives = 5", "classic"},
        {"ghost_speed = 50", "classic"},
        {"intermission = 0", "classic"},
        {"cast = ['toro', 'slinky']", "classic"},
        {"ghost_speed = 50\nbase = 'easy'", "easy"},
    }));
    CHECK(read_rule_set({text, "my.toml"}).base == base);
}

TEST_CASE("a fault behind an old key is reported where it was typed") {
    const std::string message = test::refusal_of([] { read_rule_set({"\nghost_speed = [50, 900]", "my.toml"}); });
    CHECK(test::mentions(message, "my.toml:2:20: error: 'hunter_speed' takes"));
    CHECK(test::mentions(message, "ghost_speed = [50, 900]"));
}

TEST_CASE("labels take today's words, but for the name of a player's own rule set") {
    CHECK(upgrade::rules_label("arcade, ghost_points = 5") == "classic, hunter_points = 5");
    CHECK(upgrade::rules_label("ghosts, fright_time = 3s") == "ghosts, hiding_time = 3s");
    CHECK(upgrade::rules_label("Fruit market") == "Treasure trove");
}

}  // namespace pearlwake

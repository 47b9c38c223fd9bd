#include "pearlwake/level/read_level.hpp"
#include "support/catch.hpp"

namespace pearlwake {

TEST_CASE("a maze that was written for the rules of version 1 keeps them") {
    const auto [settings, rules] = GENERATE(table<std::string, std::string>({
        {"version = 1", ""},
        {"[overrides]\nlives = 2", ""},
        {"rules = 'arcade'", "classic"},
        {"dots_under = 'P'", "classic"},
        {"version = 1\n[overrides]\nlives = 2", "classic"},
        {"[overrides]\ngoal = 'ghosts'", "classic"},
        {"rules = 'easy'\n[overrides]\nghost_speed = 50", "easy"},
    }));
    const LevelReading reading = read_level_text("#####\n#P.B#\n#####\n[settings]\n" + settings, "maze");
    INFO(settings);
    CHECK(reading.faults.empty());
    CHECK(reading.settings.rules == rules);
}

}  // namespace pearlwake

#include "pearlwake/daily/challenge.hpp"

#include <array>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/rules/rule_table.hpp"

namespace pearlwake::built_in {
std::string_view daily_rules_toml();
}

namespace pearlwake::daily {
namespace {

struct Twist {
    std::string_view table;  // in daily-rules.toml
    std::string_view name;
    std::string_view description;
    Colour walls;
};

constexpr std::array<Twist, 7> twists_from_sunday{{
    {"sunday", "One life", "Start with one life, and earn up to four more.", {0xFF, 0x4A, 0x55}},
    {"monday", "Classic", "Plain rules, in a new maze.", {0x35, 0x52, 0xFF}},
    {"tuesday", "New faces", "Bosun brings Toro, Ziggy and Yarrow.", {0x2F, 0xD0, 0x7A}},
    {"wednesday", "Shell game", "Hunters hide for longer, and are worth double.", {0x2C, 0xC4, 0xF0}},
    {"thursday", "Lights out", "You see only seven cells around you.", {0x9A, 0x62, 0xFF}},
    {"friday", "Rush hour", "Everyone is faster, from the first level on.", {0xFF, 0x8E, 0x2B}},
    {"saturday", "Treasure trove", "Rich treasure turns up anywhere in the maze.", {0xF2, 0x55, 0xC0}},
}};

Rules rules_with(const Twist& twist) {
    const Toml document({built_in::daily_rules_toml(), "daily-rules.toml"});
    Diagnostics faults;
    Rules rules = with_changes(classic_rules(), read_rule_table(document, document.root(), twist.table, faults));
    if (has_errors(faults)) throw InputError(faults);
    return rules;
}

}  // namespace

Challenge challenge_of(Day day) {
    const Twist& twist = twists_from_sunday.at(std::chrono::weekday{day}.c_encoding());
    const Seed seed = hash_text(iso_date(day));
    Level level = load_level_text(generate_maze(seed)).level;
    level.name = "Daily " + iso_date(day);
    level.wall_colour = twist.walls;
    return {day, std::move(level), rules_with(twist), seed, std::string(twist.name), std::string(twist.description)};
}

replay::Setup setup_of(const Challenge& challenge) {
    return {.seed = challenge.seed, .rules_name = challenge.twist, .daily = iso_date(challenge.day)};
}

}  // namespace pearlwake::daily

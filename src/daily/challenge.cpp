#include "pearlwake/daily/challenge.hpp"

#include <algorithm>
#include <array>
#include <utility>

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
    {"sunday", "One life", "Start with one life, and earn up to four more.", Colour::hex(0xE0837A)},
    {"monday", "Calm water", "Plain rules, in a new reef.", Colour::hex(0x3FB8AF)},
    {"tuesday", "New faces", "Three strangers join the hunt.", Colour::hex(0x5FA463)},
    {"wednesday", "Shell game", "Hunters hide for longer, and are worth double.", Colour::hex(0x6494AE)},
    {"thursday", "Lights out", "You see only seven cells around you.", Colour::hex(0x8C83BD)},
    {"friday", "Rush hour", "Everyone is faster, from the first level on.", Colour::hex(0xC4805A)},
    {"saturday", "Treasure trove", "Rich treasure turns up anywhere in the reef.", Colour::hex(0xD2B37C)},
}};

constexpr Day first_reef_day{std::chrono::year{2027} / 1 / 4};

const Twist& twist_of(Day day) {
    return twists_from_sunday.at(std::chrono::weekday{day}.c_encoding());
}

Rules rules_with(const Twist& twist) {
    const Toml document({built_in::daily_rules_toml(), "daily-rules.toml"});
    Diagnostics faults;
    Rules rules = with_changes(classic_rules(), read_rule_table(document, document.root(), "every_day", faults));
    rules = with_changes(std::move(rules), read_rule_table(document, document.root(), twist.table, faults));
    if (has_errors(faults)) throw InputError(faults);
    return rules;
}

}  // namespace

Challenge challenge_of(Day day) {
    const Twist& twist = twist_of(day);
    const Seed seed = hash_text(iso_date(day));
    Level level = load_level_text(generate_maze(seed, {.name = "Daily " + iso_date(day), .colour = twist.walls})).level;
    return {day, std::move(level), rules_with(twist), seed, std::string(twist.name), std::string(twist.description)};
}

// Each weekday has always had the same twist, though version 1 gave some other names, and played Monday as `classic`.
Challenge challenge_in(const replay::Replay& game, Day day) {
    const Twist& twist = twist_of(day);
    const bool is_classic = game.rules == classic_rules();
    return {day,
            game.level,
            game.rules,
            game.setup.seed,
            std::string(is_classic ? "Classic" : twist.name),
            std::string(is_classic ? "The classic rules, with no twist." : twist.description)};
}

bool has_reef(Day day, Day today) {
    return day >= std::min(first_reef_day, today);
}

replay::Setup setup_of(const Challenge& challenge) {
    return {.seed = challenge.seed, .rules_name = challenge.twist, .daily = iso_date(challenge.day)};
}

}  // namespace pearlwake::daily

#include "pearlwake/rules/upgrade.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "pearlwake/base/text.hpp"

namespace pearlwake::upgrade {
namespace {

struct Renaming {
    std::string_view old;
    std::string_view now;
};

constexpr auto renamings = std::to_array<Renaming>({
    // Rules
    {"reference_dots", "reference_pearls"},
    {"dot_points", "pearl_points"},
    {"energizer_points", "crystal_points"},
    {"ghost_points", "hunter_points"},
    {"pacman_speed", "sub_speed"},
    {"pacman_fright_speed", "sub_crystal_speed"},
    {"dot_stall", "pearl_stall"},
    {"energizer_stall", "crystal_stall"},
    {"ghost_steering", "hunter_steering"},
    {"ghosts_reverse", "hunters_reverse"},
    {"ghost_speed", "hunter_speed"},
    {"ghost_fright_speed", "hunter_hiding_speed"},
    {"ghost_tunnel_speed", "hunter_tunnel_speed"},
    {"ghost_house_speed", "hunter_den_speed"},
    {"eyes_speed", "drift_speed"},
    {"elroy1_dots", "frenzy1_pearls"},
    {"elroy1_speed", "frenzy1_speed"},
    {"elroy2_dots", "frenzy2_pearls"},
    {"elroy2_speed", "frenzy2_speed"},
    {"pinky_lead", "ambush_lead"},
    {"inky_lead", "flank_lead"},
    {"clyde_range", "dither_range"},
    {"clyde_chases", "dither_hunts"},
    {"house_dots", "den_pearls"},
    {"house_dots_after_death", "den_pearls_after_death"},
    {"house_idle_time", "den_idle_time"},
    {"extra_ghost_interval", "extra_hunter_interval"},
    {"door_is_floor", "curtain_is_floor"},
    {"fright_time", "hiding_time"},
    {"fright_flashes", "hiding_flashes"},
    {"fright_adds_up", "hiding_adds_up"},
    {"fruit_appears", "treasure_appears"},
    {"fruit", "treasure"},
    {"fruit_points", "treasure_points"},
    {"fruit_dots", "treasure_pearls"},
    {"fruit_time_least", "treasure_time_least"},
    {"fruit_time_most", "treasure_time_most"},
    {"fruit_wait_least", "treasure_wait_least"},
    {"fruit_wait_most", "treasure_wait_most"},
    {"fruit_blink_time", "treasure_blink_time"},
    {"gun_shots", "cannon_shots"},
    {"gun_return_time", "cannon_return_time"},
    {"warden_range", "lunge_range"},
    {"toro_charge_speed", "charge_speed"},
    {"toro_wind_up_time", "wind_up_time"},
    {"toro_daze_time", "crash_time"},
    {"misty_speed", "glide_speed"},
    {"sprout_dots", "sown_pearls"},
    {"ghost_eaten_pause", "catch_pause"},
    // Their choices; `ghosts` is also a setting of mazes and a goal of campaigns
    {"dots", "pearls"},
    {"ghosts", "hunters"},
    {"by_dots", "by_pearls"},
    {"blinky", "bosun"},
    {"pinky", "nettle"},
    {"inky", "iris"},
    {"clyde", "cinque"},
    {"slinky", "yarrow"},
    {"cherries", "coin"},
    {"strawberry", "bottle"},
    {"peach", "anchor"},
    {"apple", "compass"},
    {"grapes", "amphora"},
    {"galaxian", "gem"},
    {"bell", "trident"},
    {"key", "chest"},
    // Settings of mazes and of the player, and a rule set
    {"dots_under", "pearls_under"},
    {"energizers_under", "crystals_under"},
    {"ghost_marks", "hunter_marks"},
    {"arcade", "classic"},
});

// It never changed the course of a game.
constexpr std::string_view dropped_rule = "intermission";

constexpr auto daily_twists = std::to_array<Renaming>({
    {"Ghost hunt", "Shell game"},
    {"Fruit market", "Treasure trove"},
});

bool is_word_letter(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
}

std::string words(std::string_view text) {
    std::string upgraded;
    while (!text.empty()) {
        const auto length = std::max<std::size_t>(std::ranges::find_if_not(text, is_word_letter) - text.begin(), 1);
        upgraded += word(text.substr(0, length));
        text.remove_prefix(length);
    }
    return upgraded;
}

bool choices_in(toml::node& node) {
    bool is_old = false;
    if (toml::array* list = node.as_array()) {
        for (toml::node& item : *list) is_old |= choices_in(item);
    } else if (auto* text = node.as_string(); text != nullptr && word(text->get()) != text->get()) {
        text->get() = std::string(word(text->get()));
        is_old = true;
    }
    return is_old;
}

}  // namespace

std::string_view word(std::string_view old) {
    const auto row = std::ranges::find(renamings, old, &Renaming::old);
    return row == renamings.end() ? old : row->now;
}

std::uint64_t frozen_id(std::string_view name) {
    const auto row = std::ranges::find(renamings, name, &Renaming::now);
    return hash_text(row == renamings.end() ? name : row->old);
}

std::string written_rules(std::string_view old) {
    std::string kept;
    for (const std::string_view line : split_lines(old)) {
        if (!line.starts_with(dropped_rule)) kept += words(line) + '\n';
    }
    return kept;
}

// It begins with the name of a rule set, which may be the player's own and then stays.
std::string rules_label(std::string_view old) {
    if (const auto twist = std::ranges::find(daily_twists, old, &Renaming::old); twist != daily_twists.end()) {
        return std::string(twist->now);
    }
    const std::string_view name = old.substr(0, old.find(", "));
    const bool is_shipped = name == "arcade" || name == "arcade (edited)";
    return (is_shipped ? words(name) : std::string(name)) + words(old.substr(name.size()));
}

// Where a table has both names, the old one stays, to be reported as unknown.
bool keys_of(toml::table& table) {
    bool is_old = false;
    for (const auto& [old, now] : renamings) {
        const auto entry = table.find(old);
        if (entry == table.end() || table.contains(now)) continue;
        entry->second.visit([&, name = now](auto& value) {
            table.insert(toml::key(name, entry->first.source()), std::move(value), toml::preserve_source_value_flags);
        });
        table.erase(old);
        is_old = true;
    }
    return is_old;
}

bool rules_in(toml::table& rules) {
    bool is_old = keys_of(rules);
    is_old |= rules.erase(dropped_rule) > 0;
    for (auto&& [name, value] : rules) is_old |= choices_in(value);
    return is_old;
}

}  // namespace pearlwake::upgrade

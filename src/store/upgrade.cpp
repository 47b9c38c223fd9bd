// Old names inside the player's settings, games and stars.
#include "pearlwake/store/upgrade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "pearlwake/base/text.hpp"
#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/rules/upgrade.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::store {
namespace {

// A file in the old data folder, or in an installation's, is now in the new one. Another folder of that name, such
// as a checkout, has not moved.
std::string moved_path(std::string_view old) {
    Path moved;
    const Path path = to_path(old);
    for (auto part = path.begin(); part != path.end(); ++part) {
        const Path next = std::next(part) == path.end() ? Path{} : *std::next(part);
        const bool is_ours = moved.filename() == "share" || next == "mazes" || next == "rules" || next == "themes";
        moved /= *part == old_folder_name && is_ours ? Path(folder_name) : *part;
    }
    return moved == path ? std::string(old) : to_text(moved);
}

std::string upgraded_choice(std::string_view setting, const std::string& value) {
    if (setting == "theme" && (value == "brinelight" || value == "garden" || value == "paper")) return "";
    if (setting == "rule_set" && upgrade::word(value) == classic_rule_set) return std::string(classic_rule_set);
    return setting == "theme" || setting == "rule_set" ? moved_path(value) : value;
}

std::string upgraded_line(std::string_view line) {
    const std::string_view old_name = trim(line.substr(0, line.find('=')));
    const std::string_view name = old_name == "ghost_marks" ? upgrade::word(old_name) : old_name;
    std::string upgraded = std::string(line).replace(old_name.data() - line.data(), old_name.size(), name) + '\n';
    if (name != "theme" && name != "rule_set" && name != "format") return upgraded;
    try {
        const Toml document({line});
        const auto value = document.root()[name];
        if (!value) return upgraded;
        if (name == "format") return value == 1 ? with_toml_value(upgraded, name, "2") : upgraded;
        const std::string choice = upgraded_choice(name, value.value_or(""));
        return choice == value.value_or("") ? upgraded : with_toml_value(upgraded, name, toml_string(choice));
    } catch (const InputError&) {
        return upgraded;  // the reader reports it
    }
}

// Each level of version 1's Adventure stands for the one that has its place today.
std::string_view renamed_level(std::string_view old) {
    static const std::map<std::string_view, std::string_view> names{
        {"01-snack-bar.txt", "01-tide-pool.txt"},         {"02-the-keep.txt", "02-coral-nursery.txt"},
        {"03-locksmith.txt", "03-the-narrows.txt"},       {"04-bull-run.txt", "04-galley-wreck.txt"},
        {"05-archipelago.txt", "05-smugglers-caves.txt"}, {"06-high-noon.txt", "06-the-gyre.txt"},
        {"07-hedge-garden.txt", "07-blue-holes.txt"},     {"08-switchyard.txt", "08-broadside-bank.txt"},
        {"09-lights-out.txt", "09-eel-grotto.txt"},       {"10-turnabout.txt", "10-midnight-canyon.txt"},
        {"11-throne-room.txt", "11-turning-tide.txt"},    {"12-heart-of-the-maze.txt", "12-queenies-lair.txt"},
    };
    const auto name = names.find(old);
    return name == names.end() ? old : name->second;
}

template <class Upgrade>
void upgrade_column(Database& database, std::string_view table, std::string_view column, const Upgrade& upgraded) {
    std::map<std::string, std::string> changes;
    for (Rows rows = database.query(fmt::format("SELECT DISTINCT {} FROM {}", column, table)); rows.next();) {
        const std::string old = rows.text(0);
        if (const std::string now(upgraded(old)); now != old) changes.emplace(old, now);
    }
    const std::string update = fmt::format("UPDATE {0} SET {1} = ? WHERE {1} = ?", table, column);
    for (const auto& [old, now] : changes) database.run(update, now, old);
}

// The keys of version 1 also covered a rule that is gone.
void work_out_rules_keys(Database& database) {
    std::map<replay::Key, replay::Key> keys;
    for (Rows rows = database.query("SELECT rules, number FROM games"); rows.next();) {
        if (keys.contains(rows.integer(0))) continue;
        Rows stored = database.query("SELECT json FROM replays WHERE game = ?", rows.integer(1));
        try {
            if (!stored.next()) continue;
            keys[rows.integer(0)] = replay::rules_key(replay::read_replay(stored.text(0), "stored game").rules);
        } catch (const InputError&) {
            continue;  // another game under these rules may be whole
        }
    }
    for (const auto& [old, now] : keys) {
        if (old != now) database.run("UPDATE games SET rules = ? WHERE rules = ?", now, old);
    }
}

// Version 1 wrote "adventure LEVEL" or "daily" as the origin, and a day only in the maze's name, "Daily YYYY-MM-DD".
void work_out_modes(Database& database) {
    const auto mark = [&](ModeKind mode, std::string_view part, std::string_view games) {
        database.run(fmt::format("UPDATE games SET mode = ?, origin = {} WHERE mode = 0 AND {}", part, games),
                     static_cast<int>(mode));
    };
    mark(ModeKind::pack, "substr(origin, 11)", "origin LIKE 'adventure %'");
    mark(ModeKind::daily, "substr(maze_name, 7)", "origin = 'daily'");
    mark(ModeKind::practice, "''", "standing = 1");
}

}  // namespace

std::string upgraded_settings(std::string_view text) {
    // In a file of today's format, an old name is that of the player's own theme or rule set.
    const std::vector<std::string_view> lines = split_lines(text);
    const auto is_current = [](std::string_view line) { return line.starts_with("format = 2"); };
    if (std::ranges::any_of(lines, is_current)) return std::string(text);
    std::string upgraded;
    for (const std::string_view line : lines) upgraded += upgraded_line(line);
    return upgraded;
}

void upgrade_games(Database& database) {
    upgrade_column(database, "games", "rules_name", upgrade::rules_label);
    upgrade_column(database, "games", "maze_file", moved_path);
    upgrade_column(database, "deaths", "killer", upgrade::word);
    work_out_rules_keys(database);
    work_out_modes(database);
    upgrade_column(database, "games", "origin", renamed_level);
}

void upgrade_progress(Database& database) {
    upgrade_column(database, "progress", "level", renamed_level);
}

}  // namespace pearlwake::store

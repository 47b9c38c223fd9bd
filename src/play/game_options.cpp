#include "pearlwake/play/game_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "pearlwake/base/text.hpp"
#include "pearlwake/game/company.hpp"
#include "pearlwake/play/goal_check.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::play {
namespace {

Option rule_option(const std::string& letter, const std::string& flag, std::string placeholder, std::string help,
                   std::string_view key, GameOptions& target) {
    return {letter + "," + flag, std::move(placeholder), std::move(help),
            [flag, key, &target](const std::string& typed) {
                target.flags.push_back({flag, read_rule_flag(flag, key, typed)});
            }};
}

Option maze_option(std::string names, std::string placeholder, std::string help, GameOptions& target) {
    return {std::move(names), std::move(placeholder), std::move(help), [&target](const std::string& typed) {
                if (!target.maze_file.empty()) throw UsageError("give the maze once: as LEVEL or with --maze-file");
                if (typed.empty()) throw UsageError("the maze's file name is empty");
                target.maze_file = typed;
            }};
}

void refuse_useless(const RuleFlag& flag, const Rules& before, const Rules& after, std::string_view rules_name) {
    if (flag.change.key == "step_time" && before.step_time == 0) {
        throw UsageError(
            fmt::format("{} needs rules that move a cell at a time, such as --rules stepwise; under '{}' "
                        "everyone moves smoothly",
                        flag.flag, rules_name));
    }
    if (flag.change.key == "step_time" && after.step_time == 0) {
        throw UsageError(flag.flag + " takes a time above zero, such as 200ms");
    }
    if (flag.change.key == "hunter_points" && info(after.goal).needs_pearls &&
        std::ranges::max(after.hiding_time.values) == 0) {
        throw UsageError(
            fmt::format("{} needs hunters that can be caught; give --pill-duration a time above zero", flag.flag));
    }
}

bool chooses_rules(const Maze& maze, const GameOptions& options) {
    return options.rules.empty() && !maze.rules.empty();
}

Diagnostic place_of_rules(const Maze& maze) {
    Diagnostic place = maze.rules_place;
    if (!maze.pack || place.file.empty()) place.file = to_text(maze.file);
    return place;
}

// "classic, lives = 5"
std::string label_with(std::string name, const RuleChanges& changes) {
    const std::string lines = write_rules(changes);
    for (const std::string_view line : split_lines(lines)) name += fmt::format(", {}", line);
    std::erase_if(name, [](char mark) { return mark == '"' || mark == '[' || mark == ']'; });
    return name;
}

}  // namespace

GameOptions GameOptions::for_maze(const Path& file) const {
    GameOptions options = *this;
    options.maze_file = to_text(file);
    std::error_code ignored;
    if (!std::filesystem::equivalent(file, to_path(maze_file), ignored)) options.format.clear();
    return options;
}

Option format_option(std::string& target) {
    return choice_option("--format", "The level's format, where recognising it fails",
                         {level_format_names.begin(), level_format_names.end()}, target);
}

std::vector<Option> game_options(GameOptions& target) {
    return {
        maze_option("LEVEL", "", "The maze's file (default: data/level.txt)", target),
        maze_option("-m,--maze-file", "FILE", "The same as LEVEL", target),
        text_option("--rules", "NAME|FILE",
                    fmt::format("A rule set (default: the one that the level names, else {})", target.default_rules),
                    target.rules),
        format_option(target.format),
        seed_option("The game's seed", target.seed),
        number_option("--start-level", "The level number to begin at", 1, max_start_level, target.start_level),
        rule_option("-l", "--player-lives", "N", "Lives", "lives", target),
        rule_option("-p", "--pill-score", "N", "Points for a crystal", "crystal_points", target),
        rule_option("-d", "--pill-duration", "TIME", "How long the hunters stay hiding, as in 20s or 1m30s",
                    "hiding_time", target),
        rule_option("-g", "--ghost-defeat-score", "N", "Points for a hunter", "hunter_points", target),
        rule_option("-f", "--framerate", "TIME", "Time per step, as in 200ms, under rules that move a cell at a time",
                    "step_time", target),
    };
}

Maze maze_of(LevelReading reading, Path file) {
    return {.level = std::move(reading.level),
            .rules = std::move(reading.settings.rules),
            .rule_changes = std::move(reading.settings.overrides),
            .file = std::move(file),
            .warnings = reading.diagnostics(),
            .rules_place = std::move(reading.rules_place)};
}

std::vector<Option> seat_options(Seats& target) {
    const auto take_contest = [&target](const std::string& typed) {
        const auto contest = contest_named(typed);
        if (!contest) throw UsageError("--contest takes crew, rivals or hunt");
        target.contest = *contest;
    };
    return {number_option("--players", "How many play (default: 1)", 1, max_players, target.players),
            {"--contest", "NAME", "How several play: crew (the default), rivals or hunt", take_contest}};
}

void check_seats(Seats seats) {
    if (seats.players == 1 && seats.rules().has_rounds) {
        throw UsageError(fmt::format("{} needs --players 2 or more", seats.rules().title));
    }
}

Maze load_maze(const GameOptions& options, const store::Folders& folders) {
    const Path file = options.maze_file.empty() ? store::default_level(folders) : to_path(options.maze_file);
    if (std::error_code ignored; store::looks_like_pack(file) && is_regular_file(file, ignored)) {
        throw InputError(to_text(file), "this is a pack, not one maze; give the file of one of its mazes");
    }
    return maze_of(load_level(file, level_format_named(options.format)), file);
}

Game prepare_game(const GameOptions& options, const store::Folders& folders) {
    return prepare_game(load_maze(options, folders), options, folders);
}

Game prepare_game(Maze maze, const GameOptions& options, const store::Folders& folders) {
    NamedRules rule_set = rule_set_for(maze, options, folders);
    return prepare_game_under(std::move(rule_set), std::move(maze), options);
}

NamedRules rule_set_for(const Maze& maze, const GameOptions& options, const store::Folders& folders) {
    if (chooses_rules(maze, options)) return load_rule_set(maze.rules, place_of_rules(maze), folders, maze.pack.get());
    return load_rule_set(options.rules.empty() ? options.default_rules : options.rules, {}, folders, maze.pack.get());
}

Game prepare_game_under(NamedRules rule_set, Maze maze, const GameOptions& options) {
    check_seats(options.seats);
    auto [rules, name, description, files] = std::move(rule_set);
    const Rules unflagged = with_changes(std::move(rules), maze.rule_changes);
    rules = unflagged;
    for (const RuleFlag& flag : options.flags) rules = with_changes(std::move(rules), {flag.change});
    for (const RuleFlag& flag : options.flags) refuse_useless(flag, unflagged, rules, name);
    const std::string label = label_with(name, differences(unflagged, rules));
    rules.invincible = rules.invincible || options.invincible;

    auto arena = std::make_shared<const Arena>(level_for(options.seats, std::move(maze.level)), std::move(rules));
    const bool asks_for_goal =
        chooses_rules(maze, options) || std::ranges::count(maze.rule_changes, "goal", &RuleChange::key) > 0;
    if (auto cause = why_unwinnable(*arena, options.start_level, asks_for_goal)) {
        Diagnostic fault = asks_for_goal ? place_of_rules(maze) : Diagnostic{.file = to_text(maze.file)};
        fault.message = std::move(*cause);
        throw InputError({std::move(fault)});
    }
    return {.arena = std::move(arena),
            .setup = {.seed = options.seed ? *options.seed : fresh_seed(),
                      .start_level = options.start_level,
                      .rules_name = label,
                      .assists = {.practice = options.practice || options.invincible},
                      .seats = options.seats},
            .maze_file = absolute_path(maze.file),
            .warnings = std::move(maze.warnings)};
}

void check_rules(LevelReading& reading, const Path& file, const store::Folders& folders) {
    if (!reading.playable()) return;
    try {
        prepare_game(maze_of(reading, file), {.seed = 0}, folders);
    } catch (const InputError& error) {
        const Diagnostic& cause = error.diagnostics().front();
        Diagnostic fault = reading.rules_place;
        fault.file = to_text(file);
        fault.message = cause.file == fault.file
                            ? cause.message
                            : fmt::format("this rule set cannot be used: {}", line_at(describe(cause), 1));
        reading.faults.push_back({std::move(fault), {}});
    }
}

Seed fresh_seed() {
    std::random_device device;
    return std::uniform_int_distribution<Seed>()(device);
}

}  // namespace pearlwake::play

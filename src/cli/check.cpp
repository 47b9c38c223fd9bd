#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "pearlwake/base/text.hpp"
#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/level/coral.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/play/packs.hpp"
#include "pearlwake/play/rule_sets.hpp"
#include "pearlwake/ui/pack_theme.hpp"

namespace pearlwake::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> files;
    std::string format;
    bool json = false;
};

std::vector<std::string> rows_of(const Grid<Tile>& tiles) {
    std::vector<std::string> rows(tiles.height());
    for (const Cell cell : tiles.cells()) rows[cell.y] += info(tiles[cell]).glyph;
    return rows;
}

void print_check_json(const std::string& file, const LevelReading& reading) {
    using Json = nlohmann::ordered_json;
    Json problems = Json::array();
    for (const Diagnostic& fault : reading.diagnostics()) {
        problems.push_back({{"severity", fault.severity == Severity::error ? "error" : "warning"},
                            {"line", std::max(fault.line, 1)},
                            {"column", std::max(fault.column, 1)},
                            {"message", fault.message}});
    }
    const Json report{{"file", file},
                      {"format", level_format_names[index_of(reading.format)]},
                      {"name", reading.level.name},
                      {"width", reading.figures.width},
                      {"height", reading.figures.height},
                      {"dots", reading.figures.pearls},
                      {"energizers", reading.figures.crystals},
                      {"ghosts", reading.figures.hunters},
                      {"coral_heads", coral_heads(reading.level).size()},
                      {"rows", rows_of(reading.source.cells)},
                      {"playable", reading.playable()},
                      {"problems", problems}};
    fmt::print("{}\n", report.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace));
}

void print_check_text(const std::string& file, const LevelReading& reading) {
    if (!reading.faults.empty()) fmt::print(stderr, "{}\n", describe(reading.diagnostics()));
    std::string line = printable(file) + (reading.playable() ? ": playable" : ": not playable");
    if (reading.figures.width > 0) {
        line += fmt::format(" ({}, {})", level_format_names[index_of(reading.format)], describe(reading.figures));
    }
    fmt::print("{}\n", line);
    static_cast<void>(std::fflush(stdout));  // keeps each verdict below its own faults
}

// The pack's own faults go to standard error, so that each line of JSON is a maze.
bool print_pack_check(const std::string& file, bool json, const store::Folders& folders) {
    play::PackReport report = play::check_pack(to_path(file), folders);
    if (!report.pack.theme_folder.empty()) {
        const view::Theme theme = ui::theme_of(report.pack, folders);
        report.faults.insert(report.faults.end(), theme.faults.begin(), theme.faults.end());
    }
    if (!report.faults.empty()) fmt::print(stderr, "{}\n", describe(report.faults));
    for (const auto& [maze, reading] : report.mazes) (json ? print_check_json : print_check_text)(maze, reading);
    const bool playable = !has_errors(report.all_faults());
    if (!json) {
        fmt::print("{}: {} (a pack of {} {})\n", printable(file), playable ? "playable" : "not playable",
                   report.mazes.size(), report.mazes.size() == 1 ? "maze" : "mazes");
    }
    return playable;
}

// As for a pack, its faults go to standard error.
bool print_rule_set_check(const std::string& file, bool json, const store::Folders& folders) {
    bool playable = true;
    try {
        play::load_rule_set(file, {}, folders);
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
        playable = false;
    }
    if (!json) fmt::print("{}: {} (a rule set)\n", printable(file), playable ? "playable" : "not playable");
    static_cast<void>(std::fflush(stdout));
    return playable;
}

int check_levels(const CheckOptions& options) {
    const store::Folders folders = store::find_folders();
    bool all_playable = true;
    for (const std::string& file : options.files) {
        if (store::looks_like_pack(to_path(file))) {
            all_playable = print_pack_check(file, options.json, folders) && all_playable;
            continue;
        }
        LevelReading reading = read_level(to_path(file), level_format_named(options.format));
        if (!reading.playable() && lower_case(file).ends_with(".toml")) {  // a maze may have any extension
            all_playable = print_rule_set_check(file, options.json, folders) && all_playable;
            continue;
        }
        play::check_rules(reading, to_path(file), folders);
        (options.json ? print_check_json : print_check_text)(file, reading);
        all_playable = all_playable && reading.playable();
    }
    return all_playable ? 0 : 1;
}

}  // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    const Option files{"LEVEL", "", "The level files, packs or rule sets",
                       [options](const auto& file) { options->files.push_back(file); }};
    return {"check",
            "Report the faults and figures of mazes, packs and rule sets",
            "pearlwake check data/level.txt",
            {files.required().repeated(), play::format_option(options->format),
             flag_option("--json", "Print a line of JSON for each maze", options->json)},
            [options] { return check_levels(*options); }};
}

}  // namespace pearlwake::cli

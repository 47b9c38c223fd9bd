#include "pearlwake/play/packs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/play/game_options.hpp"

namespace pearlwake::play {
namespace {

// Between the parts of a stored name. A pack's name and author cannot hold it.
constexpr char part_separator = '\n';

// Those that have been read, by their name and the folder in which it was given.
using KnownRuleSets = std::map<std::pair<std::string, Path>, NamedRules>;

Game game_in_pack(const store::Pack& pack, const store::Chapter& chapter, const LevelReading& reading,
                  const store::Folders& folders, KnownRuleSets& known, Seats seats = {}) {
    Maze maze = maze_of(reading, chapter.file);
    maze.pack = pack.files;
    if (maze.rules.empty() && !pack.rules.empty()) {
        maze.rules = pack.rules;
        maze.rules_place = pack.rules_place;
    }
    const std::pair key{maze.rules,
                        (maze.rules_place.file.empty() ? maze.file : to_path(maze.rules_place.file)).parent_path()};
    if (!known.contains(key)) known.emplace(key, rule_set_for(maze, {}, folders));
    const NamedRules& rule_set = known.at(key);
    // Rules that repeat a maze for ever would never lead on to the next.
    if (with_changes(rule_set.rules, maze.rule_changes).levels_to_win == 0)
        maze.rule_changes.push_back({"levels_to_win", {{1}}});
    return prepare_game_under(rule_set, std::move(maze), {.seats = seats});
}

void add_new_faults(Diagnostics& faults, const Diagnostics& found) {
    for (const Diagnostic& fault : found) {
        const auto is_same = [&](const Diagnostic& known) {
            return std::tie(known.file, known.line, known.message) == std::tie(fault.file, fault.line, fault.message);
        };
        if (std::ranges::none_of(faults, is_same)) faults.push_back(fault);
    }
}

// A fault in another file is listed once for the pack, and the maze only points to it.
LevelReading checked_level(const store::Pack& pack, const store::Chapter& chapter, const store::Folders& folders,
                           KnownRuleSets& known, Diagnostics& pack_faults) {
    LevelReading reading = store::read_pack_level(pack, chapter);
    try {
        if (reading.playable()) game_in_pack(pack, chapter, reading, folders, known);
    } catch (const InputError& error) {
        Diagnostic fault = error.diagnostics().front();
        if (fault.file != to_text(chapter.file)) {
            add_new_faults(pack_faults, error.diagnostics());
            const std::string cause = describe(fault);
            fault = reading.rules_place;
            fault.file = to_text(chapter.file);
            fault.message = fmt::format("its rules cannot be used: {}", line_at(cause, 1));
        }
        reading.faults.push_back({std::move(fault), {}});
    }
    return reading;
}

}  // namespace

Path adventure_folder(const store::Folders& folders) {
    return folders.data / "adventure";
}

std::shared_ptr<store::Progress> open_pack(const Path& path, const store::Folders& folders, store::Saves& saves) {
    store::Pack pack = store::load_pack(path);
    std::error_code ignored;
    const bool is_adventure = std::filesystem::equivalent(pack.files->location(), adventure_folder(folders), ignored);
    std::string prefix = is_adventure ? "" : pack.name + part_separator + pack.author + part_separator;
    return std::make_shared<store::Progress>(std::move(pack), saves.progress(), std::move(prefix));
}

Game prepare_pack_game(const store::Pack& pack, const store::Chapter& chapter, const store::Folders& folders,
                       Seats seats) {
    const LevelReading reading = store::read_pack_level(pack, chapter);
    if (!reading.playable()) throw InputError(reading.diagnostics());
    KnownRuleSets known;
    return game_in_pack(pack, chapter, reading, folders, known, seats);
}

store::Origin origin_of(const store::Progress& progress, int level) {
    const std::string& id = progress.chapter(level).id;
    if (progress.is_adventure()) return {store::ModeKind::pack, id};
    return {store::ModeKind::pack, to_text(resolved_path(progress.pack().files->location())) + part_separator + id};
}

PackPlace pack_place_of(const store::Origin& origin) {
    const std::size_t split = origin.part.rfind(part_separator);
    if (split == std::string::npos) return {{}, origin.part};
    return {to_path(origin.part.substr(0, split)), origin.part.substr(split + 1)};
}

Diagnostics PackReport::all_faults() const {
    Diagnostics all = faults;
    for (const auto& [file, reading] : mazes) {
        for (const LevelFault& fault : reading.faults) all.push_back(fault.diagnostic);
    }
    return all;
}

PackReport check_pack(const Path& path, const store::Folders& folders) {
    PackReport report;
    store::Pack pack;  // the report's own is not to keep a zip open
    try {
        pack = report.pack = store::read_pack(path);
        pack.files = std::make_shared<store::PackFiles>(pack.files->held_open());
    } catch (const InputError& error) {
        return {.faults = error.diagnostics()};
    }
    report.faults = pack.faults;
    for (const std::string& name : pack.files->names()) {
        try {
            if (store::is_rule_set_in(pack, name)) load_rule_set(name, {}, folders, pack.files.get());
        } catch (const InputError& error) {
            add_new_faults(report.faults, error.diagnostics());
        }
    }
    KnownRuleSets known;
    for (const store::Chapter& chapter : pack.levels) {
        report.mazes.emplace_back(to_text(chapter.file), checked_level(pack, chapter, folders, known, report.faults));
    }
    return report;
}

}  // namespace pearlwake::play

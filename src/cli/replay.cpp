#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "pearlwake/base/progress_bar.hpp"
#include "pearlwake/cli/replay_commands.hpp"
#include "pearlwake/play/rule_sets.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/scenes/app.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "pearlwake/stats/report.hpp"

namespace pearlwake::cli {
namespace {

struct ReplayOptions {
    std::string file;
    bool verify = false;
    bool json = false;
    scenes::Launch launch;
};

// Throws InputError unless the replay is true. `end` is the game as far as it was played, either way.
replay::Replay verified_replay(const std::string& file, World& end) {
    replay::Replay replay = replay::load_replay(to_path(file));
    ProgressBar bar("Verifying");
    const auto verdict = replay::verify(replay, replay::arena_of(replay, file), [&](const World& world, const Events&) {
        if (world.now % 4096 == 0) bar.show(world.now, replay.ticks());
    });
    end = verdict.world;
    if (!verdict.valid()) throw InputError(file, verdict.fault);
    return replay;
}

std::vector<std::string> changed_keys(const Rules& base, const Rules& rules) {
    std::vector<std::string> keys;
    for (RuleChange& change : differences(base, rules)) keys.push_back(std::move(change.key));
    return keys;
}

struct Lineage {
    std::string rule_set;
    std::vector<std::string> changes;
};

// A replay's name for its rules is only a label, so it only breaks ties. The values say which shipped set is nearest.
Lineage lineage_of(const replay::Replay& replay) {
    const std::string& label = replay.setup.rules_name;
    const std::string_view claimed = std::string_view(label).substr(0, label.find_first_of(", "));
    Lineage nearest{std::string(default_rule_set), changed_keys(reef_rules(), replay.rules)};
    const auto consider = [&](std::string_view name, const Rules& rules) {
        std::vector<std::string> changes = changed_keys(rules, replay.rules);
        if (changes.size() < nearest.changes.size() + (name == claimed ? 1 : 0))
            nearest = {std::string(name), std::move(changes)};
    };
    consider(classic_rule_set, classic_rules());
    if (nearest.changes.empty() && nearest.rule_set == claimed) return nearest;

    const store::Folders folders = store::find_folders();
    for (const store::Listed& set : store::list_rule_sets(folders)) {
        if (set.is_own) continue;
        try {
            // One that was edited, or whose base was, says so in its label.
            const play::NamedRules shipped = play::load_rule_set(set.name, {}, folders);
            if (shipped.label == set.name) consider(set.name, shipped.rules);
        } catch (const InputError&) {
            continue;  // a faulty rule file is no fault of the replay
        }
    }
    return nearest;
}

std::string_view ending_of(const World& end) {
    if (!replay::is_decided(end)) return "unfinished";
    return end.won ? "won" : "lost";
}

void print_verdict(const std::string& file) {
    World end;
    const replay::Replay replay = verified_replay(file, end);
    const Lineage rules = lineage_of(replay);
    const auto print = [](std::string_view name, const std::string& value) {
        fmt::print("{}", stats::report_line(name, value));
    };
    print("Replay", "valid");
    print("Score", std::to_string(end.score));
    print("Game", fmt::format("{} on level {}", ending_of(end), end.level));
    print("Length", fmt::format("{} ({} ticks)", scenes::clock_text(end.now), end.now));
    print("Maze", replay.level.name);
    print("Rules", rules.rule_set);
    if (!rules.changes.empty()) print("Changed", fmt::format("{}", fmt::join(rules.changes, ", ")));
    if (replay.setup.rules_name != rules.rule_set) print("Labelled", replay.setup.rules_name);
    print("Player", scenes::describe_player(replay));
}

// A faulty file gets its line of JSON too, and then the usual message.
void print_verdict_json(const std::string& file) {
    using Json = nlohmann::ordered_json;
    World end;
    const auto print = [&end](bool valid, const Json& more) {
        Json json{{"valid", valid}, {"score", end.score}, {"ticks", end.now}};
        json.update(more);
        fmt::print("{}\n", json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace));
    };
    try {
        const replay::Replay replay = verified_replay(file, end);
        const Lineage rules = lineage_of(replay);
        print(true, {{"ending", ending_of(end)},
                     {"level", end.level},
                     {"deaths", end.deaths},
                     {"maze", replay.level.name},
                     {"rules", replay.setup.rules_name},
                     {"changed_rules", changed_keys(classic_rules(), replay.rules)},
                     {"rule_set", rules.rule_set},
                     {"rule_set_changes", rules.changes},
                     {"player", replay.setup.player},
                     {"players", replay.setup.seats.players},
                     {"practice", replay.setup.assists.practice},
                     {"speed_percent", replay.setup.assists.speed_percent},
                     {"cheated", end.cheated}});
    } catch (const InputError& error) {
        print(false, {{"error", error.diagnostics().front().message}});
        throw;
    }
}

int run_replay(const ReplayOptions& options) {
    if (options.json && !options.verify) throw UsageError("--json goes with --verify");
    if (options.verify) {
        (options.json ? print_verdict_json : print_verdict)(options.file);
        return 0;
    }
    // Checked first, so that a faulty file opens no window.
    World end;
    return scenes::App(options.launch, scenes::ToReplay{verified_replay(options.file, end), options.file}).run();
}

}  // namespace

Command replay_command() {
    const auto chosen = std::make_shared<ReplayOptions>();
    std::vector<Option> options{
        text_option("FILE", "", "The replay", chosen->file).required(),
        flag_option("--verify", "Play it again with no window, and check all that it claims", chosen->verify),
        flag_option("--json", "Print the verdict as JSON", chosen->json)};
    std::ranges::copy(scenes::window_options(chosen->launch), std::back_inserter(options));
    return {"replay", "Watch or verify a recorded game", "pearlwake replay best.json --verify", options,
            [chosen] { return run_replay(*chosen); }};
}

}  // namespace pearlwake::cli

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "pearlwake/base/progress_bar.hpp"
#include "pearlwake/cli/replay_commands.hpp"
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

// A replay's name for its rules is only a label. These are the facts.
std::vector<std::string> changed_rules(const replay::Replay& replay) {
    std::vector<std::string> keys;
    for (RuleChange& change : differences(classic_rules(), replay.rules)) keys.push_back(std::move(change.key));
    return keys;
}

std::string_view ending_of(const World& end) {
    if (!replay::is_decided(end)) return "unfinished";
    return end.won ? "won" : "lost";
}

void print_verdict(const std::string& file) {
    World end;
    const replay::Replay replay = verified_replay(file, end);
    using stats::report_line;
    fmt::print("{}", report_line("Replay", "valid") + report_line("Score", std::to_string(end.score)) +
                         report_line("Game", fmt::format("{} on level {}", ending_of(end), end.level)) +
                         report_line("Length", fmt::format("{} ({} ticks)", scenes::clock_text(end.now), end.now)) +
                         report_line("Maze", replay.level.name) + report_line("Rules", replay.setup.rules_name) +
                         report_line("Player", scenes::describe_player(replay)));
    if (const auto keys = changed_rules(replay); !keys.empty()) {
        fmt::print("{}", report_line("Not classic", fmt::format("{}", fmt::join(keys, ", "))));
    }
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
        print(true, {{"ending", ending_of(end)},
                     {"level", end.level},
                     {"deaths", end.deaths},
                     {"maze", replay.level.name},
                     {"rules", replay.setup.rules_name},
                     {"changed_rules", changed_rules(replay)},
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

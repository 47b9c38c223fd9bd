#include "pearlwake/cli/simulate.hpp"

#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "pearlwake/base/progress_bar.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/play/dive.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/replay/recorder.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/stats/playtest.hpp"
#include "pearlwake/stats/report.hpp"
#include "pearlwake/stats/trace.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::cli {
namespace {

constexpr Seed simulation_seed = 1;
constexpr int usual_batch = 100;
constexpr int largest_batch = 1'000'000'000;
constexpr int most_jobs = 256;
constexpr Ticks usual_trace_ticks = 1500;

struct SimulateOptions {
    play::GameOptions game;
    bool daily = false;
    bool dive = false;
    std::string bot;
    std::string agent;
    std::optional<int> games;
    std::optional<int> levels;
    std::optional<int> jobs;
    std::string record;
    std::string heatmap;
    bool json = false;
    std::string inputs;
    std::optional<int> ticks;
    bool trace = false;
};

void refuse_misfits(const SimulateOptions& options) {
    const play::GameOptions& game = options.game;
    if (options.trace && options.inputs.empty()) throw UsageError("--trace needs --inputs FILE");
    if (!options.trace && (!options.inputs.empty() || options.ticks)) {
        throw UsageError("--inputs and --ticks go with --trace");
    }
    if (options.trace && (options.daily || options.dive || !options.bot.empty() || options.games || options.levels ||
                          options.jobs || !options.record.empty() || !options.heatmap.empty())) {
        throw UsageError("--trace plays one scripted game: it takes a maze, game options, --inputs and --ticks");
    }
    const bool has_game_options = !game.maze_file.empty() || !game.rules.empty() || !game.format.empty() ||
                                  game.start_level != 1 || !game.flags.empty();
    if (options.daily && has_game_options) {
        throw UsageError(
            "--daily has its own maze and rules; of the game options it takes only --seed, for the player");
    }
    if (game.seats != Seats{} && (options.daily || options.trace))
        throw UsageError("--daily and --trace are for one player");
    if (!options.agent.empty() && (!options.bot.empty() || options.trace || game.seats.rules().has_rounds)) {
        throw UsageError("--agent steers one sub, alone or in a crew, so it takes no --bot, --trace or --contest");
    }
    if (options.dive && game.seats.rules().has_rounds) throw UsageError("a Dive is for a crew");
    if (options.dive && (has_game_options || options.daily || options.levels || !options.heatmap.empty())) {
        throw UsageError("--dive has its own reefs and rules, so it takes no maze, rules, --levels or --heatmap");
    }
}

play::Game simulated_game(const SimulateOptions& options, const store::Folders& folders) {
    play::Game game;
    if (options.daily) {
        const daily::Challenge today = daily::challenge_of(daily::today());
        game = {std::make_shared<const Arena>(today.level, today.rules), daily::setup_of(today)};
    } else if (options.dive) {
        game = play::dive_game(options.game.seed.value_or(simulation_seed), options.game.seats.players);
    } else {
        game = play::prepare_game(options.game, folders);
        game.setup.seed = options.game.seed.value_or(simulation_seed);
    }
    if (!game.warnings.empty()) fmt::print(stderr, "{}\n", describe(game.warnings));
    return game;
}

void print_trace(const SimulateOptions& options, const play::Game& game) {
    const stats::Script script =
        stats::read_script(read_text(to_path(options.inputs), max_replay_bytes), options.inputs);
    const World start = new_game(*game.arena, game.setup.seed, script.level.value_or(game.setup.start_level));
    const stats::Trace trace = stats::trace_game(start, *game.arena, script, options.ticks.value_or(usual_trace_ticks));
    write_result("", stats::write_trace(trace) + "\n");
}

stats::Playtest playtest_of(const SimulateOptions& options, const play::Game& game) {
    const bot::Skill skill = bot::skill_named(options.bot).value_or(bot::Skill::novice);
    stats::Playtest playtest{.skill = skill,
                             .games = options.games.value_or(skill == bot::Skill::expert ? 1 : usual_batch),
                             .levels = options.levels.value_or(1),
                             .start_level = game.setup.start_level,
                             .seed = options.game.seed.value_or(simulation_seed),
                             .fixed_game_seed = options.daily ? std::optional(game.setup.seed) : std::nullopt,
                             .jobs = options.jobs.value_or(0),
                             .seats = game.setup.seats,
                             .agent = options.agent,
                             .keeps_best_inputs = !options.record.empty()};
    if (options.dive)
        playtest.arena_for = [players = options.game.seats.players](Seed seed) {
            return play::dive_game(seed, players).arena;
        };
    return playtest;
}

std::string_view player_of(const stats::Playtest& playtest) {
    return playtest.agent.empty() ? bot::skill_names[index_of(playtest.skill)] : bot::agent_label;
}

void record_best(const play::Game& game, const stats::Playtest& playtest, const stats::PlaytestResult& result,
                 const std::string& file) {
    replay::Setup setup = game.setup;
    setup.seed = stats::game_seed(playtest, result.best_game);
    setup.player = player_of(playtest);
    const auto arena = playtest.arena_for ? playtest.arena_for(setup.seed) : game.arena;
    replay::Recorder recorder(*arena, setup);
    World world = replay::first_world(*arena, setup);
    for (Inputs rest = result.best_inputs; !rest.empty(); rest = rest.subspan(setup.seats.players)) {
        step(world, *arena, rest.first(setup.seats.players));
        recorder.record(rest.first(setup.seats.players), world);
    }
    write_atomically(to_path(file), replay::write_replay(recorder.replay()));
}

// With a bar that follows the pearls, since the expert's one game can take a while.
stats::PlaytestResult play_one(const Arena& arena, const stats::Playtest& playtest) {
    ProgressBar bar("Playing");
    const std::int64_t pearls = arena.pearl_count();
    const std::int64_t levels = arena.dive() != nullptr ? std::ssize(arena.dive()->later_reefs) + 1 : playtest.levels;
    stats::PlaytestResult result{{arena.width(), arena.height()}};
    stats::play_game(arena, playtest, 0, result.tally, [&](Inputs inputs, const World& world, const Events& events) {
        result.best_inputs.insert(result.best_inputs.end(), inputs.begin(), inputs.end());
        if (events.empty() || world.phase != Phase::playing) return;
        bar.show(((world.levels_cleared + 1) * pearls) - world.pearls_left, levels * pearls);
    });
    return result;
}

stats::PlaytestResult play_many(const Arena& arena, const stats::Playtest& playtest) {
    ProgressBar bar("Playing");
    return stats::run_playtest(arena, playtest, [&](int done) {
        bar.show(done, playtest.games);
        return true;
    });
}

void print_playtest(const stats::Tally& tally, std::string_view player, double seconds, bool as_json) {
    const auto speed = static_cast<std::int64_t>(static_cast<double>(tally.ticks) / std::max(seconds, 1e-6));
    if (as_json) {
        auto json = stats::report_json(tally);
        json.update({{"blooms", tally.blooms},
                     {"dazzles", tally.dazzles},
                     {"flashes", tally.flashes},
                     {"snaps", tally.snaps},
                     {"mean_beads", tally.mean_beads()},
                     {"mean_cleared", tally.mean_cleared()},
                     {"ended_at", tally.ended_at},
                     {"seat_wins", tally.seat_wins}});
        json["ticks_per_second"] = speed;
        json["bot"] = player;
        write_result("", json.dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace) + "\n");
        return;
    }
    write_result("", stats::report_line("Player", player) + stats::report(tally) + stats::report_reef_play(tally) +
                         stats::report_line("Ticks", fmt::format("{} of play, {} a second", tally.ticks, speed)));
}

void run_batch(const SimulateOptions& options, const play::Game& game, const store::Folders& folders) {
    for (const std::string& output : {options.record, options.heatmap}) {
        refuse_to_overwrite(to_text(game.maze_file), output);
        refuse_to_overwrite(options.game.rules, output);
    }
    const stats::Playtest playtest = playtest_of(options, game);
    const auto began = std::chrono::steady_clock::now();
    const bool is_one = playtest.games == 1 && playtest.agent.empty();
    const stats::PlaytestResult result = is_one ? play_one(*game.arena, playtest) : play_many(*game.arena, playtest);
    const stats::Tally& tally = result.tally;
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    print_playtest(tally, player_of(playtest), took.count(), options.json);

    if (!options.record.empty()) record_best(game, playtest, result, options.record);
    if (!options.heatmap.empty()) {
        const view::Theme theme = view::load_theme(folders.assets);
        platform::save_png(view::heat_map_picture(theme, game.arena->level(), tally.deaths_at),
                           to_path(options.heatmap));
    }
}

int simulate(const SimulateOptions& options) {
    refuse_misfits(options);
    const store::Folders folders = store::find_folders();
    const play::Game game = simulated_game(options, folders);
    if (options.trace) {
        print_trace(options, game);
    } else {
        run_batch(options, game, folders);
    }
    return 0;
}

}  // namespace

Command simulate_command() {
    const auto chosen = std::make_shared<SimulateOptions>();
    std::vector<Option> options = play::game_options(chosen->game);
    std::ranges::copy(play::seat_options(chosen->game.seats), std::back_inserter(options));
    options.insert(
        options.end(),
        {flag_option("--daily", "Play today's daily challenge", chosen->daily),
         flag_option("--dive", "Play whole Dives; a win is beating the boss", chosen->dive),
         choice_option("--bot", "Who plays (default: novice)", {bot::skill_names.begin(), bot::skill_names.end()},
                       chosen->bot),
         text_option("--agent", "COMMAND", "A program of your own plays", chosen->agent),
         number_option("--games", "How many games (default: 100, or 1 for expert)", 1, largest_batch, chosen->games),
         number_option("--levels", "How many mazes win a game (default: 1)", 1, max_start_level, chosen->levels),
         number_option("--jobs", "How many threads (default: one a core)", 1, most_jobs, chosen->jobs),
         text_option("--record", "FILE", "Write the best game as a replay", chosen->record),
         text_option("--heatmap", "FILE.png", "Draw where the deaths happened", chosen->heatmap),
         flag_option("--json", "Print the results as JSON", chosen->json),
         text_option("--inputs", "FILE", "The directions to hold, as JSON, for --trace", chosen->inputs),
         number_option("--ticks", "Where --trace stops (default: 1500)", 0, max_game_ticks, chosen->ticks),
         flag_option("--trace", "Print every cell that each actor enters, up to the first death", chosen->trace)});
    return {"simulate", "Let the computer play, with no window",
            "pearlwake simulate --bot novice --games 1000 --heatmap deaths.png", options,
            [chosen] { return simulate(*chosen); }};
}

}  // namespace pearlwake::cli

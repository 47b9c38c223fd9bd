// Times the opening of each screen with many stored games, and seeking in long replays.
// Usage: bench-replays USER_FOLDER GAMES. It leaves the games and the replays in that folder.
#include "bench/timing.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/services.hpp"

namespace pearlwake {
namespace {

store::StoredGame novice_game(const play::GameOptions& options, const store::Folders& folders, Ticks most_ticks) {
    play::Session session(play::prepare_game(options, folders), nullptr);
    const auto novice = bot::make_bot(bot::Skill::novice, session.arena(), *options.seed);
    std::vector<store::Death> deaths;
    const World& world = session.world();
    while (!session.is_over() && world.now < most_ticks) {
        if (session.step(novice->play(world)).has(Event::sub_caught)) {
            deaths.push_back({world.cell(first_sub), world.minds[0].species});
        }
    }
    return {session.summary(), session.replay(), deaths};
}

// All are on one maze, which is the worst case for its statistics.
void store_games(const store::Folders& folders, int count) {
    constexpr int distinct_games = 60;
    constexpr std::array names{"ADA", "Zoë", "PAC", "Kim"};
    std::vector<store::StoredGame> played;
    played.reserve(distinct_games);
    for (int seed = 0; seed < distinct_games; ++seed) {
        played.push_back(
            novice_game({.rules = seed % 5 == 0 ? "turbo" : "classic", .seed = seed}, folders, max_game_ticks));
    }
    store::Games games(folders);
    for (int number = 0; number < count; ++number) {
        store::StoredGame game = played[number % distinct_games];
        game.summary.id = number;
        game.summary.name = names[number % names.size()];
        game.summary.played_at -= std::int64_t{count - number} * 3600;
        games.save(std::move(game));
        if (number % 100 == 0) games.database().flush();  // which bounds the queue
    }
}

// From asking for a scene, for the first time in this run, until its first frame is shown.
void time_screens(const scenes::Launch& launch, int games) {
    scenes::Services services(launch);
    ui::Stage& stage = services.stage;
    std::unique_ptr<ui::Scene> scene;
    const auto time_frame = [&](std::string_view name, const auto& change) {
        const auto first_frame = [&] {
            change();
            stage.canvas.begin(stage.window.size());
            scene->draw(stage.canvas);
            stage.window.present(stage.canvas.frame());
        };
        bench::figure(fmt::format("Open {} with {} stored games", name, games), bench::time_runs(1, first_frame).worst,
                      "ms", "50 ms");
    };
    const auto time_opening = [&](std::string_view name, const auto& route) {
        time_frame(name, [&] { scene = route.open(services); });
    };
    time_opening("the title", scenes::ToTitle{});
    time_opening("Adventure", scenes::ToAdventure{});
    time_opening("Daily", scenes::ToDaily{});
    time_opening("Mazes", scenes::ToMazes{});
    time_opening("Practice", scenes::ToPractice{});
    time_opening("Options", scenes::ToOptions{});
    time_opening("Help", scenes::ToHelp{});
    time_opening("Statistics", scenes::ToStatistics{});
    time_opening("Scores", scenes::ToScores{});
    time_frame("the list of all games", [&] { scene->handle({.action = ui::Action::left}); });
    time_frame("a replay", [&] { scene = scenes::ToReplay{services.games.load(0).replay}.open(services); });
    time_frame("a game",
               [&] { scene = scenes::ToPlay{play::SingleMaze{services.preferences.game_options()}}.open(services); });
}

void time_seeks(const store::Folders& folders, int hours) {
    const Ticks ticks = hours * 3600 * ticks_per_second;
    const replay::Replay game = novice_game({.seed = 1, .invincible = true}, folders, ticks).replay;
    write_atomically(folders.own(fmt::format("{}h.json", hours)), replay::write_replay(game));
    replay::Playback playback(game, "bench");
    Random dice;
    const auto seeks = bench::time_runs(1000, [&] { playback.seek(dice.between(0, ticks)); });
    bench::figure(fmt::format("Slowest of 1,000 seeks in a {}-hour replay", hours), seeks.worst, "ms",
                  hours == 1 ? "16 ms" : "");
}

}  // namespace
}  // namespace pearlwake

int main(int count, char** arguments) try {
    using namespace pearlwake;
    if (count != 3) return 2;
    scenes::Launch launch{.window_width = 896, .window_height = 1100};
    launch.folders.user = to_path(arguments[1]);
    const int games = std::stoi(arguments[2]);
    store_games(launch.folders, games);
    for (const int hours : {1, 24}) time_seeks(launch.folders, hours);
    time_screens(launch, games);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

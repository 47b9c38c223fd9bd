// The worst frames of play. The computer's games are watched as replays, which draw all that a game does.
#include "bench/sitting.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/play/dive.hpp"
#include "pearlwake/play/session.hpp"
#include "support/games.hpp"

using namespace pearlwake;

namespace {

constexpr Ticks watched_ticks = 75 * ticks_per_second;

// With hunters on pearls that are spread over the whole maze.
std::string crowded(std::string maze, int more_hunters) {
    for (std::size_t place = maze.size(); more_hunters > 0; --more_hunters) {
        place = maze.rfind(". . .", place - (maze.size() / 40));
        maze[place] = 'G';
    }
    return maze;
}

// Each pillar is a coral head, so one blooms every few steps.
std::string pillars() {
    const std::string wall = std::string(33, '#') + '\n';
    std::string text = wall;
    for (int y = 0; y < 16; ++y) {
        std::string row = "#";
        for (int x = 0; x < 31; ++x) row += x % 3 != 0 && y % 3 != 0 ? '#' : x + y == 0 ? 'P' : '.';
        text += row + "#\n";
    }
    return text + wall + "[settings]\n";
}

void let_novices_play(play::Session& session, const auto& is_enough) {
    const play::Game& game = session.game();
    std::vector<std::unique_ptr<bot::Bot>> bots(game.setup.seats.players);
    for (int player = 0; player < std::ssize(bots); ++player) {
        bots[player] = bot::make_bot(bot::Skill::novice, *game.arena, player, game.setup.seats, player);
    }
    std::vector<Input> inputs(bots.size());
    while (!session.is_over() && !is_enough(session.world())) {
        std::ranges::transform(bots, inputs.begin(), [&](const auto& bot) { return bot->play(session.world()); });
        session.step(inputs);
    }
}

void time_game(std::string_view name, const std::string& maze, const std::string& rules = "", Seats seats = {},
               platform::Size size = {1920, 1080}) {
    const auto arena =
        std::make_shared<const Arena>(test::maze(maze), test::shipped_rules("reef", "invincible = true\n" + rules));
    play::Session session({arena, {.seed = 3, .seats = seats}}, nullptr);
    let_novices_play(session, [](const World& world) { return world.now >= watched_ticks; });
    bench::Sitting sitting(maze, size);
    sitting.start(scenes::ToReplay{session.replay(), "bench"});
    sitting.time_frames(session.world().now - 1);
    sitting.report(name, "Replay");
}

void time_steps_to_next_reefs() {
    play::Game game = play::dive_game(8);
    Rules rules = game.arena->rules();
    rules.invincible = true;
    game.arena = std::make_shared<const Arena>(game.arena->level(), rules, *game.arena->dive());
    for (const int reef : {2, 5, 8, 10}) {
        bench::Sitting sitting(scenes::lonely_corridor);
        sitting.start();
        store::GameId stored = 0;
        {
            play::Session session(game, &sitting.services().games);
            let_novices_play(session, [reef](const World& world) {
                return world.level == reef - 1 && world.phase == Phase::choosing;
            });
            stored = session.summary().id;
        }
        sitting.start(scenes::ToContinue{stored});
        sitting.time_frames(ticks_per_second);
        sitting.time_press(SDL_SCANCODE_RETURN);
        sitting.time_frames(3 * ticks_per_second);
        sitting.report(fmt::format("the choice of a fitting, and the step to reef {} of a Dive", reef), "Play");
    }
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    const std::string trench = "zone = \"trench\"\nsight = 6";
    const std::string largest = crowded(generate_maze(42, {.size = {128, 128}}), max_hunters - 4);
    time_game("play at 1280x800", generate_maze(41), "", {}, {1280, 800});
    time_game("play", generate_maze(41));
    time_game("play in a 19x19 maze, cleared several times", generate_maze(43, {.size = {19, 19}}));
    time_game("chains of blooms by four rivals", pillars(), "", {4, Contest::rivals});
    time_game("the Trench with four players", generate_maze(44), trench, {4});
    time_game("scrolling 128x128 with 32 hunters", largest);
    time_game("128x128 in the Trench with four players", largest, trench, {4});
    time_steps_to_next_reefs();
}

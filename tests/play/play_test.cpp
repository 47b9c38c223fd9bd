#include <algorithm>
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pearlwake::play {
namespace {

using test::mentions;
using enum Direction;

// `typed` holds an option's last name and then its value, in turn.
Game game_for(const std::vector<std::string>& typed, const store::Folders& folders = {"data"}) {
    GameOptions target;
    const std::vector<Option> options = game_options(target);
    for (std::size_t index = 0; index < typed.size(); index += 2) {
        const auto is_named = [&](const Option& option) { return option.names.ends_with(typed[index]); };
        std::ranges::find_if(options, is_named)->take(typed[index + 1]);
    }
    if (target.maze_file.empty()) target.maze_file = test::test_maze_file;
    return prepare_game(target, folders);
}

std::string misuse_of(const std::vector<std::string>& typed) {
    try {
        game_for(typed);
    } catch (const UsageError& error) {
        return error.what();
    }
    return {};
}

void play_on(Session& session, Ticks ticks, Seed seed = 1) {
    test::RestlessHand hand(seed);
    for (; ticks > 0 && !session.is_over(); --ticks) session.step(hand.next());
}

// Pip starts in cell (8, 4), heading left. He passes a way up in column 7 and a way down in column 4, and the corridor
// bends upwards in column 1.
constexpr std::string_view two_loops = R"(
##############
#.......######
#.#####.######
#.#####.######
#.......PP...#
####.#######.#
####.#######.#
####.........#
##############
[settings]
hunters = false
)";

struct Driver {
    explicit Driver(const std::string& rules = "classic")
        : arena(test::maze(two_loops), test::shipped_rules(rules)), world(new_game(arena, 1)) {
        while (world.phase != Phase::playing) run(1);
    }
    void run(Ticks ticks) {
        for (; ticks > 0; --ticks) step(world, arena, Input{steering.next(world, arena)});
    }
    void tap(Direction way) {
        steering.press(way);
        steering.release(way);
    }
    void run_to_column(int column) {
        while (cell().x != column) run(1);
    }
    [[nodiscard]] Cell cell() const { return world.cell(first_sub); }

    Arena arena;
    World world;
    Steering steering;
};

}  // namespace

TEST_CASE("turning is forgiving") {
    Driver driver;
    driver.run_to_column(6);
    SECTION("a tap shortly before a junction is taken") {
        driver.run_to_column(5);
        driver.tap(down);
        driver.run(40);
        CHECK(driver.cell() == Cell{4, 7});
    }
    SECTION("a stale tap lapses, and a blocked direction never stops him") {
        driver.tap(up);
        driver.run(100);
        CHECK(driver.cell() == Cell{1, 4});
    }
    SECTION("a held key is taken at the first opening") {
        driver.steering.press(up);
        driver.run(65);
        CHECK((driver.cell().x == 1 && driver.cell().y < 4));
    }
    SECTION("the newest key wins, and the older one returns when it is released") {
        driver.steering.press(left);
        driver.steering.press(right);
        driver.steering.press(left);  // a repeat
        driver.run(20);
        CHECK(driver.world.motion[first_sub].heading == right);
        driver.steering.release(right);
        driver.run(2);
        CHECK(driver.world.motion[first_sub].heading == left);
    }
    SECTION("a key that is still down does not undo a tap") {
        driver.steering.press(left);
        driver.run_to_column(5);
        driver.tap(down);
        driver.run(25);
        CHECK((driver.cell().x == 4 && driver.cell().y > 4));
    }
    SECTION("at a wall, an older key leads round the corner") {
        driver.steering.press(up);
        driver.steering.press(left);
        driver.run(65);
        CHECK((driver.cell().x == 1 && driver.cell().y < 4));
    }
    SECTION("a terminal's keystroke lasts longer than a tap") {
        driver.run_to_column(4);
        driver.steering.keystroke(up);
        driver.run(45);
        CHECK((driver.cell().x == 1 && driver.cell().y < 4));
    }
}

TEST_CASE("a cell at a time, one press is one step") {
    Driver driver("stepwise");
    const Cell start = driver.cell();
    for (int presses = 1; presses <= 3; ++presses) {
        driver.steering.keystroke(left);
        driver.run(41);
        CHECK(driver.cell() == start.moved(left, presses));
    }
    driver.steering.press(right);
    driver.run(36);
    CHECK(driver.cell() == start);
}

TEST_CASE("a cell at a time, quick presses all count, and a keyboard's repeats do not pile up") {
    Driver driver("stepwise");
    const Cell start = driver.cell();
    SECTION("two presses within one step") {
        driver.tap(left);
        driver.run(6);
        driver.tap(left);
        driver.run(60);
        CHECK(driver.cell() == start.moved(left, 2));
    }
    SECTION("a turn after a key was held") {
        while (driver.cell().x != 4) {
            driver.steering.keystroke(left);
            driver.run(2);
        }
        driver.steering.keystroke(left);
        driver.steering.keystroke(down);
        driver.run(60);
        CHECK(driver.cell() == Cell{4, 5});
    }
}

TEST_CASE("a cell at a time, ten minutes of key presses take under 20 KB") {
    Driver driver("stepwise");
    replay::Recorder recorder(driver.arena, replay::Setup{});
    Random dice;
    for (Ticks tick = 0; tick < 10 * 60 * ticks_per_second; ++tick) {
        if (tick % 10 == 0) driver.steering.keystroke(dice.below(2) == 0 ? left : right);
        const Input input{driver.steering.next(driver.world, driver.arena)};
        step(driver.world, driver.arena, input);
        recorder.record(input, driver.world);
    }
    REQUIRE(recorder.replay().ticks() == 36'000);
    CHECK(replay::write_replay(recorder.replay()).size() < 20'000);
}

TEST_CASE("rules stack: classic, the set, the level, the flags") {
    const test::ScratchFolder user;
    const store::Folders folders{"data", "assets", user.path()};
    store::make_folder(folders.own_rules());
    write_atomically(folders.own_rules() / "mine.toml", "lives = 7\npearl_points = 2\ncrystal_points = 3\n");
    write_atomically(folders.own_rules() / "easy.toml", "lives = 9\n");
    const std::string maze = to_text(user / "maze.txt");
    write_atomically(maze,
                     "#####\n#P.p#\n#####\n[settings]\nrules = \"mine\"\n[overrides]\nlives = 8\npearl_points = 4\n");

    const Game game = game_for({"LEVEL", maze, "--player-lives", "5", "--seed", "9", "--start-level", "3"}, folders);
    const Rules& rules = game.arena->rules();
    CHECK(std::array{rules.lives, rules.pearl_points, rules.crystal_points, rules.shot_points} ==
          std::array{5, 4, 3, 300});
    CHECK(game.setup == replay::Setup{9, 3, "mine, lives = 5"});
    CHECK(game_for({"--maze-file", maze, "--rules", "turbo"}, folders).arena->rules().crystal_points == 50);
    CHECK(game_for({"--rules", "easy"}, folders).arena->rules().lives == 5);
    CHECK(game_for({"--rules", to_text(folders.own_rules() / "easy.toml")}).arena->rules().lives == 9);
    CHECK(mentions(test::refusal_of([&] { game_for({"LEVEL", maze}); }),
                   "maze.txt:5:9: error: there is no rule set 'mine'"));
    CHECK(game_for({}).setup.seed != game_for({}).setup.seed);

    const Game tuned = game_for({"--rules", "stepwise", "--pill-score", "11", "--pill-duration", "1m30s",
                                 "--ghost-defeat-score", "12", "--framerate", "100ms"});
    const Rules& flagged = tuned.arena->rules();
    CHECK((flagged.crystal_points == 11 && flagged.hiding_time.at(30) == 5400 && flagged.step_time == 6));
    CHECK(flagged.hunter_points == Numbers{12});
}

TEST_CASE("an option that cannot be used is refused with what is allowed") {
    CHECK(mentions(misuse_of({"--framerate", "100ms"}), "--rules stepwise"));
    CHECK(mentions(misuse_of({"--rules", "stepwise", "--framerate", "0s"}), "above zero"));
    CHECK(mentions(misuse_of({"--ghost-defeat-score", "5", "--pill-duration", "0s"}), "hunters that can be caught"));
    CHECK(mentions(misuse_of({"--player-lives", "0"}), "1 to 99"));
    CHECK(mentions(misuse_of({"--rules", "trubo"}), "did you mean 'turbo'"));
    CHECK(mentions(misuse_of({"LEVEL", "a", "--maze-file", "b"}), "once"));
}

TEST_CASE("a session stores its game and ranks it") {
    const test::ScratchFolder folder;
    store::Games games(folder / "games.sqlite");
    Game game = game_for({"--seed", "1"});

    SECTION("a lost game, with its deaths") {
        Session session(game, &games);
        play_on(session, max_game_ticks);
        const store::Table table = session.summary().table;
        CHECK(games.best(table).score == session.world().score);
        CHECK(games.load(session.summary().id).replay == session.replay());
        CHECK(games.history(table.maze).deaths.size() == 3);
        CHECK(games.games_to_continue().empty());
        CHECK(Session(game, &games).high_score() == session.world().score);
        CHECK(Session(game_for({"--player-lives", "99"}), &games).high_score() == 0);
    }
    SECTION("a cheat takes it off the table that an autosave had put it on") {
        Session session(game, &games);
        play_on(session, 370);
        CHECK(games.top(session.summary().table).size() == 1);
        session.step({.escape = true});
        session.end();
        CHECK_FALSE(session.is_ranked());
        CHECK(games.top(session.summary().table).empty());
        CHECK(store::label_of(games.all().front()) == "cheat");
    }
    SECTION("the slowest speed labels it") {
        Session session(game, &games);
        session.note_speed(60);
        session.note_speed(100);
        play_on(session, 300);
        session.end();
        CHECK(store::label_of(games.top(session.summary().table).at(0)) == "60% speed");
        CHECK(games.games_to_continue().empty());
    }
    SECTION("a game left before play began is not stored") {
        Session session(game, &games);
        while (session.world().phase_tick + 1 < session.world().phase_length) session.step(Input{});
        session.end();
        CHECK(games.all().empty());
    }
    SECTION("only practice rewinds, also out of a death, and its replay stays true") {
        Session ranked(game, nullptr);
        play_on(ranked, 300);
        CHECK_FALSE(ranked.rewind(10));

        game.setup.assists.practice = true;
        Session session(game, &games);
        play_on(session, 300);
        const World earlier = session.world();
        play_on(session, max_game_ticks);
        REQUIRE(session.rewind(session.world().now - 300));
        CHECK(session.world() == earlier);
        play_on(session, 500, 2);
        REQUIRE(session.rewind(7));
        session.end();
        const replay::Verdict verdict = replay::verify(games.load(session.summary().id).replay, session.arena());
        CHECK((verdict.valid() && verdict.world == session.world()));
        CHECK(games.top(session.summary().table).empty());
    }
}

TEST_CASE("an unfinished game can be continued") {
    const test::ScratchFolder folder;
    store::Games games(folder / "games.sqlite");
    Game game = game_for({"--seed", "1"});
    game.origin = {store::ModeKind::pack, "third"};
    auto first = std::make_unique<Session>(game, &games);
    play_on(*first, 1500);
    const World left_at = first->world();
    REQUIRE(left_at.deaths > 0);

    SECTION("after a kill, from under five seconds before") {
        const Session continued(games.games_to_continue().at(0).id, games);
        CHECK(left_at.now - continued.world().now < 5 * ticks_per_second);
    }
    SECTION("after quitting, from the same tick, and it stays one game") {
        first.reset();
        Session continued(games.games_to_continue().at(0).id, games);
        CHECK(continued.world() == left_at);
        CHECK((continued.game().origin == game.origin && continued.game().maze_file == game.maze_file));
        CHECK(continued.score_to_beat() == 0);
        play_on(continued, max_game_ticks);
        REQUIRE(games.all().size() == 1);
        CHECK(replay::verify(games.load(games.all().front().id).replay, continued.arena()).valid());
        CHECK(games.history(continued.summary().table.maze).deaths.size() == 3);
    }
    SECTION("by a second copy, while the first plays on, and neither game is lost") {
        Session continued(games.games_to_continue().at(0).id, games);
        play_on(*first, max_game_ticks);
        play_on(continued, max_game_ticks, 2);
        CHECK(games.all().size() == 2);
    }
    SECTION("beside another that a second window leaves") {
        Session other(game, &games);
        play_on(other, 400, 2);
        first.reset();
        CHECK(games.games_to_continue().size() == 2);
    }
    SECTION("although a second window gave it up while it was paused") {
        first->save();
        games.give_up(first->summary().id);
        first.reset();
        CHECK(games.games_to_continue().size() == 1);
    }
    SECTION("only once, although the first window saves it again as it closes") {
        first->save();
        Session continued(first->summary().id, games);
        play_on(continued, max_game_ticks);
        first.reset();
        CHECK(games.all().size() == 1);
    }
}

}  // namespace pearlwake::play

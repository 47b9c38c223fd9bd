#include <algorithm>
#include <array>
#include <string>

#include "hands.hpp"
#include "pearlwake/replay/verify.hpp"
#include "support/catch.hpp"
#include "visit.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::string_view shared_corridor = R"(
#############
#....P......#
#############
[settings]
hunters = false
[overrides]
treasure_appears = "never"
levels_to_win = 1
first_ready_pause = "3 ticks"
ready_pause = "3 ticks"
death_pause = "3 ticks"
clear_pause = "3 ticks"
game_over_pause = "3 ticks"
)";

void tap_on(Visit& visit, const auto& hand, std::size_t button) {
    for (const bool down : {true, false}) {
        hand.hold(button, down);
        visit.frames();
    }
}

void tap_on(Visit& visit, const auto& hand, Direction way) {
    tap_on(visit, hand, index_of(way));
}

// Each joins, and the first chooses the contest and starts it.
void join_and_start(Visit& visit, const auto& hands, Contest contest) {
    visit.frames();
    for (const auto& hand : hands) tap_on(visit, hand, action_button);
    REQUIRE(visit.scene() == "Together");
    tap_on(visit, hands[0], Direction::down);
    for (std::size_t turn = 0; turn < index_of(contest); ++turn) tap_on(visit, hands[0], Direction::right);
    tap_on(visit, hands[0], Direction::up);
    tap_on(visit, hands[0], action_button);
    REQUIRE(visit.scene() == "Play");
}

// Up and down the corridor, neighbours in opposite ways.
void sweep_to_the_end(Visit& visit, const auto& hands) {
    for (std::size_t sweep = 0; sweep < 30 && visit.scene() == "Play"; ++sweep) {
        const auto hold = [&](bool down) {
            for (std::size_t player = 0; player < hands.size(); ++player) {
                hands[player].hold(index_of((sweep + player) % 2 == 0 ? Direction::left : Direction::right), down);
            }
        };
        hold(true);
        for (int frame = 0; frame < 70 && visit.frames() == "Play";) ++frame;
        hold(false);
    }
    visit.frames();
}

bool has_steered(const replay::Replay& game, int player, Direction way) {
    for (Ticks tick = 0; tick < game.ticks(); ++tick) {
        if (game.inputs_at(tick)[player].direction == way) return true;
    }
    return false;
}

void check_finished(Visit& visit, Seats seats) {
    const replay::Replay game = visit.last_replay();
    CHECK(game.setup.seats == seats);
    const replay::Verdict verdict = replay::verify(game, replay::arena_of(game, "test"));
    CHECK(verdict.valid());
    CHECK(verdict.world.phase == Phase::finished);
    CHECK((visit.scene().starts_with("Player") || visit.scene() == "A draw") == seats.rules().has_rounds);

    store::Games& games = visit.services().games;
    store::Table table = visit.games().at(0).table;
    CHECK(table.seats == seats);
    CHECK(games.top(table).size() == 1);
    table.seats = {};
    CHECK(games.top(table).empty());
    CHECK(games.history(table.maze).results.empty());
}

TEST_CASE("two play each contest to its end on one keyboard", "[together]") {
    const Contest contest = GENERATE(Contest::crew, Contest::rivals, Contest::hunt);
    Visit visit(shared_corridor);
    visit.start(ToTogether{});
    join_and_start(visit, keyboard_halves, contest);
    tap_on(visit, keyboard_halves[0], Direction::up);
    sweep_to_the_end(visit, keyboard_halves);

    check_finished(visit, {2, contest});
    CHECK(has_steered(visit.last_replay(), 0, Direction::up));
    CHECK_FALSE(has_steered(visit.last_replay(), 1, Direction::up));
    CHECK(has_steered(visit.last_replay(), 1, Direction::right));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_CASE("four play each contest on pads, and an unplugged pad gets its seat back", "[together]") {
    const Contest contest = GENERATE(Contest::crew, Contest::rivals, Contest::hunt);
    Visit visit(shared_corridor);
    visit.start(ToTogether{});
    std::array<PluggedPad, 4> pads;
    join_and_start(visit, pads, contest);

    pads[1].unplug();
    REQUIRE(visit.frames() == "Paused");
    pads[1].plug();
    visit.frames();
    tap_on(visit, pads[1], action_button);
    REQUIRE(visit.scene() == "Play");
    tap_on(visit, pads[1], Direction::up);
    sweep_to_the_end(visit, pads);

    check_finished(visit, {4, contest});
    const replay::Replay game = visit.last_replay();
    for (int player = 0; player < 4; ++player) CHECK(has_steered(game, player, Direction::up) == (player == 1));
}

TEST_CASE("the pad of a caught sub rumbles, unless that is turned off", "[together]") {
    const bool is_on = GENERATE(true, false);
    Visit visit(deadly_corridor);
    visit.start(ToTogether{});
    visit.services().preferences.change_setting(&store::Settings::rumble, is_on);
    std::array<PluggedPad, 2> pads;
    join_and_start(visit, pads, Contest::crew);
    const PluggedPad onlooker;
    REQUIRE(visit.until_scene_changes() != "Play");
    for (const PluggedPad& pad : pads) CHECK((pad.rumbles > 0) == is_on);
    CHECK(onlooker.rumbles == 0);
}

TEST_CASE("--players seats the keyboard's halves, then pads, then the computer", "[together]") {
    Visit visit(shared_corridor);
    visit.start(ToTogether{Seats{4, Contest::rivals}});
    const PluggedPad third;
    visit.frames();
    REQUIRE(visit.press(SDL_SCANCODE_SPACE) == "Play");
    using enum Seat::Kind;
    CHECK(visit.stage().party == Party{{left_keys}, {right_keys}, {pad, 0}, {computer}});
}
#endif

TEST_CASE("one player, or the computer alone, cannot start", "[together]") {
    Visit visit(shared_corridor);
    visit.start(ToTogether{});
    SECTION("one player") {
        CHECK(visit.press(SDL_SCANCODE_RETURN, 2) == "Together");
    }
    SECTION("the computer") {
        visit.press(SDL_SCANCODE_TAB, 2);
        CHECK(visit.send(platform::KeyEvent{.key = SDL_SCANCODE_KP_ENTER}) == "Together");
    }
}

TEST_CASE("a game with the computer says so, and goes on once its people have joined again", "[together]") {
    Visit visit(shared_corridor);
    visit.start(ToTogether{});
    visit.press(SDL_SCANCODE_TAB);
    REQUIRE(visit.press(SDL_SCANCODE_RETURN, 2) == "Play");
    visit.frames(10);
    visit.start();
    const store::GameSummary left = visit.games().at(0);
    CHECK(store::label_of(left) == "Crew for 2, computer");
    CHECK(visit.services().games.top(left.table).empty());

    visit.start(ToPlay{play::SingleMaze{visit.launch.game}});
    CHECK(visit.scene() == "Play");

    visit.start(ToContinue{left.id});
    CHECK(visit.stroke({{320, 200}}) == "Paused");
    CHECK(visit.stage().party.back().kind == Seat::Kind::touch);

    visit.start(ToContinue{left.id});
    REQUIRE(visit.scene() == "Join again");
    REQUIRE(visit.press(SDL_SCANCODE_W) == "Paused");
    CHECK(visit.stage().party == Party{{Seat::Kind::computer}, {Seat::Kind::left_keys}});
    visit.press(SDL_SCANCODE_ESCAPE);
    REQUIRE(visit.until_scene_changes() != "Play");
    const replay::Replay game = visit.last_replay();
    CHECK(game.setup.player == "computer, person");
    CHECK(replay::verify(game, replay::arena_of(game, "test")).valid());
}

TEST_CASE("a crew's stars in the Adventure are its own", "[together]") {
    Visit visit;
    visit.start();
    const store::Folders& folders = visit.services().folders;
    const auto progress = play::open_pack(play::adventure_folder(folders), folders, visit.services().saves);
    progress->set_players(2);
    World won;
    won.won = true;
    won.levels_cleared = 1;
    progress->add_game(0, won);
    progress->set_players(1);
    CHECK(progress->star_count() == 0);
    progress->set_players(2);
    CHECK(progress->star_count() > 0);
}

TEST_CASE("a crew plays the Adventure and the Dive", "[together]") {
    const auto [turns, mode] =
        GENERATE(table<int, store::ModeKind>({{1, store::ModeKind::pack}, {2, store::ModeKind::dive}}));
    Visit visit;
    visit.start(ToTogether{Seats{3}});
    visit.press(SDL_SCANCODE_DOWN, 2);
    visit.press(SDL_SCANCODE_RIGHT, turns);
    visit.choose(-2);
    for (int screen = 0; screen < 3 && visit.scene() != "Play"; ++screen) visit.press(SDL_SCANCODE_RETURN);
    visit.frames(ticks_per_second + 10);
    visit.start();
    CHECK(visit.games().at(0).origin.mode == mode);
    CHECK(visit.games().at(0).table.seats == Seats{3});
}

}  // namespace
}  // namespace pearlwake::scenes

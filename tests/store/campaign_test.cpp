#include <algorithm>
#include <fstream>

#include "pearlwake/store/progress.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::store;

namespace {

Pack sample_campaign() {
    return load_pack("tests/samples/campaign-1.toml");
}

World won_with(Score score, int deaths) {
    return World{{.score = score, .deaths = deaths, .won = true}};
}

}  // namespace

TEST_CASE("a campaign lists its levels, their intros and their goals", "[campaign]") {
    const std::vector<Chapter> campaign = sample_campaign().levels;
    REQUIRE(campaign.size() == 3);
    CHECK(campaign[1].file == Path("tests/samples/second.txt"));
    CHECK(campaign[0].intro == "Eat up.");
    CHECK(campaign[0].picture.tiles[{3, 1}] == Tile::pizza);
    CHECK(campaign[0].picture.hunters.empty());
    CHECK(campaign[1].picture.hunters.size() == 1);
    CHECK(campaign[0].script.front() == Input{Direction::right, false});
    CHECK(campaign[0].script.back() == Input{Direction::right, true});
    CHECK(goal_text(campaign[0].goals[0]) == "Score 500 points");
    CHECK(goal_text(campaign[0].goals[1]) == "Lose no life");
    CHECK(goal_text(campaign[2].goals[0]) == "Win within 60 seconds");
}

TEST_CASE("a faulty campaign is refused with the line and the cause", "[campaign]") {
    const auto [before, after, place, cause] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"version = 1", "version = 3", ":1:", "version = 2"},
        {"\"Eat up.\"", "Eat up.", ":5:", "goes in quotes"},
        {"file = \"first.txt\"", "", ":3:", "needs file"},
        {"P.5", "P?5", ":8:3:", "'?'"},
        {"\"rf\"", "\"rx\"", ":11:", "u, l, d, r or f"},
        {"score = 500", "points = 500", ":12:", "one of score"},
        {"{ score = 500 }, ", "{ score = 5 }, { food = 1 }, ", ":12:", "two goals"},
    }));
    std::string text = read_text("tests/samples/campaign-1.toml");
    text.replace(text.find(before), before.size(), after);
    const test::ScratchFolder folder;
    std::ofstream(folder / "campaign.toml") << text;
    const std::string refusal = test::refusal_of([&] { load_pack(folder / "campaign.toml"); });
    INFO(refusal);
    CHECK(test::mentions(refusal, "campaign.toml" + place));
    CHECK(test::mentions(refusal, cause));
}

TEST_CASE("stars are for winning and for each goal that is met", "[campaign]") {
    const std::vector<Chapter> campaign = sample_campaign().levels;
    CHECK(stars_earned(campaign[0], won_with(500, 0)) == Stars("111"));
    CHECK(stars_earned(campaign[0], won_with(499, 0)) == Stars("101"));
    CHECK(stars_earned(campaign[0], won_with(500, 1)) == Stars("011"));
    CHECK(stars_earned(campaign[0], World{{.score = 500}}).none());
    CHECK(stars_earned(campaign[0], World{{.score = 500, .won = true, .cheated = true}}) == Stars("001"));
    CHECK(stars_earned(campaign[1], World{{.hunters_caught = 4, .food_taken = 1, .won = true}}) == Stars("011"));
    CHECK(stars_earned(campaign[1], World{{.hunters_caught = 3, .food_taken = 2, .won = true}}) == Stars("101"));
    CHECK(stars_earned(campaign[2], World{{.ticks_played = 3600, .won = true}})[1]);
    CHECK_FALSE(stars_earned(campaign[2], World{{.ticks_played = 3601, .won = true}})[1]);
}

TEST_CASE("a goal counts up to its amount, and is then met", "[campaign]") {
    const auto [name, count, text] = GENERATE(table<std::string, int GameState::*, std::string>({
        {"blooms", &GameState::blooms, "Make 5 coral heads bloom"},
        {"dazzles", &GameState::dazzles, "Dazzle 5 hunters"},
        {"flashes", &GameState::flashes, "Flash 5 times"},
        {"wake", &GameState::longest_wake, "Trail 5 beads"},
        {"chain", &GameState::longest_chain, "Chain 5 blooms"},
    }));
    std::string campaign = read_text("tests/samples/campaign-1.toml");
    constexpr std::string_view first_goal = "score = 500";
    campaign.replace(campaign.find(first_goal), first_goal.size(), name + " = 5");
    const test::ScratchFolder folder;
    std::ofstream(folder / "campaign.toml") << campaign;
    const StarGoal goal = load_pack(folder / "campaign.toml").levels.front().goals.front();
    CHECK(goal_text(goal) == text);

    World world;
    world.*count = 4;
    CHECK(goal.progress(world) == "4/5");
    CHECK(goal.state(world) == GoalState::open);
    world.*count = GENERATE(5, 6);
    CHECK(goal.progress(world) == "5/5");
    CHECK(goal.state(world) == GoalState::met);
    world.phase = Phase::game_over;
    CHECK(goal.state(world) == GoalState::failed);
}

TEST_CASE("a limit is open until it is passed or the game is won", "[campaign]") {
    const StarGoal clock{Measure::seconds, 65};
    CHECK(clock.progress(World{{.ticks_played = 59}}) == "1:05");
    CHECK(clock.progress(World{{.ticks_played = 3899}}) == "0:01");
    CHECK(clock.progress(World{{.ticks_played = 5000}}) == "0:00");
    CHECK(clock.state(World{{.ticks_played = 3900}}) == GoalState::open);
    CHECK(clock.state(World{{.ticks_played = 3901}}) == GoalState::failed);

    const StarGoal lives{Measure::deaths, 1};
    CHECK(lives.progress(World{{.deaths = 1}}) == "1 lost");
    CHECK(lives.state(World{{.deaths = 1}}) == GoalState::open);
    CHECK(lives.state(World{{.deaths = 2}}) == GoalState::failed);
    CHECK(lives.state(won_with(0, 1)) == GoalState::met);
}

TEST_CASE("clearing a level opens the next, and nothing earned is lost", "[campaign]") {
    const test::ScratchFolder folder;
    {
        Progress progress(sample_campaign(), open_progress_database(folder / "adventure.sqlite"));
        progress.add_game(0, World{{.score = 900}});
        CHECK_FALSE(progress.is_open(1));
        progress.add_game(0, won_with(600, 2));
        progress.add_game(0, won_with(100, 0));
        progress.add_game(0, World{{.score = 5000, .won = true, .cheated = true}});
    }
    const Progress progress(sample_campaign(), open_progress_database(folder / "adventure.sqlite"));
    CHECK(progress.record(0).best.score == 900);
    CHECK(progress.star_count() == 3);
    CHECK(progress.next_level() == 1);
    CHECK(progress.is_open(1));
    CHECK_FALSE(progress.is_open(2));
}

TEST_CASE("two windows keep each other's progress", "[campaign]") {
    const test::ScratchFolder folder;
    {
        Progress one(sample_campaign(), open_progress_database(folder / "adventure.sqlite"));
        Progress other(sample_campaign(), open_progress_database(folder / "adventure.sqlite"));
        one.add_game(0, won_with(600, 2), 70);
        other.add_game(0, won_with(100, 0));
    }
    const Progress progress(sample_campaign(), open_progress_database(folder / "adventure.sqlite"));
    CHECK(progress.record(0).stars.all());
    CHECK(progress.record(0).best.score == 600);
    CHECK(progress.record(0).best.speed_percent == 70);
}

TEST_CASE("the stored sample of progress opens", "[campaign]") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/adventure-1.sqlite", folder / "adventure.sqlite");
    const auto database = open_progress_database(folder / "adventure.sqlite");
    Progress progress(load_pack("data/adventure"), database);
    CHECK(database->take_notices().empty());
    CHECK(progress.record(0).stars == Stars("101"));
    CHECK(progress.record(0).best.score == 4430);
    CHECK(progress.next_level() == 1);
}

TEST_CASE("what was earned in version 1 stays with the level in the same place", "[campaign]") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/adventure-1.sqlite", folder / "adventure.sqlite");
    for (const std::string name :
         {"02-the-keep", "03-locksmith", "04-bull-run", "05-archipelago", "06-high-noon", "07-hedge-garden",
          "08-switchyard", "09-lights-out", "10-turnabout", "11-throne-room", "12-heart-of-the-maze"}) {
        Database(folder / "adventure.sqlite")
            .run("INSERT INTO progress VALUES (?, 3, ?, 100)", name + ".txt", std::stoi(name));
    }
    const Progress progress(load_pack("data/adventure"), open_progress_database(folder / "adventure.sqlite"));
    CHECK(progress.star_count() == 24);
    for (int level = 1; level < progress.level_count(); ++level) CHECK(progress.record(level).best.score == level + 1);
}

TEST_CASE("an Adventure game of version 1 belongs to the level in the same place", "[campaign]") {
    const test::ScratchFolder folder;
    std::filesystem::copy_file("tests/samples/games-1.sqlite", folder / "games.sqlite");
    const std::vector<GameSummary> games = Games(folder / "games.sqlite").all();
    const auto game = std::ranges::find(games, "Snack Bar", &GameSummary::maze_name);
    REQUIRE(game != games.end());
    CHECK(game->origin == Origin{ModeKind::pack, load_pack("data/adventure").levels.front().id});
}

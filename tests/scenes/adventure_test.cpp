#include <memory>

#include "pearlwake/store/progress.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

using namespace pearlwake;
using scenes::Visit;

TEST_CASE("an Adventure level that was left goes on from the title, and ends on its own result", "[adventure]") {
    Visit visit;
    visit.start();
    REQUIRE(visit.choose_on_title("Adventure") == "Adventure");
    REQUIRE(visit.press(SDL_SCANCODE_RETURN, 2) == "Play");
    for (int step = 0; step < 100; ++step) visit.pass(std::chrono::milliseconds(50));

    visit.start();
    visit.choose(0);
    if (visit.scene() == "Paused") visit.press(SDL_SCANCODE_ESCAPE);
    // Left alone, Pip is caught.
    for (int step = 0; step < 4000 && visit.scene() == "Play"; ++step) visit.pass(std::chrono::milliseconds(50));
    CHECK(visit.scene() == "Level lost");
    CHECK(visit.games().size() == 1);
}

TEST_CASE("an Adventure level counts as won from its last pearl", "[adventure]") {
    Visit visit;
    visit.launch.folders.data = visit.user / "data";
    std::filesystem::copy("data", visit.launch.folders.data, std::filesystem::copy_options::recursive);
    const Path folder = visit.launch.folders.data / "adventure";
    write_atomically(folder / "01-tide-pool.txt",
                     scenes::with_edit(scenes::lonely_corridor, R"(clear_pause = "3 ticks")", R"(clear_pause = "9s")"));
    visit.start(scenes::ToAdventure{});
    REQUIRE(visit.press(SDL_SCANCODE_RETURN, 2) == "Play");
    visit.frames(40);
    visit.hold(SDL_SCANCODE_RIGHT);
    REQUIRE(visit.frames(120) == "Play");

    visit.start();
    const store::Progress progress(store::load_pack(folder),
                                   store::open_progress_database(visit.user / "adventure.sqlite"));
    CHECK(progress.is_open(1));
    CHECK(progress.record(0).best.score == 70);
}

TEST_CASE("the dive chart's route runs to and fro", "[adventure]") {
    scenes::Visit visit;
    visit.start(scenes::ToAdventure{});
    const auto refusal = [&] {
        visit.press(SDL_SCANCODE_RETURN);
        return visit.stage().toasts.showing().back().text;
    };
    visit.press(SDL_SCANCODE_RIGHT, 3);
    visit.press(SDL_SCANCODE_DOWN);
    CHECK(refusal() == "Clear level 4 first");
    visit.press(SDL_SCANCODE_LEFT);
    CHECK(refusal() == "Clear level 5 first");
}

TEST_CASE("the clock of a level's goal runs beneath the maze", "[adventure]") {
    constexpr int timed_level = 4;
    Visit visit;
    const auto progress = std::make_shared<store::Progress>(
        store::load_pack("data/adventure"), store::open_progress_database(visit.user / "adventure.sqlite"));
    REQUIRE(progress->chapter(timed_level).goals[0].measure == store::Measure::seconds);
    const auto strip_after = [&](int frames) {
        visit.frames(frames);
        const platform::Image picture = visit.picture();
        return platform::scaled(picture, {0, picture.height() - 24, picture.width(), 24}, {picture.width(), 24});
    };
    visit.start(scenes::ToPlay{.mode = play::PackLevel{progress, timed_level}});
    visit.hold(SDL_SCANCODE_LEFT);
    const platform::Image first_second = strip_after(20);
    CHECK((strip_after(20) == first_second));
    CHECK((strip_after(40) != first_second));
}

#include <filesystem>

#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {

TEST_CASE("the Mazes screen is in natural order, looks in subfolders, and starts on the title's maze") {
    Visit visit;
    const Path mazes = visit.user / "mazes";
    store::make_folder(mazes / "pack");
    for (const char* name : {"Zoo.txt", "level10.txt", "level2.txt", "pack/a.txt", "pack/kelp.toml"}) {
        write_atomically(mazes / name, lonely_corridor);
    }
    std::filesystem::create_directory_symlink(mazes, mazes / "pack/round");
    std::string own;
    for (const store::Listed& maze : store::list_mazes(visit.launch.folders)) own += maze.is_own ? maze.name + " " : "";
    CHECK(own == "level2 level10 Zoo a ");

    const Path current = GENERATE(false, true) ? mazes / "pack/../pack/a.txt" : visit.maze;
    visit.launch.game.maze_file = to_text(current);
    visit.start(ToMazes{});
    REQUIRE(visit.press(SDL_SCANCODE_RETURN) == "Play");
    visit.frames(30);
    visit.press(SDL_SCANCODE_ESCAPE);
    CHECK(visit.games().at(0).maze_name == to_text(current.stem()));
}

}  // namespace pearlwake::scenes

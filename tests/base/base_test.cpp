#include <fstream>

#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/base/command_line.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/base/random.hpp"
#include "pearlwake/base/text.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using namespace std::string_view_literals;

TEST_CASE("the generator is SplitMix64, and stays within its range") {
    Random dice{1234567};
    CHECK(dice.next() == 6457827717110365317U);
    CHECK(dice.next() == 3203168211198807973U);
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 3000; ++draw) ++counts.at(dice.between(5, 7) - 5);
    CHECK(std::ranges::min(counts) > 900);
}

TEST_CASE("pixels left of the maze lie in negative cells") {
    CHECK(cell_of({-1, 7}) == Cell{-1, 0});
    CHECK(cell_of({-16, 8}) == Cell{-2, 1});
    CHECK(centre_of({13, 11}) == Pixel{107, 92});
}

TEST_CASE("a set of cells reaches the limits and no farther") {
    CellSet set;
    for (const Cell cell : {Cell{127, 127}, Cell{64, 0}, Cell{0, 1}}) set.add(cell);
    std::vector<Cell> cells;
    set.for_each([&](Cell cell) { cells.push_back(cell); });
    CHECK(cells == std::vector<Cell>{{64, 0}, {0, 1}, {127, 127}});
    CHECK_FALSE(set.has({128, 0}));
    CHECK_FALSE(set.has({-1, 127}));
}

TEST_CASE("times are read as Go writes them") {
    CHECK(parse_time("200ms") == 12);
    CHECK(parse_time("20s") == 1200);
    CHECK(parse_time("1.5m") == 5400);
    CHECK(parse_time("1m30s") == 5400);
    CHECK(parse_time("1ms") == 1);
    CHECK(parse_time("0") == 0);
    for (const char* wrong : {"", "20", "s", "-1s", "1.2.3s", "2 s", "99999999999h", "25h"})
        CHECK_FALSE(parse_time(wrong));
}

TEST_CASE("text is the same however its lines end") {
    CHECK(decode_text("\xEF\xBB\xBFone\r\ntwo\rthree\n", "file") == "one\ntwo\nthree\n");
    CHECK(decode_text("# caf\xE9", "file") == "# caf\xE9");
    CHECK(mentions(refusal_of([] { decode_text("a\0b\0"sv, "file"); }), "UTF-16"));
}

TEST_CASE("a diagnostic points at its column, and cannot steer the terminal") {
    CHECK(describe(Diagnostic{Severity::warning, "a.txt", 3, 2, "odd\x1b", "é?#"}) ==
          "a.txt:3:2: warning: odd\uFFFD\n    é?#\n     ^");
}

TEST_CASE("files that cannot be read are refused with the cause") {
    const ScratchFolder folder;
    std::ofstream(folder / "huge").put('#');
    std::filesystem::resize_file(folder / "huge", max_text_file_bytes + 1);
    CHECK(mentions(refusal_of([&] { read_text(folder / "huge"); }), "over the limit of 1 MiB"));
    CHECK(mentions(refusal_of([&] { read_text(folder.path()); }), "a folder"));
    CHECK(mentions(refusal_of([&] { read_text(folder / "absent"); }), "absent: error: cannot open it"));
}

TEST_CASE("an atomic write follows a link and leaves nothing behind") {
    const ScratchFolder folder;
    write_atomically(folder / "maze", "old");
    std::filesystem::create_symlink("maze", folder / "link");
    write_atomically(folder / "link", "new");
    CHECK(read_text(folder / "maze") == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
    CHECK(mentions(refusal_of([&] { write_atomically(folder / "no/such", ""); }), "cannot write it"));
}

TEST_CASE("an option is taken in each of its forms, and wrong usage gives status 2") {
    int lives = 0;
    const auto run = [&](std::vector<std::string> words) {
        const Command program{"game", "", "game", {number_option("-l,--lives", "", 1, 9, lives)}, [] { return 0; }};
        words.insert(words.begin(), "game");
        std::vector<char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        return run_command_line(program, {}, static_cast<int>(arguments.size()), arguments.data());
    };
    CHECK((run({"-l", "5"}) == 0 && lives == 5));
    CHECK((run({"--lives", "6"}) == 0 && lives == 6));
    CHECK((run({"--lives=7"}) == 0 && lives == 7));
    CHECK((run({"-l=8"}) == 0 && lives == 8));
    CHECK(run({"--lives=10"}) == 2);
}

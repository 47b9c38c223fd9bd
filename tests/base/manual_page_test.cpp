#include "pearlwake/base/command_line.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::test {

TEST_CASE("the manual page has every subcommand and option, and no text of theirs reads as roff") {
    std::string file;
    int lives = 0;
    const Command program{"game", "Play", "game -l 3", {number_option("-l,--lives", "Lives", 1, 9, lives)}};
    const Option files = text_option("FILE", "", ".txt, as in C:\\mazes", file).required().repeated();
    const std::string page = manual_page(program, {{"check", "Find faults", "game check a.txt", {files}}});

    CHECK(mentions(page, ".SH NAME\ngame \\- Play\n"));
    CHECK(mentions(page, "\\fB\\-l,\\-\\-lives\\fR \\fIN\\fR\nLives\n"));
    CHECK(mentions(page, "\\fBgame check\\fR [OPTIONS] FILE...\n"));
    CHECK(mentions(page, ".SH \"GAME CHECK\"\nFind faults.\n"));
    CHECK(mentions(page, "\n\\&.txt, as in C:\\emazes\n"));
}

}  // namespace pearlwake::test

#include "pearlwake/daily/messages.hpp"

#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::daily {
namespace {

using test::mentions;
using test::refusal_of;

Board board_with(const Placing& placing, std::size_t copies = 1) {
    return {Day{std::chrono::year{2027} / 1 / 2}, 1, 51, std::vector(copies, placing)};
}

std::string refusal_of_board(const std::string& json) {
    return refusal_of([&] { read_board(json); });
}

TEST_CASE("A board survives its journey, whatever the names hold") {
    const Board board = board_with({7, 1, R"(<b>"Zoë" \ [[[[[[[[[[[[[[[[[[ 李)", 12340, 3, true});
    CHECK(read_board(write_board(board)) == board);
    CHECK(board.pages() == 2);
}

TEST_CASE("A board from a faulty server is refused with the cause") {
    CHECK(mentions(refusal_of_board("<html>"), "not a JSON object"));
    CHECK(mentions(refusal_of_board("{}"), "'day' is missing"));
    CHECK(mentions(refusal_of_board(R"({"day":"soon"})"), "not a date"));
    CHECK(mentions(refusal_of_board(R"({"day":"2027-01-02","page":1,"total":1,"scores":[5]})"), "'id' is missing"));
    CHECK(mentions(refusal_of_board(std::string(100'000, '[')), "nested"));
    CHECK(mentions(refusal_of_board(write_board(board_with({1, 1, "a", -5}))), "'score' must be"));
    CHECK(mentions(refusal_of_board(write_board(board_with({1, 1, "a\nb", 5}))), "control characters"));
    CHECK(mentions(refusal_of_board(write_board(board_with({1, 1, std::string(33, 'a'), 5}))), "1 to 32"));
    CHECK(mentions(refusal_of_board(write_board(board_with({1, 1, "a", 5}, 51))), "at most 50"));
}

TEST_CASE("A server's error is cut down to one printable line") {
    CHECK(read_error(write_error("no")) == "no");
    CHECK_FALSE(mentions(read_error(write_error("a\nb")), "\n"));
    CHECK(read_error(write_error(std::string(9000, 'x'))).size() == 160);
    CHECK(read_error("<html>").empty());
}

}  // namespace
}  // namespace pearlwake::daily

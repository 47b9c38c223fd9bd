#include "pearlwake/daily/day.hpp"

#include <vector>

#include "support/catch.hpp"

namespace pearlwake::daily {
namespace {

TEST_CASE("A date is written and read as YYYY-MM-DD") {
    const Day day{std::chrono::year{2028} / 2 / 29};
    CHECK(iso_date(day) == "2028-02-29");
    CHECK(parse_day("2028-02-29") == day);
    CHECK(long_date(day) == "Tuesday 29 February 2028");
}

TEST_CASE("Nothing else is a date") {
    const std::string text = GENERATE("", "2027-02-29", "2027-13-01", "2027-00-10", "2027-1-1", "2027/01/01",
                                      "2027-01-01 ", "-027-01-01", "2027-01-+1", "yesterday!");
    CAPTURE(text);
    CHECK_FALSE(parse_day(text));
}

TEST_CASE("A streak counts days in a row, and lasts until today is over") {
    const Day last{std::chrono::year{2027} / 1 / 2};
    const std::vector played{last - (5 * one_day), last - one_day, last - (2 * one_day), last - (3 * one_day)};
    CHECK(streak(played, last - one_day) == 3);
    CHECK(streak(played, last) == 3);
    CHECK(streak(played, last + one_day) == 0);
    CHECK(streak({}, last) == 0);
}

}  // namespace
}  // namespace pearlwake::daily

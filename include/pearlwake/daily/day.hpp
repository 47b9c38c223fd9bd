// Calendar days in UTC, which is the same date for every player.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pearlwake::daily {

using Day = std::chrono::sys_days;
inline constexpr std::chrono::days one_day{1};

Day today();

// YYYY-MM-DD, and nothing else.
std::string iso_date(Day day);
std::optional<Day> parse_day(std::string_view text);
// "Saturday 2 January 2027"
std::string long_date(Day day);

// How many days in a row were played, up to `last`. A streak is not broken until `last` is over.
int streak(std::span<const Day> played, Day last);

}  // namespace pearlwake::daily

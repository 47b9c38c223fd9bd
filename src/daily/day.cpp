#include "pearlwake/daily/day.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace pearlwake::daily {

Day today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::string iso_date(Day day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::optional<Day> parse_day(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
    const auto number = [text](std::size_t first, std::size_t end) {
        std::uint16_t value = 0;
        std::from_chars(text.data() + first, text.data() + end, value);
        return int{value};
    };
    const auto date = std::chrono::year{number(0, 4)} / number(5, 7) / number(8, 10);
    if (!date.ok() || iso_date(Day{date}) != text) return std::nullopt;
    return Day{date};
}

std::string long_date(Day day) {
    constexpr std::array weekdays{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    constexpr std::array months{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
    const std::chrono::year_month_day date{day};
    return fmt::format("{} {} {} {}", weekdays.at(std::chrono::weekday{day}.c_encoding()), unsigned{date.day()},
                       months.at(unsigned{date.month()} - 1), int{date.year()});
}

int streak(std::span<const Day> played, Day last) {
    const auto was_played = [played](Day day) { return std::ranges::find(played, day) != played.end(); };
    int length = 0;
    for (Day day = was_played(last) ? last : last - one_day; was_played(day); day -= one_day) ++length;
    return length;
}

}  // namespace pearlwake::daily

#include "pearlwake/server/log.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "pearlwake/base/text.hpp"
#include "pearlwake/daily/day.hpp"

namespace pearlwake::server {

void log_line(std::string_view text) {
    constexpr std::size_t longest = 400;
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const auto day = std::chrono::floor<std::chrono::days>(now);
    const std::chrono::hh_mm_ss time{now - day};
    const std::string line =
        fmt::format("{}T{:02}:{:02}:{:02}Z {}\n", daily::iso_date(day), time.hours().count(), time.minutes().count(),
                    time.seconds().count(), printable(text.substr(0, longest)));
    static_cast<void>(std::fputs(line.c_str(), stderr));  // a full disk must not stop the answers
}

}  // namespace pearlwake::server

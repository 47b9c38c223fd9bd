// What the game and the server say to each other (docs/server.md). Neither trusts the other: every reader checks
// form and limits, and throws InputError.
#pragma once

#include <cstdint>
#include <vector>

#include "pearlwake/daily/day.hpp"
#include "pearlwake/replay/replay.hpp"

namespace pearlwake::daily {

inline constexpr std::size_t max_message_bytes = std::size_t{512} << 10;
inline constexpr std::size_t max_name_length = 32;
inline constexpr Ticks max_submitted_ticks = 2 * 60 * 60 * ticks_per_second;
inline constexpr int scores_per_page = 50;

using ScoreId = std::int64_t;

struct Submission {
    std::string name;
    replay::Replay replay;
};

// A line of a board. The receipt for a submission is one too.
struct Placing {
    ScoreId id = 0;
    std::int64_t rank = 0;
    std::string name;
    Score score = 0;
    int level = 1;  // reached
    bool by_computer = false;
    bool is_outdone = false;  // in a receipt: the name has a better game, and the rank is that one's
    bool operator==(const Placing&) const = default;
};

struct Board {
    Day day;
    int page = 1;
    std::int64_t total = 0;  // lines on all pages, one for each name
    std::vector<Placing> scores;

    [[nodiscard]] std::int64_t pages() const { return total == 0 ? 1 : ((total - 1) / scores_per_page) + 1; }
    bool operator==(const Board&) const = default;
};

std::string write_submission(const Submission& submission);
Submission read_submission(std::string_view json);

std::string write_receipt(const Placing& placing);
Placing read_receipt(std::string_view json);

std::string write_board(const Board& board);
Board read_board(std::string_view json);

std::string write_error(std::string_view message);
// One short, printable line; empty if `json` is no error of ours.
std::string read_error(std::string_view json);

}  // namespace pearlwake::daily

// One day's board in memory: each name's best game, in order. SQLite would count through the board to reach a page
// or to find a rank.
#pragma once

#include <map>
#include <optional>

#include "pearlwake/daily/messages.hpp"

namespace pearlwake::server {

class Ranking {
public:
    Ranking() = default;
    Ranking(const Ranking&) = delete;
    Ranking& operator=(const Ranking&) = delete;

    // Kept if it is its name's best.
    void offer(daily::Placing game);

    [[nodiscard]] std::int64_t size() const { return std::ssize(order_); }
    [[nodiscard]] std::vector<daily::Placing> page(int number) const;
    [[nodiscard]] std::optional<daily::Placing> best_of(std::string_view name) const;
    // A page at most, by rank. Of more names than that, it takes the first in the alphabet, so a whole name is found.
    [[nodiscard]] std::vector<daily::Placing> names_beginning(std::string_view start) const;

private:
    using Order = std::vector<const daily::Placing*>;

    [[nodiscard]] Order::const_iterator place_of(const daily::Placing& game) const;
    [[nodiscard]] daily::Placing ranked(Order::const_iterator place) const;

    std::map<std::string, daily::Placing> best_;  // by name_key
    Order order_;
};

}  // namespace pearlwake::server

#include "pearlwake/server/ranking.hpp"

#include <algorithm>

#include "pearlwake/daily/names.hpp"

namespace pearlwake::server {
namespace {

bool is_ahead(const daily::Placing* one, const daily::Placing* other) {
    return one->score != other->score ? one->score > other->score : one->id < other->id;
}

}  // namespace

void Ranking::offer(daily::Placing game) {
    const auto [entry, is_first] = best_.try_emplace(daily::name_key(game.name));
    daily::Placing& best = entry->second;
    if (!is_first) {
        if (!is_ahead(&game, &best)) return;
        order_.erase(place_of(best));
    }
    best = std::move(game);
    order_.insert(place_of(best), &best);
}

std::vector<daily::Placing> Ranking::page(int number) const {
    const std::int64_t end = std::int64_t{number} * daily::scores_per_page;
    std::vector<daily::Placing> lines;
    lines.reserve(daily::scores_per_page);
    for (std::int64_t index = end - daily::scores_per_page; index < std::min(end, size()); ++index) {
        lines.push_back(ranked(order_.begin() + index));
    }
    return lines;
}

std::optional<daily::Placing> Ranking::best_of(std::string_view name) const {
    const auto entry = best_.find(daily::name_key(name));
    return entry == best_.end() ? std::nullopt : std::optional(ranked(place_of(entry->second)));
}

std::vector<daily::Placing> Ranking::names_beginning(std::string_view start) const {
    const std::string key = daily::name_key(start);
    std::vector<daily::Placing> lines;
    if (key.empty()) return lines;
    for (auto entry = best_.lower_bound(key);
         entry != best_.end() && entry->first.starts_with(key) && lines.size() < daily::scores_per_page; ++entry) {
        lines.push_back(ranked(place_of(entry->second)));
    }
    std::ranges::sort(lines, {}, &daily::Placing::rank);
    return lines;
}

Ranking::Order::const_iterator Ranking::place_of(const daily::Placing& game) const {
    return std::ranges::lower_bound(order_, &game, is_ahead);
}

daily::Placing Ranking::ranked(Order::const_iterator place) const {
    daily::Placing line = **place;
    line.rank = place - order_.begin() + 1;
    return line;
}

}  // namespace pearlwake::server

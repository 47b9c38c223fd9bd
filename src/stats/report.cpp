#include "pearlwake/stats/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace pearlwake::stats {
namespace {

// The deadliest first.
std::vector<std::pair<std::string_view, std::int64_t>> killers(const Tally& tally) {
    std::vector<std::pair<std::string_view, std::int64_t>> list;
    for (std::size_t kind = 0; kind < species_names.size(); ++kind) {
        if (tally.kills[kind] > 0) list.emplace_back(species_names[kind], tally.kills[kind]);
    }
    std::ranges::stable_sort(list, [](const auto& one, const auto& other) { return one.second > other.second; });
    return list;
}

}  // namespace

std::string report_line(std::string_view label, std::string_view value) {
    return fmt::format("{:<13} {}\n", label, value);
}

std::string report(const Tally& tally) {
    std::string text = report_line("Games", std::to_string(tally.games));
    text += report_line("Cleared", fmt::format("{} ({:.0f}%)", tally.wins, 100 * tally.clear_rate()));
    if (tally.cut_off > 0) text += report_line("Cut off", fmt::format("{} that would not end", tally.cut_off));
    text += report_line("Best score", std::to_string(tally.best_score));
    text += report_line("Mean score", fmt::format("{:.0f}", tally.mean_score()));
    text += report_line("Mean life", fmt::format("{:.1f} s", tally.mean_life_seconds()));
    text += report_line("Deaths", std::to_string(tally.deaths));
    std::string hunters;
    for (const auto& [name, kills] : killers(tally)) {
        hunters += fmt::format("{}{} {}", hunters.empty() ? "" : ", ", name, kills);
    }
    return hunters.empty() ? text : text + report_line("Caught by", hunters);
}

std::string report_reef_play(const Tally& tally) {
    if (tally.bead_ticks == 0 && tally.blooms == 0) return {};
    return report_line("Mean wake", fmt::format("{:.1f} beads, snapped {} times", tally.mean_beads(), tally.snaps)) +
           report_line("Light", fmt::format("{} blooms, {} flashes, {} hunters dazzled", tally.blooms, tally.flashes,
                                            tally.dazzles)) +
           (tally.ended_at.size() > 2
                ? report_line("Mean depth", fmt::format("{:.1f} mazes cleared", tally.mean_cleared()))
                : "");
}

nlohmann::ordered_json report_json(const Tally& tally) {
    auto kills = nlohmann::ordered_json::object();
    for (const auto& [name, count] : killers(tally)) kills[std::string(name)] = count;
    return {{"games", tally.games},
            {"wins", tally.wins},
            {"cut_off", tally.cut_off},
            {"clear_rate", tally.clear_rate()},
            {"best_score", tally.best_score},
            {"mean_score", tally.mean_score()},
            {"deaths", tally.deaths},
            {"kills", kills},
            {"mean_life_seconds", tally.mean_life_seconds()},
            {"ticks", tally.ticks}};
}

}  // namespace pearlwake::stats

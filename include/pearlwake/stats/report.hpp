// A Tally in words and as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "pearlwake/stats/tally.hpp"

namespace pearlwake::stats {

// "Best score    12340", with the values of all lines in one column.
std::string report_line(std::string_view label, std::string_view value);

// A line for each figure.
std::string report(const Tally& tally);
// Empty where the rules have no wake and no blooms.
std::string report_reef_play(const Tally& tally);
nlohmann::ordered_json report_json(const Tally& tally);

}  // namespace pearlwake::stats

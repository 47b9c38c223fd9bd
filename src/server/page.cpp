#include "pearlwake/server/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/server/art.hpp"
#include "pearlwake/server/markup.hpp"

namespace pearlwake::built_in {
std::string_view page_html();
std::string_view page_watch_html();
std::string_view page_trouble_html();
}  // namespace pearlwake::built_in

namespace pearlwake::server {
namespace {

std::string_view heading_for(Status status) {
    if (status == Status::too_many) return "Slow down";
    return status == Status::unavailable ? "Rough water" : "Off the chart";
}

}  // namespace

std::string root_from(std::string_view path) {
    std::string root;
    for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) root += "../";
    return root.empty() ? "./" : root;
}

std::string framed_page(std::string_view root, std::string_view title, std::string_view content) {
    return fmt::format(fmt::runtime(built_in::page_html()), fmt::arg("root", root), fmt::arg("title", escaped(title)),
                       fmt::arg("art", art_definitions()))
        .append(content);
}

std::string player_html(const daily::Placing& placing) {
    return (placing.by_computer ? R"(<small class="bot">bot</small> <bdi>)" : "<bdi>") + escaped(placing.name) +
           "</bdi>";
}

std::string watch_page(const StoredScore& score, std::string_view root) {
    const auto& [day, game] = score;
    return framed_page(
        root, fmt::format("{} by {}", with_commas(game.score), game.name),
        fmt::format(fmt::runtime(built_in::page_watch_html()), fmt::arg("root", root), fmt::arg("id", game.id),
                    fmt::arg("player", player_html(game)), fmt::arg("score", with_commas(game.score)),
                    fmt::arg("day", daily::iso_date(day)), fmt::arg("date", daily::long_date(day)),
                    fmt::arg("replay", percent_encoded(fmt::format("../api/v1/replays/{}", game.id)))));
}

std::string trouble_page(Status status, std::string_view reason, std::string_view root) {
    return framed_page(root, heading_for(status),
                       fmt::format(fmt::runtime(built_in::page_trouble_html()), fmt::arg("root", root),
                                   fmt::arg("heading", heading_for(status)), fmt::arg("reason", escaped(reason))));
}

}  // namespace pearlwake::server

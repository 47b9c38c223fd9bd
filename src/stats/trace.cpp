#include "pearlwake/stats/trace.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/json_limits.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake::stats {
namespace {

using Json = nlohmann::ordered_json;

bool is_between(const nlohmann::json& value, int least, int most) {
    return value.is_number() && value >= least && value <= most && value == value.get<int>();
}

// Not as ordered JSON, which searches an object's keys one by one.
nlohmann::json parse_script(std::string_view text, const std::string& file) {
    check_json_depth(text, file);
    try {
        return nlohmann::json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw InputError(file, "this is not JSON: " + printable(message.substr(message.find("] ") + 2)));
    }
}

std::vector<Trace::Path> name_paths(const World& world) {
    std::vector<Trace::Path> paths{{"sub"}};
    std::array<int, species_names.size()> namesakes{};
    for (const ActorId hunter : world.hunters()) {
        const Mind& mind = world.minds[hunter];
        const int number = ++namesakes[index_of(mind.species)];
        paths.push_back(
            {std::string(species_names[index_of(mind.species)]) + (number > 1 ? std::to_string(number) : "")});
    }
    return paths;
}

void note_cells(Trace& trace, const World& world, Ticks tick) {
    for (int index = 0; index < std::ssize(trace.paths); ++index) {
        std::vector<Trace::Entry>& entries = trace.paths[index].entries;
        const Cell cell = world.cell(index == 0 ? first_sub : index - 1);
        if (entries.empty() || entries.back().cell != cell) entries.push_back({tick, cell});
    }
}

}  // namespace

Script read_script(std::string_view text, const std::string& file) {
    const nlohmann::json json = parse_script(text, file);
    if (!json.contains("inputs") || !json["inputs"].is_array()) {
        throw InputError(file, R"(it needs a list "inputs", as in {"inputs": [[0, "left"], [40, "up"]]})");
    }
    Script script;
    if (json.contains("level")) {
        if (!is_between(json["level"], 1, max_start_level)) {
            throw InputError(file, fmt::format(R"("level" must be a whole number from 1 to {})", max_start_level));
        }
        script.level = json["level"].get<int>();
    }
    int index = 0;
    for (const nlohmann::json& entry : json["inputs"]) {
        const auto refuse = [&](std::string_view what) {
            throw InputError(file, fmt::format(R"("inputs"[{}] {})", index, what));
        };
        if (!entry.is_array() || entry.size() != 2 || !is_between(entry[0], 0, max_game_ticks)) {
            refuse(fmt::format("must be [tick, direction], with a tick from 0 to {}", max_game_ticks));
        }
        const auto name = std::ranges::find(direction_names, entry[1].is_string() ? entry[1].get<std::string>() : "");
        if (name == direction_names.end()) refuse("must hold one of the directions " + join(direction_names));
        const auto tick = entry[0].get<Ticks>();
        if (script.held_from.upper_bound(tick) != script.held_from.end()) refuse("is earlier than the entry before it");
        script.held_from[tick] = static_cast<Direction>(name - direction_names.begin());
        ++index;
    }
    return script;
}

Trace trace_game(World world, const Arena& arena, const Script& script, Ticks ticks) {
    Trace trace{.paths = name_paths(world)};
    note_cells(trace, world, 0);
    Input input;
    while (world.ticks_played < ticks && world.phase != Phase::finished && !trace.death_tick && !trace.cleared_tick) {
        const Ticks tick = world.ticks_played;
        if (const auto change = script.held_from.find(tick); change != script.held_from.end()) {
            input.direction = change->second;
        }
        const Events events = step(world, arena, input);
        if (events.has(Event::sub_caught)) trace.death_tick = tick;
        if (events.has(Event::level_cleared)) trace.cleared_tick = tick;
        if (world.ticks_played > tick) note_cells(trace, world, tick);
    }
    trace.score = world.score;
    return trace;
}

std::string write_trace(const Trace& trace) {
    Json json{{"death_tick", trace.death_tick ? Json(*trace.death_tick) : Json()},
              {"cleared_tick", trace.cleared_tick ? Json(*trace.cleared_tick) : Json()},
              {"score", trace.score}};
    for (const auto& [actor, entries] : trace.paths) {
        Json& path = json["paths"][actor];
        for (const auto& [tick, cell] : entries) path.push_back({tick, cell.x, cell.y});
    }
    return json.dump();
}

}  // namespace pearlwake::stats

#include "pearlwake/replay/replay_file.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include "json_field.hpp"
#include "packed_text.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "upgrade.hpp"

namespace pearlwake::replay {
namespace {

constexpr int max_cells = max_maze_side * max_maze_side;
constexpr std::array<std::string_view, 2> hashed_names{"positions", "all"};
constexpr int max_portals = 256;
constexpr std::size_t max_label_characters = 200;

std::string to_json_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Taken over the JSON and not over a Replay, so that it outlives changes to our structs, and reformatting.
std::string checksum_of(const Json& json) {
    return fmt::format("{:016x}", hash_text(to_json_text(json)));
}

template <class Tag>
Json point_json(Point<Tag> point) {
    return Json::array({point.x, point.y});
}

template <class Item, class Write>
Json list_json(const std::vector<Item>& items, Write write) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(write(item));
    return list;
}

Json hunter_json(const HunterStart& hunter) {
    return {{"kind", info(hunter.species).name},
            {"start", point_json(hunter.start)},
            {"seat", point_json(hunter.seat)},
            {"bobs", hunter.bobs},
            {"way_out", list_json(hunter.way_out, point_json<PixelTag>)},
            {"scatter_target", point_json(hunter.roam_target)}};
}

Json portal_json(const Portal& portal) {
    return {point_json(portal.cell), portal.partner, portal.colour};
}

Json level_json(const Level& level) {
    std::vector<std::string> rows(level.tiles.height());
    for (const Cell cell : level.tiles.cells()) rows[cell.y] += info(level.tiles[cell]).glyph;
    const auto& colour = level.wall_colour;
    return {{"name", level.name},
            {"wall_colour", colour ? Json{colour->red, colour->green, colour->blue} : Json()},
            {"rows", rows},
            {"sub_start", point_json(level.sub_start)},
            {"fruit_place", point_json(level.treasure_place)},
            {"ghosts", list_json(level.hunters, hunter_json)},
            {"slow_cells", list_json(level.slow_cells, point_json<CellTag>)},
            {"no_up_cells", list_json(level.no_up_cells, point_json<CellTag>)},
            {"portals", list_json(level.portals, portal_json)}};
}

Json dive_json(const Dive& dive) {
    const auto reef_json = [](const Reef& reef) -> Json {
        return {{"level", level_json(reef.level)}, {"rules", write_rules(reef.changes)}};
    };
    const auto fitting_json = [](const Fitting& fitting) -> Json {
        return {{"name", fitting.name}, {"help", fitting.help}, {"rules", write_rules(fitting.changes)}};
    };
    return {{"later_reefs", list_json(dive.later_reefs, reef_json)},
            {"fittings", list_json(dive.fittings, fitting_json)}};
}

// The bounds are far above any replay's, and keep a hostile file from costing more than its size.
Json parse_within_bounds(std::string_view text, const std::string& file) {
    constexpr int max_depth = 10;
    constexpr int max_objects = (max_reefs * (max_hunters + 2)) + max_fittings + 8;
    constexpr int max_parts = 20 * max_cells;
    int objects = 0;
    int parts = 0;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json&) {
        if (event == Json::parse_event_t::object_start) ++objects;
        if (depth > max_depth || objects > max_objects || ++parts > max_parts) {
            throw InputError(file, "this is not a Pearlwake replay: its JSON is too deep or has too many parts");
        }
        return true;
    };
    try {
        return Json::parse(text, watch);
    } catch (const Json::parse_error& error) {
        if (trim(text).empty()) throw InputError(file, "the file is empty");
        if (error.byte > text.size()) throw InputError(file, "the replay is cut short; copy or download it again");
        throw InputError(file, fmt::format("this is not a replay, or it is damaged: byte {} is not JSON", error.byte));
    } catch (const Json::out_of_range&) {
        throw InputError(file, "the replay is damaged: it holds an enormous number");
    }
}

std::string read_label(const Field& field) {
    return printable(to_utf8(to_code_points(field.text()).substr(0, max_label_characters)));
}

template <class Tag>
Point<Tag> read_point(const Field& field, int least, Point<Tag> end) {
    const auto both = field.list(2, 2);
    return {both[0].number(least, end.x - 1), both[1].number(least, end.y - 1)};
}

template <class Tag>
std::vector<Point<Tag>> read_points(const Field& field, Point<Tag> end) {
    std::vector<Point<Tag>> points;
    for (const Field& item : field.list(0, max_cells)) points.push_back(read_point(item, 0, end));
    return points;
}

template <std::size_t count>
std::array<std::uint8_t, count> read_small_numbers(const Field& field, int most) {
    std::array<std::uint8_t, count> numbers{};
    std::ranges::transform(field.list(count, count), numbers.begin(),
                           [most](const Field& item) { return item.number<std::uint8_t>(0, most); });
    return numbers;
}

Grid<Tile> read_tiles(const Field& field) {
    const auto rows = field.list(1, max_maze_side);
    const std::size_t width = rows.front().text().size();
    if (width == 0 || width > max_maze_side) rows.front().refuse(fmt::format("must have 1 to {} cells", max_maze_side));
    Grid<Tile> tiles(static_cast<int>(width), static_cast<int>(rows.size()));
    for (const Cell cell : tiles.cells()) {
        const Field& row = rows[cell.y];
        if (row.text().size() != width) row.refuse("is not as long as the first row");
        const auto tile = tile_for(row.text()[cell.x]);
        if (!tile) row.refuse(fmt::format("has an unknown tile in column {}", cell.x + 1));
        tiles[cell] = *tile;
    }
    return tiles;
}

HunterStart read_hunter(const Field& field, Pixel end) {
    constexpr int far_off = 4 * max_maze_side;
    const std::optional<Species> species = species_named(field.at("kind").text());
    if (!species) field.at("kind").refuse("must be one of " + join(species_names));
    return {.species = *species,
            .start = read_point(field.at("start"), 0, end),
            .seat = read_point(field.at("seat"), 0, end),
            .bobs = field.at("bobs").flag(),
            .way_out = read_points(field.at("way_out"), end),
            .roam_target = read_point(field.at("scatter_target"), -far_off, Cell{far_off, far_off})};
}

Level read_resolved_level(const Field& field) {
    Level level{.name = read_label(field.at("name")), .tiles = read_tiles(field.at("rows"))};
    if (const Field colour = field.at("wall_colour"); !colour.is_null()) {
        const auto [red, green, blue] = read_small_numbers<3>(colour, 255);
        level.wall_colour = Colour{red, green, blue};
    }
    const Cell cells{level.tiles.width(), level.tiles.height()};
    const Pixel pixels{cells.x * pixels_per_cell, cells.y * pixels_per_cell};
    level.sub_start = read_point(field.at("sub_start"), 0, pixels);
    level.treasure_place = read_point(field.at("fruit_place"), 0, pixels);
    for (const Field& hunter : field.at("ghosts").list(0, max_hunters))
        level.hunters.push_back(read_hunter(hunter, pixels));
    level.slow_cells = read_points(field.at("slow_cells"), cells);
    level.no_up_cells = read_points(field.at("no_up_cells"), cells);
    const auto portals = field.at("portals").list(0, max_portals);
    for (const Field& portal : portals) {
        const auto parts = portal.list(3, 3);
        level.portals.push_back({.cell = read_point(parts[0], 0, cells),
                                 .partner = read_small_numbers<2>(parts[1], static_cast<int>(portals.size()) - 1),
                                 .colour = read_small_numbers<2>(parts[2], 2)});
    }
    return level;
}

RuleChanges read_stored_rules(const Field& field) {
    if (field.text().size() > max_text_file_bytes) field.refuse("is over the limit of 1 MiB");
    try {
        return read_written_changes(field.text(), "rules");
    } catch (const InputError& error) {
        field.refuse("cannot be read: " + printable(error.diagnostics().front().message));
    }
}

Dive read_dive(const Field& field) {
    Dive dive;
    for (const Field& reef : field.at("later_reefs").list(0, max_reefs - 1)) {
        dive.later_reefs.push_back({read_resolved_level(reef.at("level")), read_stored_rules(reef.at("rules"))});
    }
    for (const Field& fitting : field.at("fittings").list(0, max_fittings)) {
        dive.fittings.push_back(
            {read_label(fitting.at("name")), read_label(fitting.at("help")), read_stored_rules(fitting.at("rules"))});
    }
    return dive;
}

Seed read_seed(const Field& field) {
    const std::string& digits = field.text();
    Seed seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error != std::errc{} || end != digits.data() + digits.size()) field.refuse("must hold a 64-bit whole number");
    return seed;
}

Setup read_setup(const Field& root) {
    const Field assists = root.at("assists");
    return {.seed = read_seed(root.at("seed")),
            .start_level = root.at("start_level").number(1, max_start_level),
            .rules_name = read_label(root.at("rules_name")),
            .player = read_label(root.at("player")),
            .assists = {assists.at("speed_percent").number(1, 100), assists.at("practice").flag()},
            .daily = read_label(root.at("daily"))};
}

void read_inputs(Replay& replay, const Field& root, Ticks most_ticks, const std::string& file) {
    const auto ticks = root.at("ticks").number<std::int64_t>(0, INT64_MAX);
    if (ticks > most_ticks) {
        throw InputError(file, fmt::format("the replay is over the limit of {:g} hours of play ({} ticks)",
                                           most_ticks / (3600.0 * ticks_per_second), most_ticks));
    }
    const auto players = root.at("inputs").list(1, max_players);
    const int count = static_cast<int>(players.size());
    Seats& seats = replay.setup.seats;
    seats.players = count;
    if (count > 1) {
        const Field name = root.at("contest");
        const auto contest = contest_named(name.text());
        if (!contest) name.refuse("must be crew, rivals or hunt");
        seats.contest = *contest;
        if (count - seats.subs() > std::ssize(replay.level.hunters)) name.refuse("needs more hunters than there are");
        if (replay.dive && seats.rules().has_rounds) name.refuse("must be crew in a Dive");
    }
    replay.inputs.resize(ticks * count);
    for (std::size_t player = 0; player < players.size(); ++player) {
        const std::string fault = unpack_inputs(players[player].text(), replay, player);
        if (!fault.empty()) players[player].refuse(fault);
    }
}

Hashed read_hashed(const Field& field) {
    const auto name = std::ranges::find(hashed_names, field.text());
    if (name == hashed_names.end()) field.refuse("must be one of " + join(hashed_names));
    return static_cast<Hashed>(name - hashed_names.begin());
}

std::vector<Hash> read_hashes(const Field& field, std::size_t count) {
    auto hashes = unpack_hashes(field.text());
    if (!hashes || hashes->size() != count) field.refuse(fmt::format("must hold {} hexadecimal digits", count * 8));
    return std::move(*hashes);
}

void check_version(const Json& json, const std::string& file) {
    if (!json.contains("format") || json["format"] != format_name) {
        throw InputError(file, "this is JSON, but not a Pearlwake replay");
    }
    const int version = Field(json, file).at("version").number(1, INT32_MAX);
    if (version > format_version) {
        throw InputError(file, fmt::format("this replay has format version {}, and this release reads up to {}; it "
                                           "needs a newer release of the game",
                                           version, format_version));
    }
}

}  // namespace

std::string write_replay(const Replay& replay) {
    const Setup& setup = replay.setup;
    Json json{{"format", format_name},
              {"version", format_version},
              {"level", level_json(replay.level)},
              {"rules", write_rules(all_values(replay.rules))},
              {"rules_name", setup.rules_name},
              {"seed", std::to_string(setup.seed)},  // as a number, many JSON tools would round it
              {"start_level", setup.start_level},
              {"player", setup.player},
              {"assists", {{"speed_percent", setup.assists.speed_percent}, {"practice", setup.assists.practice}}},
              {"daily", setup.daily},
              {"hashed", hashed_names[index_of(replay.hashed)]},
              {"ticks", replay.ticks()},
              {"score", replay.score},
              {"hashes", pack_hashes(replay.hashes)},
              {"last_hash", pack_hashes({&replay.last_hash, 1})}};
    for (int player = 0; player < setup.seats.players; ++player) {
        json["inputs"].push_back(pack_inputs(replay, player));
    }
    if (setup.seats.players > 1) json["contest"] = setup.seats.rules().name;
    if (replay.dive) json["dive"] = dive_json(*replay.dive);
    const std::string checksum = checksum_of(json);
    json["checksum"] = checksum;
    return to_json_text(json) + '\n';
}

Replay read_replay(std::string_view text, const std::string& file, Ticks most_ticks) {
    if (text.size() > max_replay_bytes) {
        throw InputError(file, fmt::format("the replay is over the limit of {} MiB", max_replay_bytes >> 20U));
    }
    Json json = parse_within_bounds(text, file);
    // The checksum is of the file as it was written, so it comes before the upgrade.
    Json claimed;
    if (json.contains("checksum")) {
        claimed = std::move(json["checksum"]);
        json.erase("checksum");
    }
    const bool checksum_matches = claimed == checksum_of(json);
    upgrade_replay(json);
    check_version(json, file);
    const Field root(json, file);
    if (!claimed.is_string()) Field(claimed, file, "checksum").refuse("is missing");
    Replay replay;
    replay.level = read_resolved_level(root.at("level"));
    replay.rules = with_changes(classic_rules(), read_stored_rules(root.at("rules")));
    if (json.contains("dive")) replay.dive = read_dive(root.at("dive"));
    replay.setup = read_setup(root);
    read_inputs(replay, root, most_ticks, file);
    replay.hashed = read_hashed(root.at("hashed"));
    replay.hashes = read_hashes(root.at("hashes"), replay.ticks() / hash_interval);
    replay.last_hash = read_hashes(root.at("last_hash"), 1).front();
    replay.score = root.at("score").number<Score>(0, INT64_MAX);

    replay.checksum_matches = checksum_matches;
    return replay;
}

Replay load_replay(const Path& path) {
    return read_replay(read_text(path, max_replay_bytes), to_text(path));
}

bool looks_like_replay(const Path& path) {
    std::string start(64, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    std::erase_if(start, [](char byte) { return byte <= ' ' || byte > '~'; });
    return start.starts_with("{\"");
}

}  // namespace pearlwake::replay

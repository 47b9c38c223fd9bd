// PacPac's format: named sections, with coordinates counted from 1.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/reading/draft.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake::reading {
namespace {

// The line numbers of each section.
using Sections = std::map<std::string_view, std::vector<int>>;

Sections split_sections(Draft& draft) {
    constexpr std::array<std::string_view, 5> known{"map:", "superdots:", "start_pos:", "ghost_hotel:", "wall_color:"};
    Sections sections;
    std::string_view section;
    for (int line = 1; line <= std::ssize(draft.lines); ++line) {
        const std::string_view text = trim(draft.lines[line - 1]);
        if (text.empty() || text.starts_with('#') || is_remark(text)) continue;
        if (text.ends_with(':')) {
            section = text;
            if (std::ranges::find(known, text) != known.end()) continue;
            draft.report(Severity::warning, line, 1,
                         fmt::format("this section is ignored; did you mean '{}'?", nearest_name(text, known)));
        } else if (section.empty()) {
            draft.report(Severity::error, line, 1,
                         "this line is in no section; if it is a title or a note, start it with ';' or '#'");
        } else {
            sections[section].push_back(line);
        }
    }
    return sections;
}

struct Number {
    int whole = 0;  // rounded down; -1 for any that is negative or huge
    int column = 0;
};

std::vector<Number> numbers_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<Number> numbers;
    for (std::size_t at = text.find_first_of(digits); at < text.size(); at = text.find_first_of(digits, at)) {
        Number number{-1, static_cast<int>(at) + 1};
        if (at == 0 || text[at - 1] != '-') std::from_chars(&text[at], text.data() + text.size(), number.whole);
        numbers.push_back(number);
        at = text.find_first_not_of("0123456789.", at);
    }
    return numbers;
}

// The places that a line names, less those that it reports.
std::vector<Cell> places_on(Draft& draft, int line) {
    const std::vector<Number> numbers = numbers_in(draft.lines[line - 1]);
    if (numbers.empty() || numbers.size() % 2 != 0) {
        draft.report(Severity::error, line, 1, "a place is two numbers, as in (10, 17)");
        return {};
    }
    std::vector<Cell> places;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        const Cell cell{numbers[index].whole - 1, numbers[index + 1].whole - 1};
        const auto is_floor = [&](Direction way) {
            return draft.source.cells.contains(cell.moved(way)) && !is_wall(draft.source.cells[cell.moved(way)]);
        };
        // A whole number is the line between two cells, of which the later may be a wall.
        const auto way = std::ranges::find_if(all_directions, is_floor);
        if (is_floor(Direction::none)) {
            places.push_back(cell);
        } else if (way != all_directions.end()) {
            places.push_back(cell.moved(*way));
            draft.report(Severity::warning, line, numbers[index].column,
                         "this place is in a wall, so the floor beside it is used; give a floor cell");
        } else {
            draft.report(Severity::error, line, numbers[index].column,
                         "this place is in a wall or off the map; give a floor cell's column and row, from 1");
        }
    }
    return places;
}

bool read_map(Draft& draft, const std::vector<int>& lines) {
    const auto glyphs_on = [&](int line) { return to_code_points(trim(draft.lines[line - 1])); };
    std::pair widest{0, 0};  // the width, and its line
    for (const int line : lines) widest = std::max(widest, {static_cast<int>(glyphs_on(line).size()), line});
    if (!draft.lay_grid(lines, widest.first, widest.second)) return false;

    constexpr std::array tiles{Tile::pearl, Tile::wall, Tile::empty, Tile::curtain};
    for (int y = 0; y < std::ssize(lines); ++y) {
        const auto indent = static_cast<int>(draft.lines[lines[y] - 1].find_first_not_of(" \t"));
        Cell cell{0, y};
        for (const char32_t glyph : glyphs_on(lines[y])) {
            draft.column_of[cell] += indent;
            if (glyph >= '0' && glyph <= '3') {
                draft.source.cells[cell] = tiles[glyph - '0'];
            } else {
                draft.garbled[cell] = 1;
                draft.report(Severity::error, {cell},
                             "unknown character; use 0 (pearl), 1 (wall), 2 (floor) or 3 (door)");
            }
            ++cell.x;
        }
    }
    return true;
}

// A cell holds one mark, so a hunter that shares its start moves to the nearest free cell.
Cell free_cell_near(const Grid<Tile>& cells, Cell wanted) {
    Flood flood(cells, Edges::stop);
    for (const Cell cell : flood.spread({wanted}, [&](Cell next) { return is_ever_open(cells[next]); })) {
        if (cells[cell] == Tile::empty || is_pearl_or_crystal(cells[cell])) return cell;
    }
    return wanted;
}

void read_starts(Draft& draft, const std::vector<int>& lines) {
    constexpr std::array<std::string_view, 5> colours{"yellow", "red", "pink", "blue", "orange"};
    constexpr std::array marks{Tile::sub, tile_of(named_species(0)), tile_of(named_species(1)),
                               tile_of(named_species(2)), tile_of(named_species(3))};
    std::array<std::optional<Cell>, colours.size()> starts;
    for (const int line : lines) {
        const std::string_view text = draft.lines[line - 1];
        const auto colour = std::ranges::find(colours, trim(text.substr(0, text.find('='))));
        if (colour == colours.end()) {
            draft.report(Severity::warning, line, 1, "this start is ignored; name one of " + join(colours));
        } else if (const std::vector<Cell> places = places_on(draft, line); !places.empty()) {
            starts[colour - colours.begin()] = places.front();
        }
    }

    std::map<Tile, std::string> marks_over;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        if (!starts[index]) continue;
        Tile& tile = draft.source.cells[free_cell_near(draft.source.cells, *starts[index])];
        marks_over[tile] += info(marks[index]).glyph;
        tile = marks[index];
    }
    for (const auto& [tile, key] : {std::pair{Tile::pearl, "pearls_under"}, {Tile::crystal, "crystals_under"}}) {
        if (marks_over.contains(tile)) set_setting(draft.source, key, toml_string(marks_over[tile]));
    }
    if (draft.cells_of(TileKind::named_hunter_mark).empty()) set_setting(draft.source, "hunters", "false");
}

void read_wall_color(Draft& draft, int line) {
    const std::vector<Number> parts = numbers_in(draft.lines[line - 1]);
    const auto is_byte = [](Number part) { return part.whole >= 0 && part.whole <= 255; };
    if (parts.size() != 3 || !std::ranges::all_of(parts, is_byte)) {
        draft.report(Severity::warning, line, 1, "this colour is ignored; give three numbers from 0 to 255");
        return;
    }
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(parts[index].whole); };
    set_setting(draft.source, "wall_colour", toml_colour({byte(0), byte(1), byte(2)}));
}

}  // namespace

// `ghost_hotel:` says nothing that the door and the starts do not.
bool read_pacpac(Draft& draft) {
    Sections sections = split_sections(draft);
    if (!read_map(draft, sections["map:"])) return false;
    set_setting(draft.source, "walls", toml_string("join"));
    for (const int line : sections["superdots:"]) {
        for (const Cell cell : places_on(draft, line)) draft.source.cells[cell] = Tile::crystal;
    }
    read_starts(draft, sections["start_pos:"]);
    if (const std::vector<int>& lines = sections["wall_color:"]; !lines.empty()) read_wall_color(draft, lines.front());
    return true;
}

}  // namespace pearlwake::reading

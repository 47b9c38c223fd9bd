#include "pearlwake/level/read_level.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/reading/draft.hpp"
#include "pearlwake/level/reading/reach.hpp"

namespace pearlwake {
namespace {

using reading::Draft;

// Returns the line on which they begin. `[overrides]` belongs to them, and may stand without `[settings]`.
int split_off_settings(Draft& draft, std::string_view text) {
    const auto heading = std::ranges::find_if(draft.lines, reading::is_settings_heading);
    if (heading == draft.lines.end()) return 1;
    const auto is_blank = [](std::string_view line) { return trim(line).empty() || reading::is_remark(line); };
    if (std::all_of(draft.lines.begin(), heading, is_blank)) {
        throw InputError({fault_at(text, heading->data() - text.data(), draft.file,
                                   "there is no maze above this line; the maze comes first, so move the settings "
                                   "below its last row")});
    }
    const bool is_skipped = reading::is_heading(*heading, "[settings]");
    const std::size_t start = heading->data() - text.data() + (is_skipped ? heading->size() + 1 : 0);
    draft.source.settings = text.substr(std::min(start, text.size()));
    if (const std::size_t comment = heading->find_first_of("#;"); is_skipped && comment != std::string_view::npos) {
        draft.heading_comment = heading->substr(comment + 1);
    }
    draft.lines.erase(heading, draft.lines.end());
    return static_cast<int>(draft.lines.size()) + (is_skipped ? 2 : 1);
}

void resolve(Draft& draft) {
    draft.level.wall_colour = draft.settings.wall_colour;
    if (!draft.settings.name.empty()) draft.level.name = draft.settings.name;
    lay_tiles(draft);
    link_portals(draft);
    place_sub(draft);
    const reading::Reach reach(draft.level);
    place_hunters(draft, reach);
    place_treasure(draft, reach);
    mark_zones(draft, reach);
    check_level(draft, reach);
}

void read_into(Draft& draft, std::string_view text, std::optional<LevelFormat> format) {
    if (trim(text).empty()) throw InputError(draft.file, "the file is empty; draw a maze in it, a row to a line");
    if (text.starts_with("{\\rtf")) {
        throw InputError(draft.file, "this is a word processor's document (RTF); save it as plain text in UTF-8");
    }
    draft.text = reading::without_fences(text);
    if (auto grid = reading::without_separators(draft.text, format)) draft.text = std::move(*grid);
    draft.lines = split_lines(draft.text);
    draft.format = format ? *format : reading::recognise_format(draft.lines);
    const int settings_line = draft.format == LevelFormat::alphabet ? split_off_settings(draft, draft.text) : 1;
    const bool has_grid = draft.format == LevelFormat::pacpac ? read_pacpac(draft) : read_grid(draft);
    read_settings(draft, settings_line);
    if (!has_grid) return;
    if (!draft.heading_comment.empty()) {
        draft.source.remarks.push_back({draft.source.cells.height(), fmt::format(";{}", draft.heading_comment)});
    }
    resolve(draft);
}

template <class GetText>
LevelReading read_from(const std::string& file, std::optional<LevelFormat> format, GetText get_text) {
    Draft draft;
    draft.file = file;
    draft.level.name = printable(to_text(to_path(file).stem()));
    try {
        read_into(draft, get_text(), format);
    } catch (const InputError& error) {
        for (const Diagnostic& diagnostic : error.diagnostics()) draft.faults.push_back({diagnostic, {}});
    }
    std::ranges::stable_sort(draft.faults, {}, [](const LevelFault& fault) {
        return std::pair{fault.diagnostic.line, fault.diagnostic.column};
    });
    return std::move(static_cast<LevelReading&>(draft));
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

LevelReading only_playable(LevelReading reading) {
    if (!reading.playable()) throw InputError(reading.diagnostics());
    return reading;
}

}  // namespace

std::string describe(const LevelFigures& figures) {
    return fmt::format("{} x {}, {}, {}, {}", figures.width, figures.height, counted(figures.pearls, "pearl"),
                       counted(figures.crystals, "crystal"), counted(figures.hunters, "hunter"));
}

bool LevelReading::playable() const {
    return std::ranges::none_of(faults,
                                [](const LevelFault& one) { return one.diagnostic.severity == Severity::error; });
}

Diagnostics LevelReading::diagnostics() const {
    Diagnostics all(faults.size());
    std::ranges::transform(faults, all.begin(), &LevelFault::diagnostic);
    return all;
}

LevelReading read_level(const Path& path, std::optional<LevelFormat> format) {
    return read_from(to_text(path), format, [&] { return read_text(path); });
}

LevelReading read_level_text(std::string_view text, const std::string& file, std::optional<LevelFormat> format) {
    return read_from(file, format, [&] { return decode_text(text, file); });
}

LevelReading load_level(const Path& path, std::optional<LevelFormat> format) {
    return only_playable(read_level(path, format));
}

LevelReading load_level_text(std::string_view text, const std::string& file) {
    return only_playable(read_level_text(text, file));
}

}  // namespace pearlwake

#include "pearlwake/play/maze_message.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml_source.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/play/rule_sets.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake::play {
namespace {

constexpr std::string_view code_fence = "```";
constexpr std::string_view clipboard_name = "the clipboard";

bool is_listed_set(const std::string& name, const store::Folders& folders) {
    return name.empty() || std::ranges::count(store::list_rule_sets(folders), name, &store::Listed::name) > 0;
}

std::string before_overrides(std::string_view settings) {
    std::string kept;
    while (!settings.empty()) {
        const TomlStatement statement = first_toml_statement(settings);
        if (statement.is_heading) break;
        kept += statement.text;
        settings.remove_prefix(statement.text.size());
    }
    return kept.empty() || kept.ends_with('\n') ? kept : kept + '\n';
}

// Words have small vowels. Of the lines of a maze, only comments, settings and walled rows may.
bool is_talk(std::string_view line) {
    line = trim(line);
    if (line.empty()) return true;
    const bool is_marked = std::string_view(";#%").find(line.front()) != std::string::npos ||
                           (line.starts_with('[') && line.ends_with(']'));
    return !is_marked && line.find('=') == std::string::npos && line.find_first_of("aeiu:?") != std::string::npos;
}

std::string without_talk(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(text);
    while (!lines.empty() && is_talk(lines.back())) lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_talk));
    return join(lines, "\n") + '\n';
}

std::string without_quoting(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(text);
    for (std::string_view& line : lines) {
        if (line.starts_with("> ")) line.remove_prefix(2);
    }
    return join(lines, "\n") + '\n';
}

// What each pair of fences holds, without the word that may name its language.
std::vector<std::string> fenced_parts(std::string_view text) {
    std::vector<std::string> parts;
    for (std::size_t start = text.find(code_fence); start != std::string::npos; start = text.find(code_fence)) {
        text.remove_prefix(start + code_fence.size());
        std::string_view part = text.substr(0, text.find(code_fence));
        text.remove_prefix(std::min(part.size() + code_fence.size(), text.size()));
        const std::size_t word_end = part.find_first_not_of("abcdefghijklmnopqrstuvwxyz ");
        if (word_end != std::string::npos && part[word_end] == '\n') part.remove_prefix(word_end + 1);
        parts.emplace_back(part);
    }
    return parts;
}

}  // namespace

std::string maze_as_message(const LevelReading& reading, const Path& file, const store::Folders& folders) {
    LevelSource source = reading.format == LevelFormat::alphabet ? reading.source : converted(reading);
    source.remarks.clear();  // the legend alone would fill a chat's message
    if (reading.settings.name.empty() && !file.empty()) set_setting(source, "name", toml_string(reading.level.name));
    if (!is_listed_set(reading.settings.rules, {.data = folders.data})) {
        Diagnostic named_at = reading.rules_place;
        named_at.file = to_text(file);
        const Rules rules =
            with_changes(load_rule_set(reading.settings.rules, named_at, folders).rules, reading.settings.overrides);
        set_setting(source, "rules", toml_string(default_rule_set));
        source.settings =
            before_overrides(source.settings) + "[overrides]\n" + write_rules(differences(reef_rules(), rules));
    }
    const std::string text = write_level(source);
    return fmt::format("{0}\n{1}{2}{0}\n", code_fence, text, text.ends_with('\n') ? "" : "\n");
}

std::string maze_in_message(std::string_view message, const store::Folders& folders) {
    const std::string name(clipboard_name);
    if (message.size() > max_text_file_bytes) throw InputError(name, "this is too long to be a maze");
    const std::string text = without_quoting(decode_text(message, name));
    std::vector<std::string> parts = fenced_parts(text);
    if (parts.empty()) parts.push_back(without_talk(text));
    const auto playable =
        std::ranges::find_if(parts, [&](const std::string& part) { return read_level_text(part, name).playable(); });
    const std::string& maze = playable != parts.end() ? *playable : parts.front();
    if (trim(maze).empty()) throw InputError(name, "there is no maze in it; copy one first");

    // A stranger's text names no file on this computer.
    LevelReading reading = load_level_text(maze, name);
    if (is_listed_set(reading.settings.rules, folders)) return maze;
    reading.rules_place.file = name;
    reading.rules_place.message = fmt::format("you have no rule set '{}'", printable(reading.settings.rules));
    throw InputError({reading.rules_place});
}

}  // namespace pearlwake::play

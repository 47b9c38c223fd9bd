#include <fmt/format.h>

#include "pearlwake/terminal/game_loop.hpp"

namespace pearlwake::terminal {
namespace {

// "emoji" and "ascii" name the shipped files.
Path find_glyph_file(const std::string& typed) {
    Path shipped = store::find_folders().data / "terminal" / to_path(typed + ".json");
    const bool is_name = !is_there(to_path(typed)) && is_there(shipped);
    return is_name ? shipped : to_path(typed);
}

// Whoever asks for glyphs beyond ASCII has a terminal that shows them, whatever the locale says.
Look choose_look(const std::string& glyph_file) {
    if (glyph_file.empty()) return Look(adopt_locale(false));
    const bool has_utf8 = adopt_locale(true);
    const Path file = find_glyph_file(glyph_file);
    Glyphs glyphs = read_glyphs(read_text(file), to_text(file));
    if (!glyphs.warnings.empty()) fmt::print(stderr, "{}\n", describe(glyphs.warnings));
    return {std::move(glyphs), has_utf8};
}

}  // namespace
}  // namespace pearlwake::terminal

int main(int count, char** arguments) {
    using namespace pearlwake;
    play::GameOptions options{.default_rules = "stepwise"};
    std::string glyph_file;
    Command program{
        "pearlwake-terminal",
        "Pearlwake in a terminal. Arrows or W A S D move, P pauses, Ctrl+R restarts, Q and then Y gives up.",
        "pearlwake-terminal -c emoji --player-lives 5 --framerate 150ms", play::game_options(options),
        [&] { return terminal::play_in_terminal(options, terminal::choose_look(glyph_file)); }};
    program.options.push_back(
        text_option("-c,--config-file", "FILE", "A JSON file of glyphs; or a shipped one: emoji, ascii", glyph_file));
    return run_command_line(program, {}, count, arguments);
}

#include "pearlwake/terminal/screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#define NCURSES_NOMACROS
#include <curses.h>

#include "pearlwake/base/text.hpp"

namespace pearlwake::terminal {
namespace {

bool has_colour_cube() {
    return COLORS == 256;
}

// The nearest of the 6 x 6 x 6 cube of 256-colour terminals, or of the basic eight.
int colour_number(Colour colour) {
    if (has_colour_cube()) {
        const auto step = [](int level) { return level < 48 ? 0 : std::max((level - 35) / 40, 1); };
        return 16 + (36 * step(colour.red)) + (6 * step(colour.green)) + step(colour.blue);
    }
    const int strong = std::max({colour.red, colour.green, colour.blue}) * 2 / 3;
    return (colour.red > strong ? COLOR_RED : 0) | (colour.green > strong ? COLOR_GREEN : 0) |
           (colour.blue > strong ? COLOR_BLUE : 0);
}

void choose_colours(const Stamp& stamp) {
    if (has_colors()) {
        const int pair = alloc_pair(stamp.ink ? colour_number(*stamp.ink) : COLOR_WHITE,
                                    stamp.paper ? colour_number(*stamp.paper) : COLOR_BLACK);
        // The basic blue is barely visible on black unless it is bold.
        attr_set(has_colour_cube() || stamp.paper ? A_NORMAL : A_BOLD, static_cast<short>(std::max(pair, 0)), nullptr);
    } else {
        attr_set(stamp.paper ? A_REVERSE : A_NORMAL, 0, nullptr);
    }
}

void restore_and_die(int signal_number) {
    endwin();
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

// An unknown key, or Alt with a letter, arrives as Escape and more. It must not end the game.
bool skip_rest_of_sequence() {
    int code = getch();
    if (code == ERR || code == Key::escape) return false;
    if (code == '[' || code == 'O') {
        do code = getch();
        while (code != ERR && code < '@');
    }
    return true;
}

Direction direction_for(int code) {
    switch (code) {
        case KEY_UP:
        case 'w': return Direction::up;
        case KEY_LEFT:
        case 'a': return Direction::left;
        case KEY_DOWN:
        case 's': return Direction::down;
        case KEY_RIGHT:
        case 'd': return Direction::right;
        default: return Direction::none;
    }
}

Key special_key(int code) {
    using enum LineEditor::Move;
    Key key{.direction = direction_for(code), .character = code == KEY_ENTER ? '\n' : '\0'};
    key.erases = code == KEY_BACKSPACE || code == KEY_DC;
    if (code == KEY_LEFT || code == KEY_BACKSPACE) key.move = left;
    if (code == KEY_RIGHT || code == KEY_DC) key.move = right;
    if (code == KEY_HOME) key.move = start;
    if (code == KEY_END) key.move = end;
    return key;
}

}  // namespace

Screen::Screen() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw std::runtime_error(
            "this needs a terminal, but its input or output is a file or a pipe; with ssh, add -t");
    }
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr || tigetstr("cup") == nullptr) {
        if (screen_ != nullptr) endwin();
        const char* name = std::getenv("TERM");
        throw std::runtime_error("cannot draw on a terminal of type '" + printable(name != nullptr ? name : "") +
                                 "'; try TERM=xterm-256color");
    }
    for (const int crash : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS})
        std::signal(crash, restore_and_die);
    cbreak();
    noecho();
    curs_set(0);
    leaveok(stdscr, true);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(50);
    // Arrows have two spellings, and a terminal's description lists only one.
    for (const auto& [letter, code] : {std::pair{'A', KEY_UP}, {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT}}) {
        for (const char* start : {"\033[", "\033O"}) define_key((std::string(start) + letter).c_str(), code);
    }
    // On black, whatever the terminal's theme: the sub and the pearls would vanish on white.
    if (has_colors()) start_color();
}

Screen::~Screen() {
    flushinp();  // or the last arrows would land on the shell's prompt
    endwin();
    delscreen(screen_);
}

Size Screen::size() const {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

void Screen::show(Picture picture) {
    if (picture == shown_) return;
    shown_ = std::move(picture);
    erase();
    for (const auto& [column, row, stamp] : shown_) {
        choose_colours(stamp);
        mvaddwstr(row, column, std::wstring(stamp.text.begin(), stamp.text.end()).c_str());
    }
    refresh();
}

bool Screen::wait(std::chrono::milliseconds most) const {
    pollfd keys{STDIN_FILENO, POLLIN, 0};
    poll(&keys, 1, static_cast<int>(std::max<std::int64_t>(most.count(), 0)));
    return (keys.revents & (POLLHUP | POLLERR)) == 0;
}

std::optional<Key> Screen::next_key() {
    constexpr wint_t rub_out = 127;
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR) return {};
    if (kind == KEY_CODE_YES) {
        if (code == KEY_RESIZE) shown_.clear();
        return special_key(static_cast<int>(code));
    }
    if (code == rub_out || code == '\b') return special_key(KEY_BACKSPACE);
    if (code == Key::control_l) {
        wrefresh(curscr);
        return Key{};
    }
    if (code == Key::escape && skip_rest_of_sequence()) return Key{};
    const int ascii = code < rub_out ? std::tolower(static_cast<int>(code)) : 0;
    return Key{direction_for(ascii), static_cast<char>(ascii), static_cast<char32_t>(code)};
}

}  // namespace pearlwake::terminal

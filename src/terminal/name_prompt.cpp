#include "pearlwake/terminal/name_prompt.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "pearlwake/base/line_editor.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/terminal/signals.hpp"

namespace pearlwake::terminal {
namespace {

// A steering key that is still held would type itself over the offered name.
void wait_for_still_keys(Screen& screen) {
    constexpr int most_looks = 12;
    for (int look = 0; look < most_looks; ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(150));
        if (!screen.next_key()) return;
        while (screen.next_key()) {
        }
    }
}

std::string prompt_for(const LineEditor& name) {
    return fmt::format("Your name: {}_{}   Enter keeps it, Esc skips", to_utf8(name.letters().substr(0, name.cursor())),
                       to_utf8(name.letters().substr(name.cursor())));
}

}  // namespace

std::string ask_for_name(Screen& screen, std::string_view offered, const std::function<void(std::string)>& show) {
    wait_for_still_keys(screen);
    LineEditor name(offered, store::max_name_characters);
    while (ending_signal() == 0) {
        show(prompt_for(name));
        if (!screen.wait(std::chrono::milliseconds(100))) break;
        while (const auto key = screen.next_key()) {
            if (key->character == '\n') return name.text();
            if (key->character == Key::escape) return {};
            if (key->move) key->erases ? name.erase(*key->move) : name.move(*key->move);
            name.insert(to_utf8({&key->typed, 1}));
        }
        if (is_suspension_pending()) suspend();
    }
    return name.text();
}

}  // namespace pearlwake::terminal

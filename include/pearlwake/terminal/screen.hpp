// The terminal, through ncurses, for as long as this object lives.
#pragma once

#include <chrono>
#include <optional>

#include "pearlwake/base/line_editor.hpp"
#include "pearlwake/terminal/picture.hpp"

struct screen;

namespace pearlwake::terminal {

struct Key {
    Direction direction = Direction::none;
    char character = 0;                    // ASCII, in lower case
    char32_t typed = 0;                    // any letter, as it came
    std::optional<LineEditor::Move> move;  // in a line of text
    bool erases = false;                   // what that move passes

    static constexpr char escape = 27;
    static constexpr char control_l = 12;
    static constexpr char control_r = 18;
};

class Screen {
public:
    // Throws std::runtime_error if there is no terminal that can show the game.
    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    [[nodiscard]] Size size() const;
    // Sends only what has changed.
    void show(Picture picture);

    // Until a key comes or the time is up. False if the terminal has gone.
    [[nodiscard]] bool wait(std::chrono::milliseconds most) const;
    // Nothing once no more are waiting. Ctrl+L is answered here, by painting all again.
    std::optional<Key> next_key();

private:
    ::screen* screen_ = nullptr;
    Picture shown_;
};

}  // namespace pearlwake::terminal

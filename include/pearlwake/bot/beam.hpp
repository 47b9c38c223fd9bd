// A beam search over copies of the World that keeps running ahead of the game.
// Each line is a list of moves; a move is an Input held for about one cell.
#pragma once

#include <deque>
#include <vector>

#include "pearlwake/bot/judge.hpp"
#include "pearlwake/game/game.hpp"

namespace pearlwake::bot {

struct Move {
    Input input;
    Ticks ticks = 0;  // of play; a shot is fired on the first only
};

class Beam {
public:
    static constexpr int horizon = 128;  // moves

    Beam(const Arena& arena, Random dice);

    void start_from(const World& world);
    [[nodiscard]] int moves_ahead() const { return static_cast<int>(move_lengths_.size()); }
    // Makes every line one move longer, and keeps the best.
    void extend();
    // The first move of the best line. The lines that began otherwise are dropped.
    Move commit();

private:
    struct Line {
        World world;
        std::array<Input, horizon> moves;  // a ring, which starts at `first_move_`
        Score paid = 0;                    // for crystals, a short wake, and the points that came too late to count
        int crystals = 0;
    };
    // Lines at the same stage of the game compete with each other, so that one which has paid for a crystal is not
    // dropped before the hunters are caught.
    struct Stage {
        std::uint64_t name = 0;
        Compass compass;
    };
    struct Ranked {
        Score worth = 0;
        int line = 0;
        int stage = 0;
    };

    void try_moves(const Line& line, Ticks ticks);
    void try_move(const Line& line, Move move);
    int stage_of(const Line& line);
    void keep_the_best();

    const Arena& arena_;
    Random dice_;
    int width_;
    std::vector<Line> lines_;
    std::vector<Line> longer_lines_;
    std::vector<Ranked> kept_;  // best first
    std::vector<Ranked> tried_;
    std::vector<Stage> stages_;
    int stage_count_ = 0;
    std::vector<std::uint8_t> visits_;
    std::deque<Ticks> move_lengths_;
    int first_move_ = 0;
};

}  // namespace pearlwake::bot

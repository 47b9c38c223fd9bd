// One level of a pack: how it opens, and what earns its stars.
#pragma once

#include <bitset>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/game/game.hpp"

namespace pearlwake::store {

// The first star is for winning, and the others for a goal each.
inline constexpr std::size_t stars_per_level = 3;
using Stars = std::bitset<stars_per_level>;

enum class Measure : std::uint8_t { score, hunters, food, deaths, seconds, blooms, dazzles, flashes, wake, chain };
enum class GoalState : std::uint8_t { open, met, failed };

// At most so many deaths or seconds, or at least so much of another measure.
struct StarGoal {
    Measure measure = Measure::score;
    int amount = 0;

    // A limit stays open until the game is won. Losing the game or cheating fails every goal.
    [[nodiscard]] GoalState state(const World& world) const;
    // "3/5", "1 lost", or the time that is left: "0:42".
    [[nodiscard]] std::string progress(const World& world) const;
};
std::string goal_text(StarGoal goal);

struct Chapter {
    std::string id;  // the file's name within the pack, under which progress is kept
    Path file;       // for messages: it may be inside a zip
    Diagnostic listed_at;

    // Any of these may be empty.
    std::string intro;
    Level picture;              // a tiny maze that shows what is new
    std::vector<Input> script;  // which plays it, one a tick
    std::vector<StarGoal> goals;

    [[nodiscard]] bool has_picture() const { return picture.tiles.width() > 0; }
    [[nodiscard]] std::size_t star_count() const { return 1 + goals.size(); }
};

// The picture under the level's own rules and in its colour, with slow hunters on the hunt from the first tick.
Arena picture_arena(const Chapter& chapter, const Arena& level);

// A lost game earns none, and a win by cheating only the first.
Stars stars_earned(const Chapter& chapter, const World& world);

}  // namespace pearlwake::store

// Reading a level file of any format: what it says, what is wrong with it and, if it can be played, the Level.
#pragma once

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/level/source.hpp"

namespace pearlwake {

struct LevelFigures {
    int width = 0;
    int height = 0;
    int pearls = 0;  // without crystals
    int crystals = 0;
    int hunters = 0;
    bool operator==(const LevelFigures&) const = default;
};

// "28 x 31, 240 pearls, 4 crystals, 4 hunters"
std::string describe(const LevelFigures& figures);

struct LevelFault {
    Diagnostic diagnostic;
    std::vector<Cell> cells;  // those at fault, to mark in a picture; none for a fault outside the grid
};

struct LevelReading {
    LevelFormat format = LevelFormat::alphabet;
    LevelSource source;  // its grid is empty if the file could not be read
    LevelSettings settings;
    Diagnostic rules_place;  // where the settings name a rule set, or else a goal, for whoever finds fault with it
    LevelFigures figures;
    std::vector<LevelFault> faults;  // in the order of the file
    // Without a name in the settings, it is named after its file. When there are errors it is only fit to be drawn.
    Level level;

    [[nodiscard]] bool playable() const;
    [[nodiscard]] Diagnostics diagnostics() const;
};

// These two never throw for a faulty level: a missing file, or one that is not text, is one more fault.
// The format is recognised unless it is given. `text` is a file's bytes, and `file` names it in messages.
LevelReading read_level(const Path& path, std::optional<LevelFormat> format = {});
LevelReading read_level_text(std::string_view text, const std::string& file, std::optional<LevelFormat> format = {});

// For those who only want to play: these throw InputError, with every fault, unless the level is playable.
// Play `.level` under the rule set `.settings.rules`, changed by `.settings.overrides`.
LevelReading load_level(const Path& path, std::optional<LevelFormat> format = {});
LevelReading load_level_text(std::string_view text, const std::string& file = "level");

}  // namespace pearlwake

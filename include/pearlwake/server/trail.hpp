// Pip's path up to his last points, by which a game is known again. Keys that moved nothing, and an ending that scored
// nothing, leave it the same. Stored databases depend on its values.
#pragma once

#include <string>

#include "pearlwake/game/world.hpp"

namespace pearlwake::server {

class Trail {
public:
    // After each step.
    void observe(const World& world);

    [[nodiscard]] std::int64_t fingerprint() const { return static_cast<std::int64_t>(scoring_path_); }
    // Two letters of the fingerprint at each scoring, so a game's marks begin with those of any copy that is cut short.
    [[nodiscard]] const std::string& marks() const { return marks_; }

private:
    std::uint64_t path_ = 0;
    std::uint64_t scoring_path_ = 0;
    Score score_ = 0;
    std::string marks_;
};

}  // namespace pearlwake::server

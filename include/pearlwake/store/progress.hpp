// How far the player has come in a pack: the stars and the best score of each level.
#pragma once

#include <memory>
#include <vector>

#include "pearlwake/store/games.hpp"
#include "pearlwake/store/pack.hpp"

namespace pearlwake::store {

struct LevelRecord {
    Stars stars;  // gathered over all games
    Best best;

    [[nodiscard]] bool cleared() const { return stars[0]; }
};

std::shared_ptr<PlayerDatabase> open_progress_database(const Path& file, const Path& spare_folder = {},
                                                       Executor executor = {});

class Progress {
public:
    // `prefix` keeps the records of one pack from another's. The Adventure has none.
    Progress(Pack pack, std::shared_ptr<PlayerDatabase> database, std::string prefix = {});

    [[nodiscard]] const Pack& pack() const { return pack_; }
    [[nodiscard]] bool is_adventure() const { return prefix_.empty(); }
    [[nodiscard]] int level_count() const { return static_cast<int>(pack_.levels.size()); }
    [[nodiscard]] const Chapter& chapter(int level) const { return pack_.levels.at(level); }
    [[nodiscard]] const LevelRecord& record(int level) const { return records_.at(level); }
    // The first level, those that were cleared, and the one after each of them.
    [[nodiscard]] bool is_open(int level) const;
    // The first that is still to be cleared; the last, once all are.
    [[nodiscard]] int next_level() const;
    [[nodiscard]] int star_count() const;
    [[nodiscard]] int most_stars() const;

    // A crew of each size has records of its own.
    void set_players(int players);
    [[nodiscard]] int players() const { return players_; }

    // For what has been earned elsewhere meanwhile.
    void read_again();
    // A game that has ended, won or lost. Nothing already earned is taken away.
    void add_game(int level, const World& world, int speed_percent = 100);

private:
    [[nodiscard]] std::string key_of(const Chapter& level) const;

    Pack pack_;
    std::string prefix_;
    std::vector<LevelRecord> records_;
    std::shared_ptr<PlayerDatabase> database_;
    int players_ = 1;
};

}  // namespace pearlwake::store

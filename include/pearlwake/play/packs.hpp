// Playing and checking a pack.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/play/game.hpp"
#include "pearlwake/store/progress.hpp"
#include "pearlwake/store/saves.hpp"

namespace pearlwake::play {

Path adventure_folder(const store::Folders& folders);

// Progress goes by a pack's name and author, so it outlasts a move or a new edition. Throws InputError.
std::shared_ptr<store::Progress> open_pack(const Path& path, const store::Folders& folders, store::Saves& saves);

// Throws InputError.
Game prepare_pack_game(const store::Pack& pack, const store::Chapter& chapter, const store::Folders& folders,
                       Seats seats = {});

// What a stored game keeps of its pack, and the way back from that.
store::Origin origin_of(const store::Progress& progress, int level);
struct PackPlace {
    Path pack;  // empty for the Adventure
    std::string level;
};
PackPlace pack_place_of(const store::Origin& origin);

struct PackReport {
    store::Pack pack;                                         // empty if its files cannot be listed
    Diagnostics faults;                                       // of the list and the rule sets
    std::vector<std::pair<std::string, LevelReading>> mazes;  // each one's file, in playing order

    [[nodiscard]] Diagnostics all_faults() const;
};
PackReport check_pack(const Path& path, const store::Folders& folders);

}  // namespace pearlwake::play

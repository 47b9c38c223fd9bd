// A database in the player's folder, which must never stop or slow the game. Writes happen on a thread of their own.
// A damaged file is set aside and a new one begun; one that cannot be used is replaced by memory. Nothing throws.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "pearlwake/store/database.hpp"

namespace pearlwake::store {

class PlayerDatabase {
public:
    using Work = std::function<void(Database&)>;

    // Creates the folder. `contents` is for notices ("Scores"). The migrations' text must outlive the database.
    PlayerDatabase(Path file, std::string contents, std::vector<Migration> migrations);
    PlayerDatabase(const PlayerDatabase&) = delete;
    PlayerDatabase& operator=(const PlayerDatabase&) = delete;
    // Finishes the writes.
    ~PlayerDatabase();

    // Returns at once; `work` runs later, in order, in a transaction. It must own what it uses.
    void write(Work work);
    // Runs `work` on this thread, after the writes so far. A failure cuts it short.
    void read(const Work& work);

    // What the player should be told, each once. Cheap enough to ask on every frame.
    std::vector<std::string> take_notices();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace pearlwake::store

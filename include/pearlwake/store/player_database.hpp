// A database in the player's folder, which never stops or slows the game, and forgets nothing. Nothing throws.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "pearlwake/store/backlog.hpp"
#include "pearlwake/store/database_file.hpp"

namespace pearlwake::store {

class PlayerDatabase {
public:
    // Creates the file and its folder, and takes in what earlier runs left waiting.
    PlayerDatabase(Path file, Path spare_folder, Schema schema, Executor executor);
    PlayerDatabase(const PlayerDatabase&) = delete;
    PlayerDatabase& operator=(const PlayerDatabase&) = delete;
    ~PlayerDatabase() { flush(); }

    // Returns at once. The change must own what it uses. See Backlog::add for the key.
    void write(Change change, std::optional<std::int64_t> key = {});

    // `query` sees every write so far, whether or not it has reached the file. If it fails, the answer is empty.
    template <class Query>
    auto read(const Query& query) {
        std::invoke_result_t<const Query&, Database&> answer{};
        look([&](Database& database) { answer = query(database); });
        return answer;
    }

    // As those of Backlog.
    void poll(std::chrono::steady_clock::time_point now);
    [[nodiscard]] const std::string& trouble() const { return backlog_.trouble(); }
    // Waits for one more try. False if no disk would take something.
    bool flush();

    // What the player should be told once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    void look(const std::function<void(Database&)>& query);
    Attempt attempt(Changes changes);

    DatabaseFile file_;
    std::optional<Database> view_;  // kept for one frame
    std::atomic<bool> suspects_damage_ = false;
    std::vector<std::string> notices_;
    Backlog<Change> backlog_;
};

}  // namespace pearlwake::store

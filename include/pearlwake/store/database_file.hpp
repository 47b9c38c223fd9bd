// One of the player's databases as it lies on the disk: its file, and the waiting files that hold rows which could not
// be put into it. Any copy of the program shows those, and takes them in when it can.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pearlwake/store/snapshot.hpp"

namespace pearlwake::store {

// It may be run more than once, and on more than one database.
using Change = std::function<void(Database&)>;
using Changes = std::span<const std::shared_ptr<const Change>>;

// A new name beside a database for rows that are to join it.
Path waiting_name_for(const Path& file);

class DatabaseFile {
public:
    // Waiting files go to `spare_folder`, if there is one, when the file's own folder refuses them.
    DatabaseFile(Path file, Path spare_folder, Schema schema, std::chrono::milliseconds patience);

    struct Result {
        bool are_changes_kept = false;  // in the file, or in a waiting file
        std::string trouble;            // empty once nothing is left to write
        std::string notice;             // to be told once
        std::vector<Path> spent;        // waiting files that are now to be removed
    };
    // Blocks, and never throws. A damaged file is set aside, and its readable rows go to a new one.
    Result write(Changes changes, bool suspects_damage);

    // All that is on the disk, and then `changes`. It may be called while write() runs. Throws DatabaseError.
    [[nodiscard]] Database view(Changes changes, bool suspects_damage) const;

private:
    void commit(Changes changes, Result& result);
    void replace_damaged_file(Result& result);
    void put_aside(Changes changes, Result& result) const;
    void write_waiting_file(std::string_view bytes) const;
    [[nodiscard]] std::vector<Path> waiting_files() const;
    [[nodiscard]] Database copy_of_file(bool suspects_damage) const;
    struct TakenIn {
        std::vector<Path> whole;
        std::vector<Path> damaged;
    };
    TakenIn apply(Database& database, Changes changes) const;

    Path file_;
    Path spare_folder_;
    Schema schema_;
    std::chrono::milliseconds patience_;
    std::optional<Database> writer_;
    bool has_failed_ = false;
};

}  // namespace pearlwake::store

// Reading a database's file without changing it or waiting for it, whether it is locked, read-only, old or damaged.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/store/database.hpp"

namespace pearlwake::store {

struct Schema {
    std::string_view subject;  // for the player: "Scores"
    std::vector<Migration> migrations;
    // Adds to one database what another knows and it does not. Doing it twice adds nothing.
    void (*merge)(Database& into, Database& from) = nullptr;
    std::string_view bulky_table;  // too large to copy for each look
};

// Each of these gives a database in memory, at the schema's version, and may throw DatabaseError.

// The file's own tables. For an older file, a copy.
Database look_at(const Path& file, const Schema& schema);
// The bulky table may be empty. The file's own is then there as `file.NAME`.
Database light_copy_of(const Path& file, const Schema& schema);
Database copy_of(const Path& file, const Schema& schema);
// Every row that can still be read.
Database salvage(const Path& file, const Schema& schema);

// A program has it open, or was killed: the newest rows may be in a second file.
bool has_log(const Path& file);
bool is_damaged(const Path& file);

// Runs `change`, and gives the rows that it added or altered, as the bytes of a database file.
std::string rows_changed_by(Database& copy, const std::function<void()>& change);

}  // namespace pearlwake::store

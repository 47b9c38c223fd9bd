#include "pearlwake/store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace pearlwake::store {
namespace {

void check(int result, sqlite3* connection) {
    if (result == SQLITE_OK) return;
    if (result == SQLITE_BUSY) throw DatabaseError("another program has locked the file", false);
    if (result == SQLITE_FULL) throw DatabaseError("the disk is full", false);
    if (result == SQLITE_IOERR) throw DatabaseError("the disk is full or faulty", false);
    throw DatabaseError(sqlite3_errmsg(connection), result == SQLITE_CORRUPT || result == SQLITE_NOTADB);
}

}  // namespace

bool Rows::next() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(result, sqlite3_db_handle(statement_.get()));
    return result == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

void Rows::bind(int place, std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), place, value), sqlite3_db_handle(statement_.get()));
}

void Rows::bind(int place, std::string_view value) {
    const char* bytes = value.empty() ? "" : value.data();  // a null pointer would bind NULL
    check(sqlite3_bind_text64(statement_.get(), place, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
          sqlite3_db_handle(statement_.get()));
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const Path& file, std::chrono::milliseconds patience) : patience_(patience) {
    sqlite3* connection = nullptr;
    const std::string name = file.empty() ? ":memory:" : to_text(absolute_path(file));
    const int result = sqlite3_open_v2(name.c_str(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI, nullptr);
    connection_.reset(connection);
    check(result, connection);
    if (sqlite3_db_readonly(connection, "main") == 1) throw DatabaseError("the file is read-only", false);
    if (!file.empty()) sqlite3_busy_timeout(connection, static_cast<int>(patience.count()));
    // On macOS only fullfsync empties the drive's cache. Sorting in memory needs no room on the disk.
    run_script("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY");
}

Database::Database(const Path& file, std::span<const Migration> migrations, std::chrono::milliseconds patience)
    : Database(file, patience) {
    migrate(migrations);
}

void Database::run_script(std::string_view sql) {
    check(sqlite3_exec(connection_.get(), std::string(sql).c_str(), nullptr, nullptr, nullptr), connection_.get());
}

std::int64_t Database::last_row_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

bool Database::has_file_moved() const {
    int has_moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved != 0;
}

std::string Database::bytes(const char* name) const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(connection_.get(), name, &size, 0),
                                                                sqlite3_free);
    if (!bytes) throw DatabaseError("out of memory", false);
    return {bytes.get(), bytes.get() + size};
}

sqlite3_stmt* Database::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr),
              connection_.get());
        found = statements_.emplace(sql, statement).first;
    }
    return found->second.get();
}

// When two programs switch a new file at once, SQLite fails one without waiting, to avoid a deadlock.
void Database::use_write_ahead_log() {
    constexpr int pause_ms = 5;
    int result = SQLITE_BUSY;
    for (int waited = 0; result == SQLITE_BUSY && waited <= patience_.count(); waited += pause_ms) {
        if (waited > 0) sqlite3_sleep(pause_ms);
        result = sqlite3_exec(connection_.get(), "PRAGMA main.journal_mode = WAL", nullptr, nullptr, nullptr);
    }
    check(result, connection_.get());
}

void Database::migrate(std::span<const Migration> migrations) {
    const auto version = [&] {
        const auto found = static_cast<std::size_t>(integer("PRAGMA user_version"));
        if (found > migrations.size()) throw DatabaseError("a newer release wrote the file", false);
        return found;
    };
    if (version() == migrations.size()) return;
    use_write_ahead_log();
    transaction([&] {
        // Asked again, since another program may have done the work meanwhile.
        for (std::size_t done = version(); done < migrations.size(); ++done) {
            run_script(fmt::format("{};\nPRAGMA user_version = {}", migrations[done].sql, done + 1));
            if (migrations[done].finish != nullptr) migrations[done].finish(*this);
        }
    });
}

void Database::roll_back() {
    // This fails, harmlessly, when SQLite has already rolled back.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace pearlwake::store

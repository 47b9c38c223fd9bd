// A thin owner of an SQLite connection. A commit is on disk when it returns. One thread uses it at a time.
// SQLiteCpp would serve worse: it keeps no prepared statements, so most of this would stay as a layer over it, and
// Debian ships it only as a static library that pkg-config does not know.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pearlwake/base/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace pearlwake::store {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(const std::string& message, bool is_damage) : std::runtime_error(message), is_damage_(is_damage) {}
    // The file is corrupt, or no database at all.
    [[nodiscard]] bool is_damage() const { return is_damage_; }

private:
    bool is_damage_;
};

// for (Rows rows = database.query("SELECT a, b FROM t WHERE c = ?", c); rows.next();) use(rows.integer(0));
class Rows {
public:
    bool next();
    [[nodiscard]] std::int64_t integer(int column) const;  // 0 for NULL
    [[nodiscard]] int small_integer(int column) const { return static_cast<int>(integer(column)); }
    [[nodiscard]] std::string text(int column) const;

private:
    friend class Database;
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };
    explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}
    void bind(int place, std::int64_t value);
    void bind(int place, std::string_view value);

    std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

class Database;

// What leads from one version of a database to the next: SQL, then whatever SQL cannot say. It never changes once
// it is released.
struct Migration {
    std::string_view sql;
    void (*finish)(Database&) = nullptr;
};

// Every failure is a DatabaseError. Others may have the file open too: a writer waits its turn, within its patience.
class Database {
public:
    static constexpr std::chrono::milliseconds usual_patience{10'000};

    // Creates the file if need be, but not its folder. An empty path gives a database in memory.
    Database(const Path& file, std::span<const Migration> migrations,
             std::chrono::milliseconds patience = usual_patience);

    // At whatever version it has.
    explicit Database(const Path& file, std::chrono::milliseconds patience = usual_patience);

    // `migrations[n]` leads from version n to n + 1. A file of a later version is refused, untouched.
    void migrate(std::span<const Migration> migrations);

    // Values are integers or text. Statements are prepared once, so finish with one's Rows before running it again.
    template <class... Values>
    [[nodiscard]] Rows query(std::string_view sql, const Values&... values) {
        Rows rows(prepared(sql));
        [[maybe_unused]] int place = 0;
        (rows.bind(++place, values), ...);
        return rows;
    }
    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        for (Rows rows = query(sql, values...); rows.next();) {
        }
    }
    // Several statements.
    void run_script(std::string_view sql);

    // The first column of the first row, or 0.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(std::string_view sql, const Values&... values) {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }

    // All of `work` is committed, or, if it throws, none.
    template <class Work>
    void transaction(const Work& work) {
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

    [[nodiscard]] std::int64_t last_row_id() const;
    // It was renamed or removed since it was opened.
    [[nodiscard]] bool has_file_moved() const;
    // A file's worth: of "main", or of an attached database.
    [[nodiscard]] std::string bytes(const char* name) const;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    sqlite3_stmt* prepared(std::string_view sql);
    void use_write_ahead_log();
    void roll_back();

    std::chrono::milliseconds patience_;
    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

}  // namespace pearlwake::store

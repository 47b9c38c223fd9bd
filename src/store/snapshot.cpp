#include "pearlwake/store/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace pearlwake::store {
namespace {

// With no log beside it, nobody has the file open, and it is read as it lies: that needs no room on the disk, and
// leaves no read-only log behind. The same gets past a lock that shuts readers out.
Database attached(const Path& file) {
    Database database({});
    // Or SQLite refuses the whole of a file that was cut short.
    database.run("PRAGMA writable_schema = ON");
    const auto attach = [&](std::string_view way) {
        database.run("ATTACH ? AS file", fmt::format("{}?{}", file_url(file), way));
    };
    if (has_log(file)) {
        try {
            attach("mode=ro");
            return database;
        } catch (const DatabaseError& error) {
            if (error.is_damage()) throw;
        }
    }
    attach("mode=ro&immutable=1");
    return database;
}

std::size_t version_of_file(Database& database, const Schema& schema) {
    const auto version = static_cast<std::size_t>(database.integer("PRAGMA file.user_version"));
    if (version > schema.migrations.size()) throw DatabaseError("a newer release wrote the file", false);
    return version;
}

std::vector<std::string> own_tables(Database& database) {
    std::vector<std::string> tables;
    for (Rows rows = database.query("SELECT name FROM main.sqlite_master WHERE type = 'table'"); rows.next();) {
        tables.push_back(rows.text(0));
    }
    return tables;
}

// The tables are made as the file has them, filled, and then brought up to date.
template <class Fill>
Database filled(Database database, const Schema& schema, const Fill& fill) {
    database.migrate(std::span(schema.migrations).first(version_of_file(database, schema)));
    fill(database, own_tables(database));
    database.migrate(schema.migrations);
    return database;
}

Database copied(Database source, const Schema& schema, std::string_view left_out) {
    return filled(std::move(source), schema, [&](Database& database, const std::vector<std::string>& tables) {
        database.transaction([&] {
            for (const std::string& table : tables) {
                if (table != left_out) database.run(fmt::format("INSERT INTO main.{0} SELECT * FROM file.{0}", table));
            }
        });
    });
}

template <class Work>
bool meets_damage(const Work& work) {
    try {
        work();
    } catch (const DatabaseError& error) {
        if (error.is_damage()) return true;
        throw;
    }
    return false;
}

// From each end as far as the damage, and then what lies between, a row at a time.
void salvage_table(Database& database, const std::string& table) {
    if (database.integer("SELECT count(*) FROM pragma_table_list WHERE schema = 'file' AND name = ?", table) == 0)
        return;
    const std::string select = fmt::format("SELECT * FROM file.{} NOT INDEXED", table);
    const std::string insert = fmt::format("INSERT OR IGNORE INTO main.{} {}", table, select);
    for (const char* order : {"ASC", "DESC"}) {
        std::int64_t readable = 0;
        const bool is_cut_short = meets_damage([&] {
            for (Rows rows = database.query(fmt::format("{} ORDER BY 1 {}", select, order)); rows.next();) ++readable;
        });
        meets_damage([&] { database.run(fmt::format("{} ORDER BY 1 {} LIMIT ?", insert, order), readable); });
        if (!is_cut_short) return;
    }
    if (database.integer("SELECT wr FROM pragma_table_list WHERE schema = 'main' AND name = ?", table) == 1) return;
    constexpr std::int64_t most_rows_on_a_page = 50;
    const std::int64_t last_row = most_rows_on_a_page * database.integer("PRAGMA file.page_count");
    const std::string insert_one = insert + " WHERE rowid = ?";
    for (std::int64_t row = 1; row <= last_row; ++row) meets_damage([&] { database.run(insert_one, row); });
}

}  // namespace

Database look_at(const Path& file, const Schema& schema) {
    Database database = attached(file);
    if (version_of_file(database, schema) == schema.migrations.size()) return database;
    return copied(std::move(database), schema, {});
}

Database light_copy_of(const Path& file, const Schema& schema) {
    Database database = attached(file);
    const bool is_current = version_of_file(database, schema) == schema.migrations.size();
    return copied(std::move(database), schema, is_current ? schema.bulky_table : "");
}

Database copy_of(const Path& file, const Schema& schema) {
    return copied(attached(file), schema, {});
}

Database salvage(const Path& file, const Schema& schema) {
    try {
        return filled(attached(file), schema, [](Database& database, const std::vector<std::string>& tables) {
            for (const std::string& table : tables) salvage_table(database, table);
        });
    } catch (const DatabaseError& error) {
        if (!error.is_damage()) throw;
    }
    return {{}, schema.migrations};
}

bool has_log(const Path& file) {
    const std::string real = to_text(resolved_path(file));
    return is_there(to_path(real + "-wal")) || is_there(to_path(real + "-journal"));
}

bool is_damaged(const Path& file) {
    bool is_sound = false;
    meets_damage([&] {
        Database database = attached(file);
        database.run("PRAGMA writable_schema = RESET");
        Rows verdict = database.query("PRAGMA file.integrity_check(1)");
        is_sound = verdict.next() && verdict.text(0) == "ok";
    });
    return !is_sound;
}

std::string rows_changed_by(Database& copy, const std::function<void()>& change) {
    const std::vector<std::string> tables = own_tables(copy);
    for (const std::string& table : tables) {
        copy.run(fmt::format("CREATE TEMP TABLE earlier_{0} AS SELECT * FROM main.{0}", table));
    }
    change();
    copy.run("ATTACH ':memory:' AS changed");
    copy.run(fmt::format("PRAGMA changed.user_version = {}", copy.integer("PRAGMA main.user_version")));
    for (const std::string& table : tables) {
        copy.run(
            fmt::format("CREATE TABLE changed.{0} AS SELECT * FROM main.{0} EXCEPT SELECT * FROM earlier_{0}", table));
    }
    return copy.bytes("changed");
}

}  // namespace pearlwake::store

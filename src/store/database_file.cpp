#include "pearlwake/store/database_file.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/store/backlog.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/spare_folder.hpp"

namespace pearlwake::store {
namespace {

constexpr std::string_view waiting_mark = ".waiting-";

// With its log, which may hold the newest games.
Path set_aside(const Path& file, const Path& database) {
    Path aside;
    for (int number = 1; aside.empty() || is_there(aside); ++number) {
        aside = file.parent_path() / database.filename() += fmt::format(".damaged-{}", number);
    }
    for (const char* part : {"-wal", "-shm", "-journal"}) {
        std::error_code absent;
        std::filesystem::rename(Path(file) += part, Path(aside) += part, absent);
    }
    std::filesystem::rename(file, aside);
    return aside;
}

}  // namespace

Path waiting_name_for(const Path& file) {
    std::random_device device;
    return Path(file) += fmt::format("{}{:08x}{:08x}", waiting_mark, device(), device());
}

DatabaseFile::DatabaseFile(Path file, Path spare_folder, Schema schema, std::chrono::milliseconds patience)
    : file_(std::move(file)), spare_folder_(std::move(spare_folder)), schema_(std::move(schema)), patience_(patience) {}

DatabaseFile::Result DatabaseFile::write(Changes changes, bool suspects_damage) {
    Result result;
    try {
        try {
            if (suspects_damage && is_there(file_) && is_damaged(file_)) replace_damaged_file(result);
            commit(changes, result);
        } catch (const DatabaseError& error) {
            if (!error.is_damage()) throw;
            replace_damaged_file(result);
            commit(changes, result);
        }
    } catch (const std::runtime_error& error) {
        if (!changes.empty()) put_aside(changes, result);
        if (!changes.empty() || !waiting_files().empty()) result.trouble = trouble_text(schema_.subject, error);
        if (!std::exchange(has_failed_, true) && result.trouble.empty()) {
            result.notice = fmt::format("{} cannot be saved in {}: {}", schema_.subject,
                                        file_.empty() ? "a file" : to_text(file_), cause_of(error));
        }
    }
    return result;
}

void DatabaseFile::commit(Changes changes, Result& result) {
    // Another copy of the program has set it aside, or the player has removed it.
    if (writer_ && writer_->has_file_moved()) writer_.reset();
    if (!writer_) {
        make_folder(file_.parent_path());
        writer_.emplace(file_, schema_.migrations, patience_);
    }
    if (changes.empty() && waiting_files().empty()) return;
    TakenIn taken;
    writer_->transaction([&] { taken = apply(*writer_, changes); });
    result.are_changes_kept = true;
    result.spent = std::move(taken.whole);
    for (const Path& file : taken.damaged) set_aside(file, file_);
}

// In this order, a kill or a full disk at any point loses nothing.
void DatabaseFile::replace_damaged_file(Result& result) {
    write_waiting_file(salvage(file_, schema_).bytes("main"));
    writer_.reset();
    result.notice = fmt::format("{}: the file was damaged. What could be read is kept, and it is set aside as {}",
                                schema_.subject, to_text(set_aside(resolved_path(file_), file_)));
}

// The new waiting file takes the place of the earlier ones.
void DatabaseFile::put_aside(Changes changes, Result& result) const {
    try {
        Database copy = [&] {
            try {
                return copy_of_file(false);
            } catch (const DatabaseError&) {
                return copy_of_file(true);
            }
        }();
        TakenIn taken;
        write_waiting_file(rows_changed_by(copy, [&] { taken = apply(copy, changes); }));
        result.are_changes_kept = true;
        result.spent = std::move(taken.whole);
    } catch (const std::runtime_error&) {
        return;  // they stay in memory
    }
}

void DatabaseFile::write_waiting_file(std::string_view bytes) const {
    try {
        make_folder(file_.parent_path());
        write_atomically(waiting_name_for(file_), bytes);
    } catch (const InputError&) {
        if (!make_spare_folder(spare_folder_)) throw;
        write_atomically(waiting_name_for(spare_folder_ / file_.filename()), bytes);
    }
}

std::vector<Path> DatabaseFile::waiting_files() const {
    const std::string start = to_text(file_.filename()) + std::string(waiting_mark);
    std::vector<Path> files = entries_of(file_.parent_path());
    if (is_private_folder(spare_folder_)) {
        for (Path& file : entries_of(spare_folder_)) files.push_back(std::move(file));
    }
    std::erase_if(files, [&](const Path& file) { return !to_text(file.filename()).starts_with(start); });
    return files;
}

DatabaseFile::TakenIn DatabaseFile::apply(Database& database, Changes changes) const {
    TakenIn taken;
    for (const Path& file : waiting_files()) {
        std::optional<Database> rows;
        try {
            rows.emplace(copy_of(file, schema_));
            taken.whole.push_back(file);
        } catch (const DatabaseError& error) {
            if (!error.is_damage()) continue;  // another copy has taken it in, or a newer release will
            rows.emplace(salvage(file, schema_));
            taken.damaged.push_back(file);
        }
        schema_.merge(database, *rows);
    }
    for (const auto& change : changes) (*change)(database);
    return taken;
}

// Empty, if the file cannot be read at all.
Database DatabaseFile::copy_of_file(bool suspects_damage) const {
    try {
        if (is_there(file_)) return suspects_damage ? salvage(file_, schema_) : light_copy_of(file_, schema_);
    } catch (const DatabaseError& error) {
        if (error.is_damage()) throw;
    }
    return {{}, schema_.migrations};
}

Database DatabaseFile::view(Changes changes, bool suspects_damage) const {
    if (changes.empty() && !suspects_damage && is_there(file_) && waiting_files().empty()) {
        return look_at(file_, schema_);
    }
    Database copy = copy_of_file(suspects_damage);
    apply(copy, changes);
    return copy;
}

}  // namespace pearlwake::store

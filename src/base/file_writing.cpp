// Replacing a file in one step, and clearing what a killed program left of that.
#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "open_file.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"

namespace pearlwake {
namespace {

constexpr std::string_view temporary_start = ".pearlwake-";
constexpr std::string_view temporary_end = ".tmp";

#ifdef _WIN32
bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}
void flush_folder(const Path& /*folder*/) {}
// An open file can be neither removed nor renamed here.
bool claim(std::FILE* /*file*/) {
    return true;
}
void allow_renaming(File& file) {
    file.reset();
}
#else
bool flush_to_disk(std::FILE* file) {
    if (std::fflush(file) != 0) return false;
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the bytes in the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    // A device or a pipe has no disk behind it, and says so with EINVAL.
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}
// So that a rename outlasts a power cut.
void flush_folder(const Path& folder) {
    if (const File opened = open_file(folder, false)) fsync(fileno(opened.get()));
}
// The claim ends when the file is closed, or its holder dies.
bool claim(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}
void allow_renaming(File& /*file*/) {}
#endif

std::error_code write_whole(const File& file, std::string_view bytes) {
    const bool written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

bool is_abandoned(const Path& temporary) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(temporary, error)) return false;
    const auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(temporary, error);
    if (!error && age > std::chrono::minutes(10)) return true;
    // One that is still empty may be about to be claimed.
    const File file = open_file(temporary, false);
    return file && std::fgetc(file.get()) != EOF && claim(file.get());
}

std::error_code write_beside_and_rename(const Path& path, std::string_view bytes) {
    const Path target = resolved_path(path);
    clear_temporary_files(target.parent_path());
    const Path temporary =
        target.parent_path() / fmt::format("{}{:08x}{}", temporary_start, std::random_device{}(), temporary_end);
    File file = open_file(temporary, true);
    if (file) claim(file.get());
    std::error_code error = write_whole(file, bytes);
    allow_renaming(file);
    std::error_code ignored;
    if (const auto old = std::filesystem::status(target, ignored); std::filesystem::exists(old)) {
        std::filesystem::permissions(temporary, old.permissions(), ignored);
    }
    if (!error) std::filesystem::rename(temporary, target, error);
    if (error) std::filesystem::remove(temporary, ignored);
    if (!error) flush_folder(target.parent_path());
    return error;
}

}  // namespace

void write_atomically(const Path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming over a device, such as /dev/stdout, would replace it.
    error = std::filesystem::is_other(path, error) ? write_whole(open_file(path, true), bytes)
                                                   : write_beside_and_rename(path, bytes);
    if (error) throw InputError(to_text(path), "cannot write it: " + error.message());
}

void clear_temporary_files(const Path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = to_text(entry->path().filename());
        std::error_code ignored;
        if (name.starts_with(temporary_start) && name.ends_with(temporary_end) && is_abandoned(entry->path())) {
            std::filesystem::remove(entry->path(), ignored);
        }
    }
}

}  // namespace pearlwake

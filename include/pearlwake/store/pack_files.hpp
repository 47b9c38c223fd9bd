// The files of a pack, in a folder or a zip. Nothing outside it can be named, and nothing is unpacked to disk.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/files.hpp"

namespace pearlwake::store {

inline constexpr std::size_t max_pack_entries = 2000;
inline constexpr std::size_t max_pack_bytes = std::size_t{64} << 20;

// With '/' between its parts, and without "." and "..". Nothing if it is absolute or climbs out.
std::optional<std::string> name_within_pack(std::string_view written);

class ZipReader;

class PackFiles {
public:
    // Reads only the list of files. Throws InputError.
    explicit PackFiles(Path location);

    [[nodiscard]] const Path& location() const { return location_; }
    [[nodiscard]] bool is_zip() const { return is_zip_; }
    // In natural order, without hidden files, and without the folder that holds all the rest, if one does.
    [[nodiscard]] std::vector<std::string> names() const;
    // The file's own name. Systems differ in case and in how they store accents, so a near match serves too.
    [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
    // For messages. In a folder, it is also where the file is.
    [[nodiscard]] Path path_of(std::string_view name) const;
    // Throws InputError, also for a link.
    [[nodiscard]] std::string read(std::string_view name, std::size_t max_bytes = max_text_file_bytes) const;
    // For reading many files at one go, on one thread: opening a zip takes as long as its whole list.
    // Throws InputError.
    [[nodiscard]] PackFiles held_open() const;

private:
    struct Entry {
        std::string name;
        std::string key;     // its natural_key
        std::string stored;  // as the zip or the folder has it
        bool is_link = false;
    };

    void list_folder();
    void list_zip();
    void add(const std::string& stored, bool is_link);
    void check_limits(std::size_t entries, std::uintmax_t bytes) const;
    void enter_top_folder();

    Path location_;
    bool is_zip_ = false;
    std::shared_ptr<const ZipReader> open_zip_;
    std::string top_;  // empty, or ends in '/'
    std::vector<Entry> entries_;
};

}  // namespace pearlwake::store

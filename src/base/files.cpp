#include "pearlwake/base/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "open_file.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {

Path to_path(std::string_view text) {
    return {std::u8string(text.begin(), text.end())};
}

std::string to_text(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_bytes(const Path& path, std::size_t max_bytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw InputError(to_text(path), "this is a folder, not a file");
    const File file = open_file(path, false);
    if (!file) throw InputError(to_text(path), "cannot open it: " + last_error().message());

    // Reading in pieces also bounds a pipe or a device, whose size is unknown.
    constexpr std::size_t piece = 16384;
    std::string bytes;
    while (std::feof(file.get()) == 0) {
        const std::size_t had = bytes.size();
        bytes.resize(had + piece);
        bytes.resize(had + std::fread(&bytes[had], 1, piece, file.get()));
        if (std::ferror(file.get()) != 0) throw InputError(to_text(path), "cannot read it: " + last_error().message());
        if (bytes.size() > max_bytes) {
            throw InputError(to_text(path), fmt::format("the file is over the limit of {} MiB", max_bytes >> 20U));
        }
    }
    return bytes;
}

std::string decode_text(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\0') throw InputError(file, std::string(not_utf8_message));
        if (!bytes.substr(at).starts_with("\r\n")) text += bytes[at] == '\r' ? '\n' : bytes[at];
    }
    return text;
}

std::string read_text(const Path& path, std::size_t max_bytes) {
    return decode_text(read_bytes(path, max_bytes), to_text(path));
}

bool is_there(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::vector<Path> entries_of(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!to_text(entry->path().filename()).starts_with('.')) entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

}  // namespace pearlwake

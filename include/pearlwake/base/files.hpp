// The one door to files. Every failure is an InputError that names the file and the cause.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/limits.hpp"

namespace pearlwake {

using Path = std::filesystem::path;

// Our strings are UTF-8 on every system.
Path to_path(std::string_view text);
std::string to_text(const Path& path);

// Use these, not std::filesystem's, which under MinGW spoil \\server\share. An empty path stays empty.
Path absolute_path(const Path& path);
// Also without links and dots, as far as it exists.
Path resolved_path(const Path& path);
std::string file_url(const Path& path);
// With its dot, in lower case.
std::string ending_of(const Path& file);
// `wanted`, or else NAME-2, NAME-3 and so on: the first that is not there, or that `will_do` accepts as it is.
Path unused_path(const Path& wanted, const std::function<bool(const Path&)>& will_do = {});

// A larger file is refused before it is read.
std::string read_bytes(const Path& path, std::size_t max_bytes);

// Drops a byte-order mark and makes every line end a '\n'. Refuses UTF-16 and what is not text. Other bytes that are
// not UTF-8 stay: they do no harm in a comment, and only the format's reader knows where its comments are.
std::string decode_text(std::string_view bytes, const std::string& file);
std::string read_text(const Path& path, std::size_t max_bytes = max_text_file_bytes);

// The file holds its old contents or all of the new, even after a power cut. A link is followed, not replaced.
void write_atomically(const Path& path, std::string_view bytes);
// Those that a killed write_atomically left. Each write does this for its own folder.
void clear_temporary_files(const Path& folder);

// False too where it cannot be found out.
bool is_there(const Path& path);
// Sorted, without hidden files. A folder that cannot be read is empty.
std::vector<Path> entries_of(const Path& folder);

}  // namespace pearlwake

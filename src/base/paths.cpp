#include <fmt/format.h>

#include <cctype>

#include "pearlwake/base/files.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

// MinGW takes \\server\share for a folder of the current drive.
bool is_network_path(const Path& path) {
    const std::string text = to_text(path);
    return Path::preferred_separator != '/' && text.find_first_not_of("/\\") == 2;
}

}  // namespace

Path absolute_path(const Path& path) {
    if (path.empty() || is_network_path(path)) return path;
    std::error_code error;
    const Path whole = std::filesystem::absolute(path, error);
    return error ? path : whole;
}

Path resolved_path(const Path& path) {
    if (path.empty() || is_network_path(path)) return path;
    std::error_code error;
    const Path resolved = std::filesystem::weakly_canonical(absolute_path(path), error);
    return error ? absolute_path(path) : resolved;
}

std::string ending_of(const Path& file) {
    return lower_case(to_text(file.extension()));
}

Path unused_path(const Path& wanted, const std::function<bool(const Path&)>& will_do) {
    Path path = wanted;
    for (int number = 2; is_there(path) && !(will_do && will_do(path)); ++number) {
        path.replace_filename(
            to_path(fmt::format("{}-{}{}", to_text(wanted.stem()), number, to_text(wanted.extension()))));
    }
    return path;
}

std::string file_url(const Path& path) {
    std::string url;
    for (const unsigned char byte : to_text(absolute_path(path))) {
        const bool is_plain = byte < 0x80 && (std::isalnum(byte) != 0 || byte == '/' || byte == ':' || byte == '.');
        if (byte == Path::preferred_separator) {
            url += '/';
        } else {
            url += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
        }
    }
    return (url.starts_with('/') ? "file://" : "file:///") + url;
}

}  // namespace pearlwake

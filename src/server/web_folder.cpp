#include "pearlwake/server/web_folder.hpp"

#include <fmt/format.h>
#include <microhttpd.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake::server {
namespace {

constexpr const char* game_policy =
    "default-src 'self' blob: data:; script-src 'self' blob: 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; frame-ancestors 'self'";

const char* content_type_of(std::string_view name) {
    constexpr auto types = std::to_array<std::pair<std::string_view, const char*>>({
        {".html", html_type},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", text_type},
        {".json", "application/json"},
        {".wasm", "application/wasm"},
        {".ogg", "audio/ogg"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".ttf", "font/ttf"},
    });
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) return type;
    }
    return "application/octet-stream";
}

std::string percent_decoded(std::string text) {
    text.resize(MHD_http_unescape(text.data()));
    return text;
}

// No part is empty or begins with a dot, which also keeps hidden files hidden.
bool is_plain_name(const std::string& name) {
    const std::string path = "/" + name;
    return path.find("/.") == std::string::npos && path.find("//") == std::string::npos &&
           path.find('\\') == std::string::npos && path.find('\0') == std::string::npos;
}

// From a list such as "br, gzip;q=0.5", in which a weight of 0 is a refusal.
bool accepts_gzip(std::string_view encodings) {
    constexpr std::string_view weighted = ",gzip;q=";
    std::string list = "," + lower_case(encodings) + ",";
    std::erase(list, ' ');
    const std::size_t found = list.find(weighted);
    if (found == std::string::npos) return list.find(",gzip,") != std::string::npos;
    return list[list.find_first_not_of("0.", found + weighted.size())] != ',';
}

}  // namespace

WebFolder::WebFolder(const Path& folder) : folder_(resolved_path(absolute_path(folder))) {
    if (find("index.html")) return;
    throw InputError(to_text(folder), fmt::format("{}; --web takes the folder that `make web` writes, build/web",
                                                  is_there(folder) ? "there is no index.html to read in this"
                                                                   : "there is no such folder"));
}

std::optional<Path> WebFolder::find(const std::string& name) const {
    std::error_code failure;
    Path file = std::filesystem::canonical(folder_ / to_path(name), failure);
    if (failure || std::ranges::mismatch(folder_, file).in1 != folder_.end()) return {};
    if (!std::filesystem::is_regular_file(file, failure) || access(file.c_str(), R_OK) != 0) return {};
    return file;
}

Response WebFolder::answer(std::string_view name, const Request& request) const {
    const std::string wanted = name.empty() ? "index.html" : percent_decoded(std::string(name));
    // The static build ships an empty one. This is how the game learns of its board, under any proxy's path.
    if (wanted == "site.json") return {.body = R"({"board":"../"})", .headers = {{"Cache-Control", "no-cache"}}};
    const std::optional<Path> plain = is_plain_name(wanted) ? find(wanted) : std::nullopt;
    if (!plain) throw Refusal(Status::not_found, "the game has no such file");
    const std::optional<Path> packed = accepts_gzip(request.accept_encoding) ? find(wanted + ".gz") : std::nullopt;

    // Asked about at each load, so that a new build never runs with parts of the last.
    Response response{.content_type = content_type_of(wanted),
                      .headers = {{"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}},
                      .policy = game_policy,
                      .file = packed.value_or(*plain)};
    if (packed) response.headers.emplace_back("Content-Encoding", "gzip");
    const auto written = static_cast<std::uint64_t>(last_write_time(response.file).time_since_epoch().count());
    const std::string version = fmt::format("{:x}-{:x}{}", written, file_size(response.file), packed ? "-gzip" : "");
    return tagged(std::move(response), version, request);
}

}  // namespace pearlwake::server

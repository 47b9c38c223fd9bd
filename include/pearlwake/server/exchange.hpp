// A request and its answer, apart from how they travel.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pearlwake/base/files.hpp"

namespace pearlwake::server {

enum class Status : std::uint16_t {
    ok = 200,
    created = 201,
    moved = 301,
    not_modified = 304,
    bad_request = 400,
    not_found = 404,
    wrong_method = 405,
    too_slow = 408,
    too_large = 413,
    long_target = 414,
    refused_game = 422,
    too_many = 429,
    long_headers = 431,
    unavailable = 503,
};

inline constexpr const char* html_type = "text/html; charset=utf-8";
inline constexpr const char* text_type = "text/plain; charset=utf-8";
inline constexpr const char* page_policy =
    "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self' data:; frame-src 'self'; "
    "form-action 'self'; base-uri 'none'";

struct Request {
    std::string_view method;
    std::string_view path;  // still percent-encoded
    std::string_view page;  // the query's ?page=
    std::string_view body;
    std::string_view name;   // the query's ?name=
    std::string_view query;  // all of it as it came, with its '?'
    std::string address;     // of the site, as this client reaches it; empty if that is not known
    std::string_view if_none_match;
    std::string_view accept_encoding;
};

struct Response {
    Status status = Status::ok;
    std::string body;
    const char* content_type = "application/json";
    std::vector<std::pair<const char*, std::string>> headers;
    std::string note;                  // for the log
    const char* policy = page_policy;  // Content-Security-Policy
    Path file;                         // if not empty, it is sent in place of the body
};

Response error_response(Status status, const std::string& reason);
// With an ETag, and as a 304 if the client has that version.
Response tagged(Response response, std::string_view version, const Request& request);

class Refusal : public std::runtime_error {
public:
    Refusal(Status status, const std::string& reason) : std::runtime_error(reason), status_(status) {}
    [[nodiscard]] Status status() const { return status_; }

private:
    Status status_;
};

}  // namespace pearlwake::server

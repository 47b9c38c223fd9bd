// A request and its answer, apart from how they travel.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pearlwake::server {

enum class Status : std::uint16_t {
    ok = 200,
    created = 201,
    bad_request = 400,
    not_found = 404,
    wrong_method = 405,
    too_slow = 408,
    too_large = 413,
    refused_game = 422,
    too_many = 429,
    unavailable = 503,
};

struct Request {
    std::string_view method;
    std::string_view path;
    std::string_view page;  // the query's ?page=
    std::string_view body;
};

struct Response {
    Status status = Status::ok;
    std::string body;
    const char* content_type = "application/json";
    std::vector<std::pair<const char*, std::string>> headers;
    std::string note;  // for the log
};

Response error_response(Status status, const std::string& reason);

class Refusal : public std::runtime_error {
public:
    Refusal(Status status, const std::string& reason) : std::runtime_error(reason), status_(status) {}
    [[nodiscard]] Response response() const { return error_response(status_, what()); }

private:
    Status status_;
};

}  // namespace pearlwake::server

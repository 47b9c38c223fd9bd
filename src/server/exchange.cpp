#include "pearlwake/server/exchange.hpp"

#include <fmt/format.h>

#include "pearlwake/daily/messages.hpp"

namespace pearlwake::server {

Response error_response(Status status, const std::string& reason) {
    return {.status = status, .body = daily::write_error(reason), .note = reason};
}

// The library leaves out a 304's body, and still states its length, as HTTP asks.
Response tagged(Response response, std::string_view version, const Request& request) {
    std::string tag = fmt::format(R"("{}")", version);
    if (request.if_none_match.find(tag) != std::string_view::npos) response.status = Status::not_modified;
    response.headers.emplace_back("ETag", std::move(tag));
    return response;
}

}  // namespace pearlwake::server

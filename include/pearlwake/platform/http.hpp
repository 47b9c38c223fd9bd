// One HTTP or HTTPS request, with certificates checked and limits of time and size. It blocks, so call it from a
// thread of its own. Nothing of libcurl is loaded or started before the first request.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace pearlwake::platform {

struct HttpRequest {
    std::string url;
    std::string json;  // with a body, the request is a POST
    std::size_t max_answer_bytes = 0;
    std::chrono::milliseconds time_limit{};
};

struct HttpAnswer {
    int status = 0;
    std::string body;
};

// No whole answer came.
class HttpError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Follows no redirect, so only the host in `url` is ever asked: through the environment's proxy, unless it is this
// machine. Gives up within a frame of `cancelled`.
HttpAnswer fetch(const HttpRequest& request, const std::atomic<bool>& cancelled);

}  // namespace pearlwake::platform

// One HTTP or HTTPS request, with certificates checked and limits of time and size. The desktop and the browser each
// define it. Nothing of libcurl is loaded or started before the first request.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>

#include "pearlwake/base/executor.hpp"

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
// machine. Destroying it gives the request up within a frame.
class HttpCall {
public:
    HttpCall(const HttpRequest& request, Executor executor);
    HttpCall(HttpCall&&) noexcept;
    HttpCall& operator=(HttpCall&&) = delete;
    ~HttpCall();

    [[nodiscard]] bool is_done() const;
    // Once, when it is done. Throws HttpError.
    HttpAnswer take();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::platform

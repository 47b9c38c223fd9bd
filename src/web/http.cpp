#include "pearlwake/platform/http.hpp"

#include <utility>

#include "pearlwake/web/page.hpp"

namespace pearlwake::platform {

struct HttpCall::Parts {
    explicit Parts(const HttpRequest& request)
        : number(page_request(request.url.c_str(), request.json.c_str(), request.max_answer_bytes,
                              static_cast<int>(request.time_limit.count()))) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { page_end_request(number); }

    int number;
};

HttpCall::HttpCall(const HttpRequest& request, Executor /*executor*/) : parts_(std::make_unique<Parts>(request)) {}
HttpCall::HttpCall(HttpCall&&) noexcept = default;
HttpCall::~HttpCall() = default;

bool HttpCall::is_done() const {
    return page_answer_status(parts_->number) >= 0;
}

HttpAnswer HttpCall::take() {
    HttpAnswer answer{page_answer_status(parts_->number), std::string(page_answer_size(parts_->number), '\0')};
    page_copy_answer(parts_->number, answer.body.data());
    if (answer.status == 0) throw HttpError(answer.body);
    return answer;
}

}  // namespace pearlwake::platform

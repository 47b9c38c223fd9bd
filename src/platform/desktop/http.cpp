#include "pearlwake/platform/http.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <memory>
#include <utility>

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/late_library.hpp"
#include "pearlwake/platform/this_machine.hpp"

namespace pearlwake::platform {
namespace {

const LateLibrary& libcurl() {
    static const LateLibrary library({"libcurl.so.4"});
    return library;
}
#define PEARLWAKE_CURL(name) PEARLWAKE_LATE(libcurl(), curl_##name)

struct Download {
    std::string body;
    std::size_t max_bytes = 0;
};

std::size_t receive(const char* bytes, std::size_t /*always_one*/, std::size_t count, void* target) {
    auto& download = *static_cast<Download*>(target);
    if (download.body.size() + count > download.max_bytes) return 0;
    download.body.append(bytes, count);
    return count;
}

// Empty if the URL is faulty.
std::string host_in(const std::string& url) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parts(PEARLWAKE_CURL(url)(), PEARLWAKE_CURL(url_cleanup));
    char* found = nullptr;
    PEARLWAKE_CURL(url_set)(parts.get(), CURLUPART_URL, url.c_str(), CURLU_GUESS_SCHEME);
    PEARLWAKE_CURL(url_get)(parts.get(), CURLUPART_HOST, &found, 0);
    const std::unique_ptr<char, void (*)(void*)> host(found, PEARLWAKE_CURL(free));
    return host ? host.get() : "";
}

// curl_easy_perform would look at `cancelled` only once a second.
CURLcode perform(CURL* transfer, const Cancelled& cancelled) {
    constexpr int poll_milliseconds = 8;
    const std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> loop(PEARLWAKE_CURL(multi_init)(),
                                                             PEARLWAKE_CURL(multi_cleanup));
    PEARLWAKE_CURL(multi_add_handle)(loop.get(), transfer);
    int running = 0;
    while (!cancelled && PEARLWAKE_CURL(multi_perform)(loop.get(), &running) == CURLM_OK && running > 0) {
        PEARLWAKE_CURL(multi_poll)(loop.get(), nullptr, 0, poll_milliseconds, nullptr);
    }
    const CURLMsg* done = PEARLWAKE_CURL(multi_info_read)(loop.get(), &running);
    const CURLcode result = done != nullptr ? done->data.result : CURLE_ABORTED_BY_CALLBACK;
    PEARLWAKE_CURL(multi_remove_handle)(loop.get(), transfer);
    return result;
}

CURLcode start_curl() {
    try {
        return PEARLWAKE_CURL(global_init)(CURL_GLOBAL_DEFAULT);
    } catch (const InputError&) {
        throw HttpError("libcurl is not installed");
    }
}

HttpAnswer fetch(const HttpRequest& request, const Cancelled& cancelled) {
    static const CURLcode started = start_curl();
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
        PEARLWAKE_CURL(slist_append)(nullptr, "Content-Type: application/json"), PEARLWAKE_CURL(slist_free_all));
    const std::unique_ptr<CURL, void (*)(CURL*)> transfer(PEARLWAKE_CURL(easy_init)(), PEARLWAKE_CURL(easy_cleanup));
    if (started != CURLE_OK || !transfer) throw HttpError("libcurl could not start");

    const auto set = [&](CURLoption option, auto value) { PEARLWAKE_CURL(easy_setopt)(transfer.get(), option, value); };
    Download download{.max_bytes = request.max_answer_bytes};
    set(CURLOPT_URL, request.url.c_str());
    if (is_this_machine(host_in(request.url))) set(CURLOPT_PROXY, "");
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    set(CURLOPT_PROTOCOLS_STR, "http,https");
#else
    set(CURLOPT_PROTOCOLS, long{CURLPROTO_HTTP | CURLPROTO_HTTPS});
#endif
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    set(CURLOPT_QUICK_EXIT, 1L);  // quitting need not wait for a name server
#endif
    set(CURLOPT_USERAGENT, fmt::format("pearlwake/{}", version()).c_str());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request.time_limit.count()));
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, &download);
    if (!request.json.empty()) {
        set(CURLOPT_HTTPHEADER, headers.get());
        set(CURLOPT_POSTFIELDS, request.json.c_str());
    }

    const CURLcode result = perform(transfer.get(), cancelled);
    if (result == CURLE_WRITE_ERROR) throw HttpError(fmt::format("The answer is over {} bytes", download.max_bytes));
    if (result != CURLE_OK) throw HttpError(PEARLWAKE_CURL(easy_strerror)(result));
    long status = 0;
    PEARLWAKE_CURL(easy_getinfo)(transfer.get(), CURLINFO_RESPONSE_CODE, &status);
    return {static_cast<int>(status), std::move(download.body)};
}

#undef PEARLWAKE_CURL

}  // namespace

struct HttpCall::Parts {
    Task<HttpAnswer> task;
};

HttpCall::HttpCall(const HttpRequest& request, Executor executor)
    : parts_(std::make_unique<Parts>(
          Parts{executor.start([request](const Cancelled& cancelled) { return fetch(request, cancelled); })})) {}

HttpCall::HttpCall(HttpCall&&) noexcept = default;
HttpCall::~HttpCall() = default;

bool HttpCall::is_done() const {
    return parts_->task.is_done();
}

HttpAnswer HttpCall::take() {
    return parts_->task.take();
}

}  // namespace pearlwake::platform

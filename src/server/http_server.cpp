#include "pearlwake/server/http_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pearlwake/base/text.hpp"
#include "pearlwake/server/connections.hpp"
#include "pearlwake/server/log.hpp"
#include "pearlwake/server/sockets.hpp"

namespace pearlwake::server {
namespace {

using Stage = Connections::Stage;

constexpr std::size_t max_header_bytes = std::size_t{16} << 10;
// The library keeps a request's headers, a copy of its cookies and the answer's headers here, and hangs up if it is
// full.
constexpr std::size_t connection_memory = 3 * max_header_bytes;
constexpr int least_files_per_minute = 6000;
constexpr std::size_t slowest_bytes_per_second = std::size_t{16} << 10;
constexpr std::size_t longest_logged_target = 120;

// One request, from its first line to its line in the log.
struct Visit {
    std::string client;
    std::string target;
    std::string method;
    std::string body;
    std::string outcome;
    Clock::time_point began = Clock::now();

    [[nodiscard]] std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
};

int socket_of(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

std::string peer_of(MHD_Connection* connection) {
    return client_at(*MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

const char* value_of(MHD_Connection* connection, MHD_ValueKind kind, const char* key) {
    const char* value = MHD_lookup_connection_value(connection, kind, key);
    return value != nullptr ? value : "";
}

// A proxy adds its own client at the end. Whatever stands before that is the client's to invent.
std::string forwarded_client(MHD_Connection* connection) {
    std::string_view chain;
    const auto keep_last = [](void* found, MHD_ValueKind, const char* key, const char* value) {
        if (strcasecmp(key, "X-Forwarded-For") == 0) *static_cast<std::string_view*>(found) = value;
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_last, &chain);
    return client_at(std::string(trim(chain.substr(chain.rfind(',') + 1))));
}

// A proxy that does not say how it was reached may have changed any part of the address.
std::string site_address(MHD_Connection* connection) {
    const auto header = [connection](const char* key) {
        return std::string_view(value_of(connection, MHD_HEADER_KIND, key));
    };
    const std::string_view scheme = header("X-Forwarded-Proto");
    const std::string_view host = header(header("X-Forwarded-Host").empty() ? "Host" : "X-Forwarded-Host");
    if (host.empty() || (scheme.empty() && !header("X-Forwarded-For").empty())) return {};
    return printable(fmt::format("{}://{}{}", scheme.empty() ? "http" : scheme, host, header("X-Forwarded-Prefix")));
}

void check_header_size(MHD_Connection* connection, const Visit& visit) {
    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size < max_header_bytes)
        return;
    throw Refusal(visit.target.size() >= max_header_bytes ? Status::long_target : Status::long_headers,
                  fmt::format("a request's line and headers must be under {} KiB", max_header_bytes >> 10U));
}

void check_body_size(std::size_t bytes) {
    if (bytes <= daily::max_message_bytes) return;
    throw Refusal(Status::too_large, fmt::format("a body has at most {} KiB", daily::max_message_bytes >> 10U));
}

std::string outcome_of(const Response& response) {
    return fmt::format("{}{}{}", static_cast<int>(response.status), response.note.empty() ? "" : " ", response.note);
}

using Answer = std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)>;

// The library streams a file, and closes it.
Answer answer_from(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    struct stat facts{};
    const bool is_open = descriptor >= 0 && fstat(descriptor, &facts) == 0;
    Answer answer(is_open ? MHD_create_response_from_fd64(facts.st_size, descriptor) : nullptr, MHD_destroy_response);
    if (!answer && descriptor >= 0) close(descriptor);
    return answer;
}

// A slow line needs longer for the game's files than our patience lasts.
std::chrono::seconds time_to_read(const Response& response) {
    std::error_code failure;
    const std::uintmax_t bytes = response.file.empty() ? 0 : file_size(response.file, failure);
    return std::chrono::seconds(failure ? 0 : bytes / slowest_bytes_per_second);
}

MHD_Result queue(MHD_Connection* connection, Response response) {
    const Answer answer =
        !response.file.empty()
            ? answer_from(response.file)
            : Answer(MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY),
                     MHD_destroy_response);
    if (!answer) return MHD_NO;
    MHD_add_response_header(answer.get(), "Content-Type", response.content_type);
    MHD_add_response_header(answer.get(), "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(answer.get(), "Content-Security-Policy", response.policy);
    for (const auto& [key, value] : response.headers) MHD_add_response_header(answer.get(), key, value.c_str());
    return MHD_queue_response(connection, static_cast<unsigned>(response.status), answer.get());
}

}  // namespace

class HttpServer::Daemon {
public:
    Daemon(Site& site, const HttpOptions& options)
        : site_(site),
          options_(options),
          proxy_(client_at(options.proxy)),
          requests_(options.requests_per_minute),
          files_(files_per_minute()),
          scores_(options.scores_per_minute),
          connections_(std::chrono::seconds{options.patience_seconds}) {
        const int listener = listen_on(options.address, options.port);
        url_ = url_of(listener);
        // The library's own limit on connections says nothing to the client, so it lies beyond ours.
        library_.reset(
            MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr,
                             nullptr, &on_data, this, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
                             unsigned{2 * max_connections}, MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_memory,
                             MHD_OPTION_NOTIFY_CONNECTION, &on_connection, this, MHD_OPTION_URI_LOG_CALLBACK,
                             &on_first_line, this, MHD_OPTION_NOTIFY_COMPLETED, &on_end, this, MHD_OPTION_END));
        if (!library_) throw std::runtime_error("libmicrohttpd could not start");
    }

    [[nodiscard]] const std::string& url() const { return url_; }

private:
    static Daemon& from(void* self) { return *static_cast<Daemon*>(self); }

    static void on_connection(void* self, MHD_Connection* connection, void** /*context*/,
                              MHD_ConnectionNotificationCode event) {
        if (event == MHD_CONNECTION_NOTIFY_STARTED) {
            const std::string peer = peer_of(connection);
            from(self).connections_.open(socket_of(connection), peer, peer == from(self).proxy_);
        } else {
            from(self).connections_.close(socket_of(connection));
        }
    }

    static void* on_first_line(void* self, const char* target, MHD_Connection* connection) {
        from(self).connections_.enter(socket_of(connection), Stage::request);
        return new Visit{peer_of(connection), target != nullptr ? target : ""};
    }

    // Called for the headers, for each piece of the body, and once more at its end.
    static MHD_Result on_data(void* self, MHD_Connection* connection, const char* /*path*/, const char* method,
                              const char* /*version*/, const char* piece, std::size_t* size, void** context) {
        Daemon& daemon = from(self);
        Visit& visit = *static_cast<Visit*>(*context);
        try {
            if (visit.method.empty()) {
                visit.method = method;
                daemon.admit(connection, visit);
            } else if (*size > 0) {
                check_body_size(visit.body.size() + *size);
                visit.body.append(piece, std::exchange(*size, 0));
            } else {
                return daemon.answer(connection, visit);
            }
            return MHD_YES;
        } catch (const Refusal& refusal) {
            const Response response = refusal_at(visit.path(), refusal.status(), refusal.what());
            visit.outcome = outcome_of(response);
            send_last_answer(socket_of(connection), response);
            linger(socket_of(connection));
            return MHD_NO;
        }
    }

    static void on_end(void* self, MHD_Connection* connection, void** context, MHD_RequestTerminationCode /*why*/) {
        const std::unique_ptr<Visit> visit(static_cast<Visit*>(std::exchange(*context, nullptr)));
        const bool is_open = from(self).connections_.enter(socket_of(connection), Stage::another_request);
        if (!visit || (!is_open && visit->outcome.empty())) return;  // turning it away made its line
        const std::chrono::duration<double, std::milli> taken = Clock::now() - visit->began;
        log_line(fmt::format("{} {} {} {} ({:.1f} ms)", visit->client, visit->method.empty() ? "-" : visit->method,
                             visit->target.substr(0, longest_logged_target),
                             visit->outcome.empty() ? "- malformed or abandoned" : visit->outcome, taken.count()));
    }

    [[nodiscard]] int files_per_minute() const {
        return options_.requests_per_minute == 0 ? 0 : std::max(options_.requests_per_minute, least_files_per_minute);
    }

    void admit(MHD_Connection* connection, Visit& visit) {
        if (visit.client == proxy_) {
            if (std::string client = forwarded_client(connection); !client.empty()) visit.client = std::move(client);
        }
        const auto too_many = [](int limit, std::string_view what) {
            return Refusal(Status::too_many, fmt::format("the limit is {} {} a minute from one address", limit, what));
        };
        if (site_.is_file(visit.path())) {
            if (!files_.allows(visit.client, Clock::now())) throw too_many(files_per_minute(), "files");
        } else if (!requests_.allows(visit.client, Clock::now())) {
            throw too_many(options_.requests_per_minute, "requests");
        }
        if (visit.method == "POST" && !scores_.allows(visit.client, Clock::now())) {
            throw too_many(options_.scores_per_minute, "scores");
        }
        check_header_size(connection, visit);
        check_body_size(std::strtoull(value_of(connection, MHD_HEADER_KIND, "Content-Length"), nullptr, 10));
    }

    MHD_Result answer(MHD_Connection* connection, Visit& visit) {
        if (!connections_.enter(socket_of(connection), Stage::our_answer)) return MHD_NO;
        const Request request{.method = visit.method,
                              .path = visit.path(),
                              .page = value_of(connection, MHD_GET_ARGUMENT_KIND, "page"),
                              .body = visit.body,
                              .name = value_of(connection, MHD_GET_ARGUMENT_KIND, "name"),
                              .query = std::string_view(visit.target).substr(visit.path().size()),
                              .address = site_address(connection),
                              .if_none_match = value_of(connection, MHD_HEADER_KIND, "If-None-Match"),
                              .accept_encoding = value_of(connection, MHD_HEADER_KIND, "Accept-Encoding")};
        Response response = site_.answer(request, daily::today());
        visit.outcome = outcome_of(response);
        connections_.enter(socket_of(connection), Stage::their_reading, time_to_read(response));
        return queue(connection, std::move(response));
    }

    Site& site_;
    HttpOptions options_;
    std::string proxy_;
    std::string url_;
    RateLimit requests_;
    RateLimit files_;
    RateLimit scores_;
    Connections connections_;

    // Last, so that its threads end before anything that they use.
    std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> library_{nullptr, MHD_stop_daemon};
};

HttpServer::HttpServer(Site& site, const HttpOptions& options) : daemon_(std::make_unique<Daemon>(site, options)) {}

HttpServer::~HttpServer() = default;

const std::string& HttpServer::url() const {
    return daemon_->url();
}

}  // namespace pearlwake::server

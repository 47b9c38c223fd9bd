#include "pearlwake/server/connections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/server/log.hpp"
#include "pearlwake/server/sockets.hpp"

namespace pearlwake::server {
namespace {

void turn_away(int socket, const std::string& client, Status status, const std::string& reason) {
    log_line(fmt::format("{} - - {} {}", client, static_cast<int>(status), reason));
    send_last_answer(socket, error_response(status, reason));
    shutdown(socket, SHUT_RD);
}

}  // namespace

Connections::Connections(std::chrono::seconds patience) : patience_(patience), watchdog_([this] { watch(); }) {}

Connections::~Connections() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    stopped_.notify_one();
    watchdog_.join();
}

void Connections::open(int socket, const std::string& client, bool is_proxy) {
    const std::scoped_lock lock(mutex_);
    const auto own = std::ranges::count_if(open_, [&](const auto& entry) { return entry.second.client == client; });
    if (open_.size() >= max_connections) {
        turn_away(socket, client, Status::too_many, fmt::format("the limit is {} connections", max_connections));
    } else if (!is_proxy && own >= max_connections_per_client) {
        turn_away(socket, client, Status::too_many,
                  fmt::format("the limit is {} connections from one address", max_connections_per_client));
    } else {
        open_[socket] = {client, Stage::request, Clock::now()};
    }
}

bool Connections::enter(int socket, Stage stage, std::chrono::seconds extra_time) {
    const std::scoped_lock lock(mutex_);
    const auto found = open_.find(socket);
    if (found == open_.end()) return false;
    if (std::exchange(found->second.stage, stage) != stage) found->second.since = Clock::now() + extra_time;
    return true;
}

void Connections::close(int socket) {
    const std::scoped_lock lock(mutex_);
    open_.erase(socket);
}

void Connections::watch() {
    std::unique_lock lock(mutex_);
    while (!stopped_.wait_for(lock, std::chrono::milliseconds{200}, [this] { return stopping_; })) drop_slow_ones();
}

void Connections::drop_slow_ones() {
    std::erase_if(open_, [this, now = Clock::now()](const auto& entry) {
        const auto& [socket, connection] = entry;
        if (connection.stage == Stage::our_answer || now - connection.since < patience_) return false;
        if (connection.stage == Stage::request) {
            turn_away(socket, connection.client, Status::too_slow,
                      fmt::format("a request must arrive within {} seconds", patience_.count()));
        } else {
            shutdown(socket, SHUT_RDWR);
        }
        return true;
    });
}

}  // namespace pearlwake::server

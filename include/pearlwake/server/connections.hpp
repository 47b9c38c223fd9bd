// Keeps the open connections within their limits of number and time. Any thread may call anything.
// libmicrohttpd's own limits serve worse. Its timeout starts again with each byte, so a trickle never meets it. Its
// limits on number hang up without an answer, and cannot exempt a proxy or count an IPv6 network as one client.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "pearlwake/server/rate_limit.hpp"

namespace pearlwake::server {

inline constexpr int max_connections = 128;
inline constexpr int max_connections_per_client = 32;

class Connections {
public:
    // What a connection is waiting for.
    enum class Stage : std::uint8_t { request, our_answer, their_reading, another_request };

    // A client has `patience` for each stage, and bytes that trickle in buy no time. A late request gets a 408.
    explicit Connections(std::chrono::seconds patience);
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    ~Connections();

    // Past a limit, answers 429 and hangs up. A proxy speaks for many, so only the total limits it.
    void open(int socket, const std::string& client, bool is_proxy);
    // Starts the stage's time. False if we have hung up.
    bool enter(int socket, Stage stage, std::chrono::seconds extra_time = {});
    void close(int socket);

private:
    struct Open {
        std::string client;
        Stage stage = Stage::request;
        Clock::time_point since;
    };

    void watch();
    void drop_slow_ones();

    std::chrono::seconds patience_;
    std::mutex mutex_;
    std::map<int, Open> open_;
    std::condition_variable stopped_;
    bool stopping_ = false;
    std::thread watchdog_;
};

}  // namespace pearlwake::server

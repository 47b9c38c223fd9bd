#include "pearlwake/server/sockets.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <netdb.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <system_error>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::server {
namespace {

struct Endpoint {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
};

Endpoint endpoint_of(const sockaddr& address) {
    Endpoint endpoint;
    getnameinfo(&address, address.sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in),
                endpoint.host.data(), endpoint.host.size(), endpoint.port.data(), endpoint.port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return endpoint;
}

std::string address_text(int family, const void* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, address, text.data(), text.size());
}

}  // namespace

std::string client_at(const std::string& address) {
    if (in_addr four{}; inet_pton(AF_INET, address.c_str(), &four) == 1) return address_text(AF_INET, &four);
    in6_addr six{};
    if (inet_pton(AF_INET6, address.substr(0, address.find('%')).c_str(), &six) != 1) return {};
    if (IN6_IS_ADDR_V4MAPPED(&six)) return address_text(AF_INET, &six.s6_addr[12]);
    if (IN6_IS_ADDR_LOOPBACK(&six)) return "::1";
    std::fill_n(&six.s6_addr[8], 8, 0);
    return address_text(AF_INET6, &six) + "/64";
}

std::string client_at(const sockaddr& address) {
    return client_at(endpoint_of(address).host.data());
}

int listen_on(const std::string& address, int port) {
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found); error != 0) {
        throw UsageError(fmt::format("--bind: '{}' is not an address: {}", address, gai_strerror(error)));
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> place(found, freeaddrinfo);

    const int listener = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    const int yes = 1;
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listener, place->ai_addr, place->ai_addrlen) != 0 || listen(listener, SOMAXCONN) != 0) {
        const int cause = errno;
        if (listener >= 0) close(listener);
        throw std::system_error(cause, std::generic_category(),
                                fmt::format("cannot listen on {} port {}", address, port));
    }
    return listener;
}

std::string url_of(int listener) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    getsockname(listener, address, &size);
    const Endpoint endpoint = endpoint_of(*address);
    const std::string host = endpoint.host.data();
    return fmt::format("http://{}:{}", storage.ss_family == AF_INET6 ? "[" + host + "]" : host, endpoint.port.data());
}

void send_last_answer(int socket, const Response& response) {
    const auto status = static_cast<unsigned>(response.status);
    const std::string text = fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Security-Policy: {}\r\n"
        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
        status, MHD_get_reason_phrase_for(status), response.content_type, response.policy, response.body.size(),
        response.body);
    send(socket, text.data(), text.size(), MSG_DONTWAIT);
    shutdown(socket, SHUT_WR);
}

void linger(int socket) {
    constexpr int silence_milliseconds = 200;
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    std::array<char, 16384> ignored{};
    pollfd watched{socket, POLLIN, 0};
    while (std::chrono::steady_clock::now() < end && poll(&watched, 1, silence_milliseconds) > 0 &&
           recv(socket, ignored.data(), ignored.size(), 0) > 0) {
    }
}

}  // namespace pearlwake::server

#include "pearlwake/platform/this_machine.hpp"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <array>
#include <memory>
#include <string>

#include "pearlwake/base/text.hpp"

namespace pearlwake::platform {
namespace {

// The system lets a socket take only an address of its own.
bool is_own_address(const std::string& number) {
    addrinfo wanted{};
    wanted.ai_flags = AI_NUMERICHOST;
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(number.c_str(), nullptr, &wanted, &found) != 0) return false;
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> address(found, freeaddrinfo);
    const auto trial = socket(address->ai_family, SOCK_STREAM, 0);
    const bool is_own = bind(trial, address->ai_addr, static_cast<socklen_t>(address->ai_addrlen)) == 0;
#ifdef _WIN32
    closesocket(trial);
#else
    if (trial >= 0) close(trial);
#endif
    return is_own;
}

std::string own_host_name() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return lower_case(name.data());
}

}  // namespace

bool is_this_machine(std::string_view host) {
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.ends_with('.')) host.remove_suffix(1);
    if (host.empty()) return false;
    const std::string name = lower_case(host);
    if (name == "localhost" || name.ends_with(".localhost") || name == "::1") return true;
    return name == own_host_name() || name == own_host_name() + ".local" || is_own_address(name);
}

}  // namespace pearlwake::platform

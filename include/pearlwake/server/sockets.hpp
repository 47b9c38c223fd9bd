// The little that the server does with sockets and addresses itself.
#pragma once

#include <sys/socket.h>

#include <string>

#include "pearlwake/server/exchange.hpp"

namespace pearlwake::server {

// Whom the limits count: an IPv4 address, or the /64 of an IPv6 one. Empty if `address` is neither.
std::string client_at(const std::string& address);
std::string client_at(const sockaddr& address);

// The caller owns the socket. Throws, naming the address and the cause.
// libmicrohttpd can bind too, but it resolves no names, and tells why it failed only in its debugging log.
int listen_on(const std::string& address, int port);
std::string url_of(int listener);

// Writes a last answer straight to a socket. libmicrohttpd cannot answer before the headers have come, nor in the
// middle of a body.
void send_last_answer(int socket, const Response& response);
// Discards what still comes, for a second at most. Closing at once would reset a client before it reads the answer.
void linger(int socket);

}  // namespace pearlwake::server

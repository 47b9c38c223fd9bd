// Serves a Site over HTTP, a thread for each connection, and enforces the limits that come before a request's meaning.
#pragma once

#include <memory>

#include "pearlwake/server/site.hpp"

namespace pearlwake::server {

struct HttpOptions {
    std::string address = "127.0.0.1";
    int port = 8080;
    std::string proxy;  // the one address whose X-Forwarded-For is believed
    int requests_per_minute = 600;
    int scores_per_minute = 60;
    int patience_seconds = 10;
};

class HttpServer {
public:
    // Serves from now until it is destroyed. The site must outlive it.
    HttpServer(Site& site, const HttpOptions& options);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    [[nodiscard]] const std::string& url() const;

private:
    class Daemon;
    std::unique_ptr<Daemon> daemon_;
};

}  // namespace pearlwake::server

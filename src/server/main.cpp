// pearlwake-server: the daily board.
#include <fmt/format.h>

#include <csignal>

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/server/http_server.hpp"
#include "pearlwake/server/log.hpp"
#include "pearlwake/server/sockets.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::server {
namespace {

struct Choices {
    HttpOptions http;
    std::string database;
    std::string web;
    bool allow_bots = false;
};

Path database_file(const std::string& chosen) {
    if (!chosen.empty()) return absolute_path(to_path(chosen));
    const Path file = store::find_folders().own("server.sqlite");
    if (file.empty()) throw UsageError("there is no home folder, so name a file with --database");
    store::make_folder(file.parent_path());
    return file;
}

int serve(const Choices& choices) {
    if (!choices.http.proxy.empty() && client_at(choices.http.proxy).empty()) {
        throw UsageError("--proxy takes an IP address, such as 127.0.0.1");
    }
    // Threads inherit the mask, so only the wait below sees these.
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

    {
        std::optional<WebFolder> game;
        if (!choices.web.empty()) game.emplace(to_path(choices.web));
        const Path file = database_file(choices.database);
        Site site(file, choices.allow_bots, std::move(game));
        const HttpServer server(site, choices.http);
        log_line(fmt::format("listening on {} with the scores in {}", server.url(), to_text(file)));
        int received = 0;
        sigwait(&stop_signals, &received);
    }
    log_line("stopped");
    return 0;
}

Command server_command(Choices& choices) {
    constexpr int most_per_minute = 1'000'000;
    HttpOptions& http = choices.http;
    const auto or_else = [](std::string_view help, const auto& value) {
        return fmt::format("{} (default: {})", help, value);
    };
    return {
        "pearlwake-server",
        "Keep the daily challenge's board, and check each score by playing its game again",
        "pearlwake-server --port 8080 --database scores.sqlite",
        {text_option("--bind", "ADDRESS", or_else("The address to listen on", http.address), http.address),
         number_option("--port", or_else("The port; 0 takes a free one", http.port), 0, 65535, http.port),
         text_option("--database", "FILE", or_else("The scores", "server.sqlite in your data folder"),
                     choices.database),
         text_option("--web", "DIR", "Offer this browser build of the game at /play/", choices.web),
         flag_option("--allow-bots", "Accept games by the computer player", choices.allow_bots),
         text_option("--proxy", "ADDRESS", "Believe X-Forwarded-For from this reverse proxy", http.proxy),
         number_option("--requests-per-minute", or_else("From one address; 0 for no limit", http.requests_per_minute),
                       0, most_per_minute, http.requests_per_minute),
         number_option("--scores-per-minute", or_else("From one address; 0 for no limit", http.scores_per_minute), 0,
                       most_per_minute, http.scores_per_minute),
         number_option("--patience", or_else("Seconds in which a request must arrive", http.patience_seconds), 1, 600,
                       http.patience_seconds)},
        [&choices] { return serve(choices); }};
}

}  // namespace
}  // namespace pearlwake::server

int main(int count, char** arguments) {
    pearlwake::server::Choices choices;
    return pearlwake::run_command_line(pearlwake::server::server_command(choices), {}, count, arguments);
}

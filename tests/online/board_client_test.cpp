#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

#include <thread>

#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/online/board_client.hpp"
#include "pearlwake/online/outbox.hpp"
#include "pearlwake/platform/http.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::online {
namespace {

// On loopback. It says `answer` to its first client, whatever is asked, and then waits for them to hang up.
class CannedServer {
public:
    explicit CannedServer(std::string answer) {
        sockaddr_in place{};
        place.sin_family = AF_INET;
        place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof place;
        auto* address = reinterpret_cast<sockaddr*>(&place);
        REQUIRE((bind(listener_, address, size) | listen(listener_, 1) | getsockname(listener_, address, &size)) == 0);
        url_ = fmt::format("http://127.0.0.1:{}", ntohs(place.sin_port));
        thread_ = std::thread([this, answer = std::move(answer)] {
            const int client = accept(listener_, nullptr, nullptr);
            send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
            for (char byte = 0; recv(client, &byte, 1, 0) > 0;) {
            }
            close(client);
        });
    }
    CannedServer(const CannedServer&) = delete;
    CannedServer& operator=(const CannedServer&) = delete;
    ~CannedServer() {
        shutdown(listener_, SHUT_RDWR);
        thread_.join();
        close(listener_);
    }

    [[nodiscard]] const std::string& url() const { return url_; }

private:
    int listener_ = socket(AF_INET, SOCK_STREAM, 0);
    std::string url_;
    std::thread thread_;
};

std::string http_answer(int status, std::string_view body, std::string_view headers = "") {
    return fmt::format("HTTP/1.1 {} X\r\n{}Content-Length: {}\r\n\r\n{}", status, headers, body.size(), body);
}

ServerError error_after(std::string answer) {
    const CannedServer server(std::move(answer));
    try {
        static_cast<void>(BoardClient(server.url(), Executor(Executor::Way::in_line)).replay(1).take());
    } catch (const ServerError& error) {
        return error;
    }
    return {"no error", false};
}

TEST_CASE("A server's address may be typed in several ways") {
    CHECK(BoardClient(" example.org ").url() == "https://example.org");
    CHECK(BoardClient("192.0.2.1:8080").url() == "http://192.0.2.1:8080");
    CHECK(BoardClient("https://example.org:8443/pearlwake/").url() == "https://example.org:8443/pearlwake");
}

TEST_CASE("Whatever a server answers in place of a replay becomes a message") {
    const auto says = [](std::string answer, std::string_view part) {
        const std::string message = error_after(std::move(answer)).what();
        CAPTURE(message);
        CHECK(test::mentions(message, part));
    };
    says(http_answer(200, "<html>Sign in to the hotel's network</html>"), "faulty");
    says(http_answer(200, std::string(100'000, '[')), "faulty");
    says(http_answer(200, std::string(daily::max_message_bytes + 1, ' ')), "over 524288 bytes");
    says(http_answer(302, "", "Location: /elsewhere\r\n"), "answered 302");
    says(http_answer(404, daily::write_error("no score has this id")), "no score has this id");
}

TEST_CASE("Only the server's own verdict on a game ends the attempts to send it") {
    CHECK(error_after(http_answer(422, daily::write_error("altered"))).is_final());
    CHECK_FALSE(error_after(http_answer(429, daily::write_error("too many"))).is_final());
    CHECK_FALSE(error_after(http_answer(503, daily::write_error("trouble"))).is_final());
    CHECK_FALSE(error_after(http_answer(400, "a proxy's page")).is_final());
}

TEST_CASE("The receipt of a longer game that began the same is not taken for the player's own") {
    const auto delivered = [](Score stored) {
        const CannedServer server(http_answer(200, daily::write_receipt({1, 1, "Ann", stored})));
        const daily::Challenge challenge = daily::challenge_of(daily::today());
        Outbox outbox{BoardClient(server.url())};
        outbox.send(1, {"Bob", {.level = challenge.level, .rules = challenge.rules, .score = 50}});
        while (outbox.delivery(1)->state == Delivery::State::sending) {
            outbox.poll(Outbox::Clock::now());
            std::this_thread::yield();
        }
        return outbox.delivery(1)->state;
    };
    CHECK(delivered(50) == Delivery::State::accepted);
    CHECK(delivered(900) == Delivery::State::refused);
}

TEST_CASE("A request to a silent server ends at its time limit, or when it is cancelled") {
    const CannedServer silent("");
    platform::HttpRequest request{.url = silent.url(), .time_limit = std::chrono::milliseconds{50}};
    SECTION("time limit") {
        CHECK_THROWS_AS(platform::HttpCall(request, Executor(Executor::Way::in_line)).take(), platform::HttpError);
    }
    SECTION("cancelled") {
        request.time_limit = std::chrono::hours{1};
        const platform::HttpCall errand(request, {});
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        CHECK_FALSE(errand.is_done());
    }
}

}  // namespace
}  // namespace pearlwake::online

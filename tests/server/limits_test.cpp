#include "pearlwake/server/rate_limit.hpp"
#include "pearlwake/server/sockets.hpp"
#include "support/catch.hpp"

namespace pearlwake::server {
namespace {

TEST_CASE("A client's turns run out, and come back with time") {
    RateLimit limit(3);
    const Clock::time_point start = Clock::now();
    for (int turn = 0; turn < 3; ++turn) CHECK(limit.allows("a", start));
    CHECK_FALSE(limit.allows("a", start + std::chrono::seconds{19}));
    CHECK(limit.allows("b", start + std::chrono::seconds{19}));
    CHECK(limit.allows("a", start + std::chrono::seconds{20}));
    CHECK_FALSE(limit.allows("a", start + std::chrono::seconds{21}));
}

TEST_CASE("A client is an IPv4 address or an IPv6 network") {
    CHECK(client_at("192.0.2.7") == "192.0.2.7");
    CHECK(client_at("::ffff:192.0.2.7") == "192.0.2.7");
    CHECK(client_at("2001:db8:0:1:2:3:4:5") == "2001:db8:0:1::/64");
    CHECK(client_at("unknown").empty());
}

}  // namespace
}  // namespace pearlwake::server

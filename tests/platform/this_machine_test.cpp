#include "pearlwake/platform/this_machine.hpp"

#include "support/catch.hpp"

TEST_CASE("this machine is known by its names and its addresses") {
    using pearlwake::platform::is_this_machine;
    for (const char* host : {"localhost", "LocalHost.", "reef.localhost", "127.0.0.1", "[::1]", "0.0.0.0"}) {
        CAPTURE(host);
        CHECK(is_this_machine(host));
    }
    for (const char* host : {"", "example.org", "localhost.example.org", "127.0.0.1.example.org", "203.0.113.7"}) {
        CAPTURE(host);
        CHECK_FALSE(is_this_machine(host));
    }
}

#include <sys/file.h>

#include <cstdio>
#include <fstream>
#include <thread>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/base/files.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake {

TEST_CASE("a write clears the temporary files of the dead, and no others") {
    const test::ScratchFolder folder;
    for (const char* name : {".pearlwake-dead.tmp", ".pearlwake-live.tmp", ".other.tmp"}) {
        std::ofstream(folder / name) << "half";
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> live(
        std::fopen((folder / ".pearlwake-live.tmp").c_str(), "r"), std::fclose);
    REQUIRE(flock(fileno(live.get()), LOCK_EX) == 0);
    write_atomically(folder / "maze", "text");
    CHECK_FALSE(is_there(folder / ".pearlwake-dead.tmp"));
    CHECK(is_there(folder / ".pearlwake-live.tmp"));
    CHECK(is_there(folder / ".other.tmp"));
}

TEST_CASE("a file's URL escapes what would end its path") {
    CHECK(file_url("/a b/c?%#.txt") == "file:///a%20b/c%3F%25%23.txt");
}

TEST_CASE("an executor runs work on a thread, which can be cancelled, or inline") {
    const auto whose = [] { return std::this_thread::get_id(); };
    CHECK(Executor().start(whose).take() != whose());
    auto at_once = Executor(Executor::Way::in_line).start(whose);
    CHECK(at_once.is_done());
    CHECK(at_once.take() == whose());

    bool has_ended = false;
    static_cast<void>(Executor().start([&](const Cancelled& cancelled) {
        while (!cancelled) std::this_thread::yield();
        has_ended = true;
    }));
    CHECK(has_ended);
}

}  // namespace pearlwake

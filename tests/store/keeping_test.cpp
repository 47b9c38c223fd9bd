#include "pearlwake/store/keeping.hpp"

#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::store;

TEST_CASE("only a sound rule set is kept, and it replaces none", "[keeping]") {
    const test::ScratchFolder folder;
    const Folders folders{.user = folder / "user"};
    const Path opened = folder / "gentle.toml";

    write_atomically(opened, "lives = \"many\"\n");
    CHECK_THROWS_AS(keep_copy(folders, opened), InputError);
    CHECK(entries_of(folders.own_rules()).empty());

    write_atomically(opened, "base = \"still-to-come\"\nlives = 9\n");
    CHECK(keep_copy(folders, opened) == folders.own_rules() / "gentle.toml");
    CHECK(keep_copy(folders, opened) == folders.own_rules() / "gentle.toml");
    write_atomically(opened, "lives = 8\n");
    CHECK(keep_copy(folders, opened) == folders.own_rules() / "gentle-2.toml");
}

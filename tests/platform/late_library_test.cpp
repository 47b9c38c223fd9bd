#include "pearlwake/base/late_library.hpp"

#include "pearlwake/base/diagnostic.hpp"
#include "support/catch.hpp"

#ifdef __linux__
TEST_CASE("a late library is found by any of its names, and what is missing is an error") {
    using pearlwake::InputError;
    using pearlwake::LateLibrary;
    CHECK_THROWS_AS(LateLibrary({"libpearlwake-none.so"}), InputError);
    const LateLibrary library({"libpearlwake-none.so", "libSDL2_image-2.0.so.0"}, LateLibrary::Afterwards::goes);
    CHECK(library.find("IMG_isPNG") != nullptr);
    CHECK_THROWS_AS(library.find("IMG_none"), InputError);
}
#endif

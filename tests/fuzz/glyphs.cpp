// Any bytes are either refused, or are glyphs that can be fitted to a cell.
#include "pearlwake/terminal/glyphs.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    static const bool is_utf8 = terminal::adopt_locale(true);
    fuzz::require(is_utf8);
    test::refusal_of([&] {
        const terminal::Glyphs glyphs = terminal::read_glyphs(fuzz::text_of(bytes, size), "fuzz");
        const int columns = glyphs.cell_columns();
        fuzz::require(terminal::columns_of(terminal::fitted(glyphs.player, columns)) == columns);
    });
    return 0;
}

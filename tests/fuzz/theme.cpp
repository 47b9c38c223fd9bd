// Feeds theme.toml. Whatever is TOML must still be so after a key is set, and must hold that key.
#include "fuzzing.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/view/theme_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    const std::string_view text = fuzz::text_of(bytes, size);
    view::Theme theme;
    view::apply_theme_file(theme, text, "fuzz");
    fuzz::require(theme.faults.size() <= max_listed_faults);
    const std::string edited = with_toml_value(text, "a_new_key", "7");
    if (edited.size() > max_text_file_bytes || !test::refusal_of([&] { Toml({text}); }).empty()) return 0;
    fuzz::require(Toml({edited}).root()["a_new_key"] == 7);
    return 0;
}

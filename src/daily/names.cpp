#include "pearlwake/daily/names.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "pearlwake/base/text.hpp"

namespace pearlwake::daily {
namespace {

// Unicode's NFKC_Casefold, which also drops the characters that it calls ignorable.
std::u32string folded(std::string_view name) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                    UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    if (length <= 0) return {};
    return to_code_points({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)});
}

}  // namespace

std::string name_key(std::string_view name) {
    constexpr char32_t blank_braille = 0x2800;
    std::u32string key;
    for (const char32_t letter : folded(name)) {
        if (!is_space(letter) && letter != blank_braille) {
            key += letter;
        } else if (!key.empty() && key.back() != ' ') {
            key += ' ';
        }
    }
    if (key.ends_with(' ')) key.pop_back();
    return to_utf8(key);
}

}  // namespace pearlwake::daily

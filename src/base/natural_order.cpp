#include "pearlwake/base/natural_order.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

std::string without_case_or_accents(std::string_view name) {
    constexpr auto folding =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    std::u32string plain;
    for (const char32_t letter : to_code_points(name)) {
        std::array<utf8proc_int32_t, 8> parts{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(letter), parts.data(),
                                                   std::ssize(parts), folding, nullptr);
        if (count > 0 && count <= std::ssize(parts)) plain.append(parts.begin(), parts.begin() + count);
    }
    return to_utf8(plain);
}

}  // namespace

// Each number is led by its length, so that the longer sorts later.
std::string natural_key(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    const std::string plain = without_case_or_accents(name);
    std::string key;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view words = rest.substr(0, rest.find_first_of(digits));
        rest.remove_prefix(words.size());
        std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
        rest.remove_prefix(number.size());
        key += words;
        if (number.empty()) break;
        while (number.starts_with('0')) number.remove_prefix(1);
        key.append({'0', static_cast<char>(std::min<std::size_t>(number.size(), 255))}).append(number);
    }
    return key;
}

std::vector<Path> entries_to_show(const Path& folder) {
    std::multimap<std::string, Path> by_key;
    for (const Path& entry : entries_of(folder)) by_key.emplace(natural_key(to_text(entry.stem())), entry);
    std::vector<Path> entries;
    entries.reserve(by_key.size());
    for (auto& [key, entry] : by_key) entries.push_back(std::move(entry));
    return entries;
}

}  // namespace pearlwake

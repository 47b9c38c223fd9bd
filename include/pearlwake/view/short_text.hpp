// Formats a few words without allocating, for text that is drawn on every frame.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace pearlwake::view {

class ShortText {
public:
    template <class... Values>
    explicit ShortText(fmt::format_string<Values...> format, Values&&... values) {
        size_ = fmt::format_to_n(letters_.data(), letters_.size(), format, std::forward<Values>(values)...).size;
    }

    operator std::string_view() const { return {letters_.data(), std::min(size_, letters_.size())}; }

private:
    std::array<char, 48> letters_{};
    std::size_t size_ = 0;
};

inline ShortText with_commas(std::int64_t number) {
    if (number < 1000) return ShortText("{}", number);
    return ShortText("{},{:03}", std::string_view(with_commas(number / 1000)), number % 1000);
}

}  // namespace pearlwake::view

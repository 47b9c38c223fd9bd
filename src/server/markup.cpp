#include "pearlwake/server/markup.hpp"

#include <fmt/format.h>

#include <cctype>

#include "pearlwake/base/text.hpp"

namespace pearlwake::server {
namespace {

bool is_plain(char32_t letter) {
    return letter < 128 && std::isalnum(static_cast<int>(letter)) != 0;
}

std::string hyphenated(std::string_view text, bool only_ascii) {
    std::u32string kept;
    for (const char32_t letter : to_code_points(text)) {
        if (is_plain(letter) || (!only_ascii && letter >= 128 && !is_space(letter) && !is_control(letter))) {
            kept += letter;
        } else if (!kept.ends_with('-')) {
            kept += '-';
        }
    }
    if (kept.ends_with('-')) kept.pop_back();
    return to_utf8(kept);
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        if (byte == '<' || byte == '>' || byte == '&' || byte == '"' || byte == '\'') {
            html += fmt::format("&#{};", int{byte});
        } else {
            html += byte;
        }
    }
    return html;
}

std::string percent_encoded(std::string_view text, std::string_view also_kept) {
    const std::string marks = "-._~" + std::string(also_kept);
    std::string encoded;
    for (const char byte : text) {
        const auto value = static_cast<unsigned char>(byte);
        const bool is_kept = is_plain(value) || marks.find(byte) != std::string::npos;
        encoded += is_kept ? std::string(1, byte) : fmt::format("%{:02X}", value);
    }
    return encoded;
}

std::string attachment(std::string_view stem, std::string_view extension) {
    return fmt::format(R"(attachment; filename="{0}{2}"; filename*=UTF-8''{1}{2})", hyphenated(stem, true),
                       percent_encoded(hyphenated(stem, false)), extension);
}

}  // namespace pearlwake::server

// Rows are unfiltered, in one deflate block with the fixed codes of RFC 1951. Repeats are sought in whole pixels.
#include "pearlwake/platform/quick_png.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace pearlwake::platform {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int longest_repeat = 86;  // in pixels, of three bytes
constexpr int farthest_repeat = 32768;
constexpr unsigned end_of_block = 256;

struct Bits {
    std::uint64_t value = 0;
    unsigned count = 0;

    [[nodiscard]] constexpr Bits then(Bits more) const { return {value | (more.value << count), count + more.count}; }
};

constexpr Bits reversed(unsigned code, unsigned count) {
    Bits bits{0, count};
    for (unsigned bit = 0; bit < count; ++bit) bits.value |= (code >> bit & 1U) << (count - 1 - bit);
    return bits;
}

constexpr auto symbol_codes = [] {
    std::array<Bits, 288> codes;
    for (unsigned symbol = 0; symbol < codes.size(); ++symbol) {
        codes[symbol] = symbol < 144   ? reversed(0x30 + symbol, 8)
                        : symbol < 256 ? reversed(0x190 + symbol - 144, 9)
                        : symbol < 280 ? reversed(symbol - 256, 7)
                                       : reversed(0xC0 + symbol - 280, 8);
    }
    return codes;
}();

constexpr auto distance_codes = [] {
    std::array<Bits, 30> codes;
    for (unsigned symbol = 0; symbol < codes.size(); ++symbol) codes[symbol] = reversed(symbol, 5);
    return codes;
}();

Bits repeat_code(unsigned bytes, unsigned distance) {
    const auto low = [](unsigned value, unsigned count) { return Bits{value & ((1U << count) - 1), count}; };
    const unsigned length = bytes - 3;
    const unsigned length_bits = std::max<unsigned>(std::bit_width(length), 3) - 3;
    const unsigned distance_bits = std::max<unsigned>(std::bit_width(distance - 1), 2) - 2;
    const Bits first =
        bytes == 258 ? symbol_codes[285]
                     : symbol_codes[257 + (4 * length_bits) + (length >> length_bits)].then(low(length, length_bits));
    return first.then(distance_codes[(2 * distance_bits) + ((distance - 1) >> distance_bits)])
        .then(low(distance - 1, distance_bits));
}

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::uint32_t crc_of(std::string_view bytes) {
    static constexpr auto tables = [] {
        std::array<std::array<std::uint32_t, 256>, 8> made{};
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            std::uint32_t crc = byte;
            for (auto& table : made) {
                for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
                table[byte] = crc;
            }
        }
        return made;
    }();
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        word ^= crc;
        const auto part = [word](unsigned byte) { return tables[7 - byte][word >> (8 * byte) & 255U]; };
        crc = part(0) ^ part(1) ^ part(2) ^ part(3) ^ part(4) ^ part(5) ^ part(6) ^ part(7);
    }
    for (const char byte : bytes) crc = tables[0][(crc ^ byte) & 255U] ^ (crc >> 8U);
    return ~crc;
}

void add_chunk(std::string& file, std::string_view type, std::string_view data) {
    file += big_endian(data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    file += big_endian(crc_of(std::string_view(file).substr(start)));
}

class RowPacker {
public:
    explicit RowPacker(const Image& image) : image_(image), bytes_((4 * image.width()) + 32, '\0') {}

    // The whole bytes that are ready. They last until the next call.
    std::string_view pack(int y);
    [[nodiscard]] bool is_opaque() const { return common_bits_ >> 24U == 255; }

private:
    struct Place {
        std::int16_t x = 0;
        std::int16_t y = -farthest_repeat;
    };
    static constexpr unsigned hash_bits = 13;

    void add_to_checksum(const std::uint32_t* row);

    const Image& image_;
    std::string bytes_;
    Bits waiting_ = Bits{0x0178, 16}.then({3, 3});  // zlib's header, and that of the only block
    std::vector<Place> last_seen_{std::size_t{1} << hash_bits};
    std::uint64_t sum_ = 1;  // these two are Adler's
    std::uint64_t sum_of_sums_ = 0;
    std::uint32_t common_bits_ = ~0U;
};

void RowPacker::add_to_checksum(const std::uint32_t* row) {
    constexpr std::uint64_t modulus = 65521;
    std::uint64_t sum = sum_;
    std::uint64_t sum_of_sums = sum_of_sums_ + sum;  // for the byte that says that the row has no filter
    std::uint32_t common = common_bits_;
    for (const std::uint32_t pixel : std::span(row, image_.width())) {
        const std::uint64_t after_red = sum + (pixel >> 16U & 255U);
        const std::uint64_t after_green = after_red + (pixel >> 8U & 255U);
        sum = after_green + (pixel & 255U);
        sum_of_sums += after_red + after_green + sum;
        common &= pixel;
    }
    sum_ = sum % modulus;
    sum_of_sums_ = sum_of_sums % modulus;
    common_bits_ = common;
}

std::string_view RowPacker::pack(int y) {
    const int width = image_.width();
    const std::uint32_t* row = image_.row(y);
    char* end = bytes_.data();
    Bits waiting = waiting_;
    const auto put = [&](Bits bits) {
        waiting = waiting.then(bits);
        std::memcpy(end, &waiting.value, sizeof waiting.value);
        end += waiting.count / 8;
        waiting = {waiting.value >> (waiting.count & ~7U), waiting.count % 8};
    };
    put(symbol_codes[0]);
    for (int x = 0; x < width;) {
        const std::uint32_t pixel = row[x];
        const std::uint32_t hash = ((pixel * 31) + row[std::min(x + 2, width - 1)]) * 0x9E3779B1U >> (32 - hash_bits);
        const Place seen =
            std::exchange(last_seen_[hash], {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
        const int distance = ((y - seen.y) * ((3 * width) + 1)) + (3 * (x - seen.x));
        int length = 0;
        if (distance <= farthest_repeat) {
            const std::uint32_t* earlier = image_.row(seen.y) + seen.x;
            const int most = std::min(longest_repeat, width - std::max<int>(x, seen.x));
            while (length < most && earlier[length] == row[x + length]) ++length;
        }
        put(length > 0 ? repeat_code(3 * length, distance)
                       : symbol_codes[pixel >> 16U & 255U]
                             .then(symbol_codes[pixel >> 8U & 255U])
                             .then(symbol_codes[pixel & 255U]));
        x += std::max(length, 1);
    }
    add_to_checksum(row);
    if (y + 1 == image_.height()) {
        put(symbol_codes[end_of_block].then({0, 7}));
        end = std::ranges::copy(big_endian((sum_of_sums_ << 16U) | sum_), end).out;
    }
    waiting_ = waiting;
    return {bytes_.data(), end};
}

}  // namespace

std::optional<std::string> quick_png(const Image& image) {
    using namespace std::string_literals;
    std::string file = "\x89PNG\r\n\x1A\n";
    file.reserve(static_cast<std::size_t>(image.bounds().area()) * 2);
    add_chunk(file, "IHDR", big_endian(image.width()) + big_endian(image.height()) + "\x08\x02\0\0\0"s);
    RowPacker packer(image);
    for (int y = 0; y < image.height(); ++y) {
        add_chunk(file, "IDAT", packer.pack(y));
        if (!packer.is_opaque()) return std::nullopt;
    }
    add_chunk(file, "IEND", "");
    return file;
}

}  // namespace pearlwake::platform

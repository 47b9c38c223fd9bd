// Each pixel is stored as its difference from the one to its left, in one deflate block (RFC 1951) whose codes are
// shortest for small differences. The only repeats sought are runs of one colour.
#include "pearlwake/platform/quick_png.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <string_view>

namespace pearlwake::platform {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr unsigned end_of_block = 256;
constexpr int run_pixels = 16;
constexpr unsigned run_symbol = 274;  // a repeat of 43 to 50 bytes
constexpr unsigned symbol_count = run_symbol + 1;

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

// These fill the space of codes exactly, as a reader demands.
constexpr unsigned code_length(unsigned symbol) {
    if (symbol > end_of_block) return symbol == run_symbol ? 6 : 0;
    const unsigned difference = symbol == end_of_block ? 128 : std::min(symbol, 256 - symbol);
    if (difference > 32) return 12;
    return difference == 0 ? 2 : difference == 1 ? 4 : std::max<unsigned>(5, 3 + std::bit_width(difference - 1));
}

constexpr auto symbol_codes = [] {
    std::array<Bits, symbol_count> codes;
    unsigned next = 0;
    for (unsigned length = 1; length <= 12; ++length, next *= 2) {
        for (unsigned symbol = 0; symbol < symbol_count; ++symbol) {
            if (code_length(symbol) == length) codes[symbol] = reversed(next++, length);
        }
    }
    return codes;
}();

// A zero, and the rest as a repeat of it from one byte back.
constexpr Bits run_code =
    symbol_codes[0].then(symbol_codes[run_symbol]).then({(3 * run_pixels) - 1 - 43, 3}).then({0, 1});

class BitWriter {
public:
    // There must be room for eight bytes more than are written.
    BitWriter(char* start, Bits waiting) : end_(start), waiting_(waiting) {}

    void put(Bits bits) {
        waiting_ = waiting_.then(bits);
        std::memcpy(end_, &waiting_.value, sizeof waiting_.value);
        end_ += waiting_.count / 8;
        waiting_ = {waiting_.value >> (waiting_.count & ~7U), waiting_.count % 8};
    }
    [[nodiscard]] char* end() const { return end_; }
    // What does not yet fill a byte.
    [[nodiscard]] Bits waiting() const { return waiting_; }

private:
    char* end_;
    Bits waiting_;
};

// zlib's header, and that of the only block, which lists the length of each code in four bits.
void put_headers(BitWriter& out) {
    constexpr unsigned distance_count = 2;
    constexpr unsigned length_symbol_count = 19;
    out.put(Bits{0x0178, 16}.then({5, 3}));
    out.put(Bits{symbol_count - 257, 5}.then({distance_count - 1, 5}).then({length_symbol_count - 4, 4}));
    for (unsigned symbol = 0; symbol < length_symbol_count; ++symbol) out.put({symbol < 3 ? 0U : 4U, 3});
    for (unsigned symbol = 0; symbol < symbol_count; ++symbol) out.put(reversed(code_length(symbol), 4));
    for (unsigned symbol = 0; symbol < distance_count; ++symbol) out.put(reversed(1, 4));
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
    explicit RowPacker(const Image& image) : image_(image), bytes_((5 * image.width()) + 256, '\0') {}

    // The whole bytes that are ready. They last until the next call.
    std::string_view pack(int y);
    [[nodiscard]] bool is_opaque() const { return common_bits_ >> 24U == 255; }

private:
    const Image& image_;
    std::string bytes_;
    Bits waiting_;
    std::uint64_t sum_ = 1;  // these two are Adler's checksum
    std::uint64_t sum_of_sums_ = 0;
    std::uint32_t common_bits_ = ~0U;
};

std::string_view RowPacker::pack(int y) {
    constexpr unsigned left_filter = 1;
    constexpr std::uint64_t modulus = 65521;
    BitWriter out(bytes_.data(), waiting_);
    if (y == 0) put_headers(out);
    out.put(symbol_codes[left_filter]);
    std::uint64_t sum = sum_ + left_filter;
    std::uint64_t sum_of_sums = sum_of_sums_ + sum;
    std::uint32_t common = common_bits_;
    std::uint32_t left = 0;
    for (int x = 0; x < image_.width(); x += run_pixels) {
        const std::span pixels(image_.row(y) + x, std::min(run_pixels, image_.width() - x));
        if (x > 0 && std::ranges::count(pixels, left) == run_pixels) {
            out.put(run_code);
            sum_of_sums += sum * 3 * run_pixels;
            continue;
        }
        for (const std::uint32_t pixel : pixels) {
            const std::size_t red = ((pixel >> 16U) - (left >> 16U)) & 255U;
            const std::size_t green = ((pixel >> 8U) - (left >> 8U)) & 255U;
            const std::size_t blue = (pixel - left) & 255U;
            out.put(symbol_codes[red].then(symbol_codes[green]).then(symbol_codes[blue]));
            sum_of_sums += (3 * (sum + red)) + (2 * green) + blue;
            sum += red + green + blue;
            common &= pixel;
            left = pixel;
        }
    }
    sum_ = sum % modulus;
    sum_of_sums_ = sum_of_sums % modulus;
    common_bits_ = common;
    if (y + 1 == image_.height()) {
        out.put(symbol_codes[end_of_block].then({0, 7}));
        return {bytes_.data(), std::ranges::copy(big_endian((sum_of_sums_ << 16U) | sum_), out.end()).out};
    }
    waiting_ = out.waiting();
    return {bytes_.data(), out.end()};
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

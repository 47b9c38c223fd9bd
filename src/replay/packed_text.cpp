#include "packed_text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace pearlwake::replay {
namespace {

constexpr std::string_view input_letters = "ULDRNuldrn";
constexpr std::size_t letters_per_case = direction_names.size();
constexpr std::size_t hash_digits = 8;

}  // namespace

std::string pack_inputs(std::span<const Inputs> inputs, std::size_t player) {
    std::string text;
    for (std::size_t start = 0, end = 0; start < inputs.size(); start = end) {
        const Input input = inputs[start][player];
        while (end < inputs.size() && inputs[end][player] == input) ++end;
        if (input.escape) text += '!';
        text += input_letters[index_of(input.direction) + (input.fire ? letters_per_case : 0)];
        if (end - start > 1) text += std::to_string(end - start);
    }
    return text;
}

std::string unpack_inputs(std::string_view text, std::span<Inputs> inputs, std::size_t player) {
    std::size_t tick = 0;
    while (!text.empty()) {
        const bool escape = text.starts_with('!');
        if (escape) text.remove_prefix(1);
        const std::size_t letter = text.empty() ? std::string_view::npos : input_letters.find(text.front());
        if (letter == std::string_view::npos) return fmt::format("holds an unknown input after tick {}", tick);

        std::size_t length = 1;
        const auto [rest, error] = std::from_chars(text.data() + 1, text.data() + text.size(), length);
        text.remove_prefix(rest - text.data());
        if (error == std::errc::result_out_of_range || length > inputs.size() - tick) {
            return fmt::format("goes on past tick {}, where the replay says that it ends", inputs.size());
        }
        const Input input{static_cast<Direction>(letter % letters_per_case), letter >= letters_per_case, escape};
        for (Inputs& slot : inputs.subspan(tick, length)) slot[player] = input;
        tick += length;
    }
    return tick == inputs.size() ? "" : fmt::format("stops at tick {} of {}", tick, inputs.size());
}

std::string pack_hashes(std::span<const Hash> hashes) {
    std::string text;
    for (const Hash hash : hashes) text += fmt::format("{:08x}", hash);
    return text;
}

std::optional<std::vector<Hash>> unpack_hashes(std::string_view text) {
    if (text.size() % hash_digits != 0) return {};
    std::vector<Hash> hashes(text.size() / hash_digits);
    const char* digits = text.data();
    for (Hash& hash : hashes) {
        if (std::from_chars(digits, digits + hash_digits, hash, 16).ptr != digits + hash_digits) return {};
        digits += hash_digits;
    }
    return hashes;
}

}  // namespace pearlwake::replay

#include "packed_text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace pearlwake::replay {
namespace {

constexpr std::string_view input_letters = "ULDRNuldrn";
constexpr std::size_t letters_per_case = direction_names.size();
constexpr std::size_t hash_digits = 8;

}  // namespace

std::string pack_inputs(const Replay& replay, std::size_t player) {
    std::string text;
    for (Ticks start = 0, end = 0, ticks = replay.ticks(); start < ticks; start = end) {
        const Input input = replay.inputs_at(start)[player];
        while (end < ticks && replay.inputs_at(end)[player] == input) ++end;
        if (input.escape) text += '!';
        text += input_letters[index_of(input.direction) + (input.fire ? letters_per_case : 0)];
        if (end - start > 1) text += std::to_string(end - start);
    }
    return text;
}

std::string unpack_inputs(std::string_view text, Replay& replay, std::size_t player) {
    const std::size_t ticks = replay.ticks();
    const std::size_t players = replay.setup.seats.players;
    std::size_t tick = 0;
    while (!text.empty()) {
        const bool escape = text.starts_with('!');
        if (escape) text.remove_prefix(1);
        const std::size_t letter = text.empty() ? std::string_view::npos : input_letters.find(text.front());
        if (letter == std::string_view::npos) return fmt::format("holds an unknown input after tick {}", tick);

        std::size_t length = 1;
        const auto [rest, error] = std::from_chars(text.data() + 1, text.data() + text.size(), length);
        text.remove_prefix(rest - text.data());
        if (error == std::errc::result_out_of_range || length > ticks - tick) {
            return fmt::format("goes on past tick {}, where the replay says that it ends", ticks);
        }
        const Input input{static_cast<Direction>(letter % letters_per_case), letter >= letters_per_case, escape};
        for (; length > 0; --length) replay.inputs[(tick++ * players) + player] = input;
    }
    return tick == ticks ? "" : fmt::format("stops at tick {} of {}", tick, ticks);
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

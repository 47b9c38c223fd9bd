// What the fuzzers share. Each is a program of one file, so this may define libFuzzer's hook.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

#include "../support/helpers.hpp"
#include "pearlwake/base/files.hpp"

namespace pearlwake::fuzz {

inline void require(bool holds) {
    if (!holds) std::abort();
}

inline std::string_view text_of(const std::uint8_t* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

// For the readers that take a path.
inline Path file_with(std::string_view bytes) {
    static const test::ScratchFolder folder;
    std::ofstream(folder / "fuzz", std::ios::binary) << bytes;
    return folder / "fuzz";
}

}  // namespace pearlwake::fuzz

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

// Small changes alone would never reach a reader's limit, so now and then a piece is repeated until it does.
// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
    constexpr std::size_t usual_most = 16384;
    constexpr unsigned changes_per_repeat = 1000;
    std::mt19937 dice(seed);
    if (size == 0 || dice() % changes_per_repeat != 0) {
        size = std::min(size, usual_most);
        return LLVMFuzzerMutate(bytes, size, std::min(most, size + 64));
    }
    std::string text(pearlwake::fuzz::text_of(bytes, size));
    const std::size_t start = dice() % size;
    const std::string piece = text.substr(start, 1 + (dice() % (dice() % 2 == 0 ? 4 : 64)));
    const std::size_t room = (most - size) >> (dice() % 6);
    std::string repeated;
    while (repeated.size() + piece.size() <= room) repeated += piece;
    text.insert(start, repeated);
    std::ranges::copy(text, bytes);
    return text.size();
}

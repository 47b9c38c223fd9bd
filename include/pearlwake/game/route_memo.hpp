// Remembers which way searches for the shortest path set off. Hunters ask the same few questions again and again.
// It changes no answer, and threads may share it: a question and its answer are one word.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

class RouteMemo {
public:
    // All that the answer depends on, in one Arena.
    struct Question {
        int from;  // these two are place numbers
        int target;
        Ways first_steps;
        Devices devices;
        bool crosses_rock;
    };

    template <class Search>
    Direction answer(const Question& question, const Search& search) {
        // An odd factor gives each key a product of its own, so the slot and the tag together tell which it was.
        const std::uint64_t mixed = (key_of(question) << (64 - key_bits)) * 0x4F1BBCDCBFU;
        std::atomic<std::uint32_t>& slot = slots_[static_cast<std::size_t>(mixed >> (64 - slot_bits))];
        const auto tag = static_cast<std::uint32_t>(mixed >> (64 - key_bits) << 8U) | in_use;
        const std::uint32_t noted = slot.load(std::memory_order_relaxed) ^ tag;
        if (noted < in_use) return static_cast<Direction>(noted);
        const Direction way = search();
        slot.store(tag | static_cast<std::uint32_t>(way), std::memory_order_relaxed);
        return way;
    }

private:
    static constexpr int place_bits = 15;
    static constexpr int key_bits = (2 * place_bits) + 9;
    static constexpr int slot_bits = 15;
    static constexpr std::uint32_t in_use = 0x80;
    static_assert(Arena::max_places <= 1 << place_bits && key_bits - slot_bits + 8 == 32);

    static std::uint64_t key_of(const Question& question) {
        std::uint64_t key = 0;
        const auto append = [&key](std::uint64_t value, int bits) { key = key << bits | value; };
        append(question.crosses_rock ? 1 : 0, 1);
        append(question.devices.keys, 3);
        append(question.devices.switch_position, 1);
        append(question.first_steps.bits, 4);
        append(question.from, place_bits);
        append(question.target, place_bits);
        return key;
    }

    std::array<std::atomic<std::uint32_t>, 1U << slot_bits> slots_{};
};

}  // namespace pearlwake

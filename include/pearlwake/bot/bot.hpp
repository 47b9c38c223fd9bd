// Computer players. They play through the same Input as a person, and the same seed gives the same game.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "pearlwake/game/game.hpp"

namespace pearlwake::bot {

enum class Skill : std::uint8_t { random, novice, expert };
inline constexpr std::array<std::string_view, 3> skill_names{"random", "novice", "expert"};
std::optional<Skill> skill_named(std::string_view name);

class Bot {
public:
    virtual ~Bot() = default;

    // Call it before every step, pauses included. The work that one call does is bounded.
    virtual Input play(const World& world) = 0;
};

// The arena must outlive the bot.
std::unique_ptr<Bot> make_bot(Skill skill, const Arena& arena, Seed seed, Seats seats = {}, int player = 0);

}  // namespace pearlwake::bot

// The dark that lies over a maze, but for the light of subs, wakes, lures and blooms.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pearlwake/view/reef/garden.hpp"
#include "pearlwake/view/reef/patchwork.hpp"

namespace pearlwake::view {

struct PlayStage;

// Places and lengths are in cells.
class Darkness {
public:
    // Before anything asks about the light.
    void update(const PlayStage& stage);
    void draw(const PlayStage& stage);

    [[nodiscard]] bool is_dark() const { return is_dark_; }
    // From 0 to 1.
    [[nodiscard]] double light_at(Spot place) const { return is_dark_ ? light_at(place, lamps_) : 1; }

private:
    struct Lamp {
        Spot place;
        double reach = 0;

        [[nodiscard]] platform::Rect cells() const;
        bool operator==(const Lamp&) const = default;
    };

    static std::vector<Lamp> lamps_in(const PlayStage& stage);
    void follow_blooms(const PlayStage& stage);
    [[nodiscard]] double light_at(Spot place, std::span<const Lamp> lamps) const;
    [[nodiscard]] std::optional<platform::Rgba> plain_colour(platform::Rect cells) const;
    void paint(const platform::Surface& target, platform::Rect cells) const;

    bool is_dark_ = false;
    std::vector<Lamp> lamps_;
    Grid<std::uint8_t> bloom_light_;
    std::uint64_t garden_edition_ = 0;
    Patchwork veil_{Patchwork::Kind::translucent};
    platform::Rgba colour_;
};

}  // namespace pearlwake::view

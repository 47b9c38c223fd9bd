// Places in the layout space, which is at least 640 x 480 units unless a screen asks for that of a phone.
#pragma once

namespace pearlwake::view {

struct Spot {
    double x = 0;
    double y = 0;

    constexpr Spot() = default;
    constexpr Spot(auto across, auto down) : x(across), y(down) {}
    bool operator==(const Spot&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    constexpr Box() = default;
    constexpr Box(auto left, auto top, auto wide, auto high) : x(left), y(top), width(wide), height(high) {}
    static constexpr Box around(Spot centre, double wide, double high) {
        return {centre.x - (wide / 2), centre.y - (high / 2), wide, high};
    }

    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr Spot centre() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] constexpr bool contains(Spot spot) const {
        return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom();
    }
    [[nodiscard]] constexpr Box inset(double across, double down) const {
        return {x + across, y + down, width - (2 * across), height - (2 * down)};
    }
    [[nodiscard]] constexpr Box inset(double margin) const { return inset(margin, margin); }
    [[nodiscard]] constexpr Box moved(double across, double down) const {
        return {x + across, y + down, width, height};
    }
    [[nodiscard]] constexpr Box centred(double wide, double high) const { return around(centre(), wide, high); }

    // Each takes a strip off this box and returns it.
    constexpr Box cut_top(double size) {
        y += size;
        height -= size;
        return {x, y - size, width, size};
    }
    constexpr Box cut_bottom(double size) {
        height -= size;
        return {x, bottom(), width, size};
    }
    constexpr Box cut_left(double size) {
        x += size;
        width -= size;
        return {x - size, y, size, height};
    }
    constexpr Box cut_right(double size) {
        width -= size;
        return {right(), y, size, height};
    }
    bool operator==(const Box&) const = default;
};

}  // namespace pearlwake::view

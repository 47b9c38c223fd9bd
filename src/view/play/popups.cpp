#include "pearlwake/view/play/popups.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

constexpr double popup_rise = 3;

ShortText words_of(const Effect& popup) {
    if (popup.kind == Effect::Kind::bloom_points) return ShortText("BLOOM {}", popup.value);
    if (popup.kind == Effect::Kind::chain_points) return ShortText("CHAIN {}", popup.value);
    return ShortText("+{}", popup.value);
}

Rgba ink_of(const Effect& popup, const Palette& colours) {
    switch (popup.kind) {
        case Effect::Kind::prize: return colours.accent;
        case Effect::Kind::bloom_points: return colours.text;
        case Effect::Kind::chain_points: return colours.warning;
        default: return colours.info;
    }
}

bool overlap(Box one, Box other) {
    constexpr double slack = 0.01;
    return std::min(one.right(), other.right()) - std::max(one.x, other.x) > slack &&
           std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y) > slack;
}

}  // namespace

void draw_popups(const PlayStage& stage, std::span<const Effect> popups) {
    const auto end_of = [&](const Effect& popup) {
        return popup.start + (popup.kind == Effect::Kind::prize ? stage.arena.rules().points_time : ticks_per_second);
    };
    // Those from before the last lull bear on nothing that shows.
    std::size_t since_lull = 0;
    Ticks last_end = 0;
    for (std::size_t index = 0; index < popups.size(); ++index) {
        if (popups[index].start >= last_end) since_lull = index;
        last_end = std::max(last_end, end_of(popups[index]));
    }
    if (stage.time() >= last_end) return;
    popups = popups.subspan(since_lull);

    const double cell = stage.layout.cell;
    const TextStyle style{Font::heading, cell < 26 ? 8.0 : 12.0};
    const double line = style.size + 2 + popup_rise;
    const Box maze = stage.layout.box.inset(0, -0.01);
    std::array<Box, Effects::most_popups> places;
    for (std::size_t index = 0; index < popups.size(); ++index) {
        const Effect& popup = popups[index];
        const ShortText words = words_of(popup);
        const Spot spot = stage.layout.spot_of(popup.at);
        const auto is_free = [&](Box box) {
            for (std::size_t older = 0; older < index; ++older) {
                if (popup.start < end_of(popups[older]) && overlap(box, places[older])) return false;
            }
            return box.y >= maze.y && box.bottom() <= maze.bottom();
        };
        // Upwards while there is room, and then downwards from below the spot.
        const double width = stage.canvas.text_width(words, style) + 6;
        const Box above = kept_inside(Box::around({spot.x, spot.y - (cell * 0.7) - (line / 2)}, width, line), maze);
        Box& place = places[index] = above;
        while (place.y >= maze.y && !is_free(place)) place.y -= line;
        if (!is_free(place)) place.y = std::max(above.bottom(), spot.y + (cell * 0.7));
        while (place.bottom() <= maze.bottom() && !is_free(place)) place.y += line;
        if (!is_free(place)) place = {};

        const double age = stage.time() - popup.start;
        const double left = end_of(popup) - stage.time();
        if (age < 0 || left <= 0 || place.width == 0) continue;
        const double risen = popup_rise * (std::min(age / 8, 1.0) - 0.5);
        const double opacity = std::min(5 * left / (age + left), 1.0);
        const Box plate = place.moved(0, -risen).inset(0, popup_rise / 2);
        // Coral in bloom is as bright as any ink.
        stage.canvas.fill(plate, stage.canvas.colours().background.faded(0.7 * opacity), 4);
        draw_outlined(stage, words, plate.centre(), style.size, ink_of(popup, stage.canvas.colours()).faded(opacity));
    }
}

}  // namespace pearlwake::view

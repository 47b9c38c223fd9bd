#include "pearlwake/view/figures.hpp"

#include <algorithm>
#include <array>

namespace pearlwake::view {

void draw_hunter(Canvas& canvas, Box box, Species kind, Direction looking, int frame, bool marked, Rgba tint) {
    canvas.sprite(sprites::hunter_body(kind, frame), box, tint);
    canvas.sprite(sprites::hunter_face(kind, looking), box, tint);
    const int number = static_cast<int>(kind);
    if (marked && number < sprites::hunter_marks.count()) canvas.sprite(sprites::hunter_marks[number], box, tint);
}

void draw_boss(Canvas& canvas, Box box, Species kind, const BossPose& pose) {
    constexpr std::array<Spot, 6> wound_places{
        {{-0.07, -0.08}, {0.02, 0.17}, {-0.2, 0.02}, {0.0, -0.19}, {-0.12, 0.2}, {-0.16, -0.12}}};
    const Theme& theme = canvas.theme();
    const Frames large = sheet().large_figure(kind);
    const Sprite body = sprites::hunter_body(kind, pose.frame);
    const Treatment treatment{.mirrored = pose.faces_left};
    // A player's tileset that stops short of the large figure has its own small one enlarged.
    if (large.count == 0 || (body.row < theme.own_rows && large.first.row >= theme.own_rows)) {
        canvas.sprite(body, box, pose.tint);
        canvas.sprite(sprites::hunter_face(kind, pose.faces_left ? Direction::left : Direction::right), box,
                      platform::white.faded(pose.shine));
    } else {
        canvas.sprite(large[pose.frame % 2], box, pose.tint, treatment);
        canvas.sprite(large[2], box, platform::white.faded(pose.shine), treatment);
    }
    for (int wound = 0; wound < std::min<int>(pose.wounds, wound_places.size()); ++wound) {
        const Spot place = wound_places[wound];
        const Box spot = box.moved(box.width * (pose.faces_left ? -place.x : place.x), box.height * place.y);
        canvas.sprite(sprites::wound[0], spot.centred(box.width / 4.5, box.height / 4.5), pose.tint);
    }
}

Treatment sub_treatment(const SubPose& pose) {
    return {.mirrored = pose.faces_left && (pose.heading == Direction::up || pose.heading == Direction::down),
            .dye = pose.colour ? Treatment::Dye::warm_colours : Treatment::Dye::none,
            .colour = pose.colour.value_or(Rgba{})};
}

void draw_sub(Canvas& canvas, Box box, const SubPose& pose, Rgba tint) {
    canvas.sprite(sprites::sub(pose.heading, pose.propeller), box, tint, sub_treatment(pose));
}

// Drawn towards the colour of text, so that it can be read on a light background as on a dark one.
Rgba hunter_colour(const Theme& theme, Species kind) {
    const bool light = theme.colours.background.green > 128;
    return hue_of(theme, sprites::hunter_body(kind, 0)).mixed(theme.colours.text, light ? 0.45 : 0.1);
}

}  // namespace pearlwake::view

#include <algorithm>
#include <cmath>
#include <numbers>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/play/actors.hpp"

namespace pearlwake::view {
namespace {

constexpr Treatment washed_out{.dye = Treatment::Dye::silhouette, .colour = platform::white};
constexpr Rgba eyeshine = Rgba::hex(0xFFE34D);

// One hunter on one frame.
class HunterFigure {
public:
    HunterFigure(const PlayStage& stage, ActorId hunter)
        : stage_(stage),
          canvas_(stage.canvas),
          hunter_(hunter),
          mind_(stage.world.minds[hunter]),
          spot_(stage.spot_of(hunter)),
          box_(stage.square(spot_, stage.actor_size())),
          heading_(stage.world.motion[hunter].heading),
          frame_((stage.world.now / 6) + hunter),
          presence_(stage.presence_at(spot_) * fading_away()),
          light_(stage.light_at(spot_) * fading_away()) {}

    void draw() const;

private:
    // Nobody is left in the picture of a cleared reef.
    [[nodiscard]] double fading_away() const {
        const World& world = stage_.world;
        if (world.phase == Phase::cleared) return std::max(0.0, 1 - (world.phase_tick / 16.0));
        return world.won || world.phase == Phase::choosing ? 0 : 1;
    }
    [[nodiscard]] Rgba lit(double opacity = 1) const { return platform::white.faded(light_ * opacity); }
    [[nodiscard]] Box body_box() const;
    [[nodiscard]] bool is_stirring(HunterLook look) const;
    void draw_shell(HunterLook look) const;
    void draw_body(double opacity) const;
    void draw_mood() const;
    void draw_stars() const;

    const PlayStage& stage_;
    Canvas& canvas_;
    ActorId hunter_;
    const Mind& mind_;
    Spot spot_;
    Box box_;
    Direction heading_;
    int frame_;
    double presence_;
    double light_;
};

Box HunterFigure::body_box() const {
    const auto grown = [&](double times) { return stage_.square(spot_, stage_.actor_size() * times); };
    if (info(mind_.species).is_boss) return grown(boss_size);
    if (mind_.stun == Stun::gulping) return grown(mind_.stun_left / 5 % 2 == 0 ? 1.2 : 1.1);
    if (mind_.stun != Stun::none) return box_;
    if (mind_.mood == Mood::winding_up) return box_.moved(std::sin(stage_.time() * 1.6) * box_.width / 24, 0);
    return mind_.mood == Mood::puffed ? grown(1.4) : mind_.mood == Mood::clinging ? grown(1.1) : box_;
}

// With flashing off, a shell opens once and stays open until the hiding is over.
bool HunterFigure::is_stirring(HunterLook look) const {
    if (!stage_.look.no_flashing) return look == HunterLook::stirring;
    const World& world = stage_.world;
    return world.hiding_left > 0 && world.hiding_left < std::min(2 * ticks_per_second, world.hiding_length / 2);
}

// It shines, in the dark too.
void HunterFigure::draw_shell(HunterLook look) const {
    const bool is_boss = info(mind_.species).is_boss;
    const double size = stage_.actor_size() * (is_boss ? 2 : 1);
    const Rgba tint = platform::white.faded(presence_);
    const bool stirs = is_stirring(look);
    stage_.glow(spot_, size * 0.95, Rgba::hex(stirs ? 0xFFC078 : 0xC8FFF0).faded(0.8 * presence_));
    canvas_.sprite((stirs ? sprites::stirring : sprites::hiding)[frame_], stage_.square(spot_, size), tint);
    if (is_boss) canvas_.sprite(sprites::lure[0], stage_.square(spot_, size), tint);
}

void HunterFigure::draw_body(double opacity) const {
    const Box box = body_box();
    const bool is_dazzled = mind_.stun == Stun::dazzled;
    const int frame = mind_.stands_still() ? 0 : frame_;
    if (info(mind_.species).is_boss) {
        return draw_boss(
            canvas_, box, mind_.species,
            {stage_.moves.faces_left(hunter_, stage_.world), frame / 3, stage_.world.memories[hunter_].wounds,
             lit(is_dazzled ? opacity * 0.6 : opacity), presence_ * (0.8 + (0.2 * stage_.pulse(70)))});
    }
    Direction looking = mind_.state == HunterState::outside ? mind_.planned : heading_;
    if (is_dazzled || mind_.mood == Mood::dazed) looking = all_directions[frame_ % all_directions.size()];
    // A pale halo sets its dark outline off from any rock or water.
    stage_.glow(spot_, stage_.actor_size() * 0.68, lit(opacity * 0.42));
    draw_hunter(canvas_, box, mind_.species, looking, frame, stage_.look.hunter_marks, lit(opacity));
    const Sprite face = sprites::hunter_face(mind_.species, looking);
    if (is_dazzled) {
        // Its colour comes back as it comes round.
        const double pallor = std::min(0.62, mind_.stun_left / 45.0);
        canvas_.sprite(sprites::hunter_body(mind_.species, frame), box, lit(pallor), washed_out);
        canvas_.sprite(face, box, lit());
    }
    canvas_.sprite(face, box, eyeshine.faded(1.5 * (presence_ - light_)), washed_out);
}

void HunterFigure::draw_stars() const {
    const Box box = body_box();
    const int step = stage_.world.now / 3;
    for (int star = 0; star < 3; ++star) {
        const double angle = (step * 0.3) + (star * 2 * std::numbers::pi / 3);
        const Spot spot{spot_.x + (box.width * 0.42 * std::cos(angle)), box.y + (box.height * 0.13 * std::sin(angle))};
        canvas_.sprite(sprites::sparkle[2], stage_.square(spot, 0.75), platform::white.faded(presence_));
    }
}

void HunterFigure::draw_mood() const {
    const Mood mood = mind_.mood;
    if (mind_.stun == Stun::dazzled) return draw_stars();
    if (mind_.stun == Stun::gulping) {
        const Box mouth = box_.moved(0, box_.height * 0.22);
        return canvas_.sprite(sprites::bead[0],
                              mind_.stun_left > 10 ? mouth.inset(box_.width / 6) : mouth.inset(box_.width / 3.5),
                              lit());
    }
    if (mood == Mood::dazed) {
        canvas_.sprite(sprites::dazed_face[0], box_, lit());
        canvas_.sprite(sprites::dizzy[frame_], box_.moved(0, -box_.height * 0.2), lit());
    }
    if (mood == Mood::winding_up || mood == Mood::charging) canvas_.sprite(sprites::froth[frame_], box_, lit());
    if (mood == Mood::winding_up || mood == Mood::lunging) {
        canvas_.sprite(sprites::exclamation[0], box_.moved(0, -box_.height * 0.75).inset(box_.width / 5), lit());
    }
    if (mood == Mood::clinging) {
        const Box grip = box_.inset(-box_.width * 0.1);
        canvas_.outline(grip, hunter_colour(canvas_.theme(), mind_.species).faded(0.6 * light_), grip.width / 24,
                        grip.width);
    }
    for (int bubble = 0; bubble < 3 && mood == Mood::jetting; ++bubble) {
        const Cell back = Cell{}.moved(opposite(heading_));
        const double behind = box_.width * (0.55 + (0.28 * bubble));
        const double aside = box_.width * 0.12 * (((frame_ + bubble) % 3) - 1);
        const Spot spot{spot_.x + (back.x * behind) + (back.y * aside), spot_.y + (back.y * behind) + (back.x * aside)};
        canvas_.sprite(sprites::bubble[0], stage_.square(spot, bubble == 0 ? 0.8 : 0.55), lit(1 - (0.25 * bubble)));
    }
}

void HunterFigure::draw() const {
    const Cell cell = stage_.world.cell(hunter_);
    const Grid<Tile>& tiles = stage_.arena.level().tiles;
    switch (const HunterLook look = hunter_look(stage_.world, stage_.arena, hunter_)) {
        case HunterLook::hidden: break;
        case HunterLook::bubble: canvas_.sprite(sprites::drifting[sprites::facing(heading_)], box_, lit()); break;
        case HunterLook::harmless: draw_body(0.45); break;
        case HunterLook::hiding:
        case HunterLook::stirring: draw_shell(look); break;
        case HunterLook::normal:
            draw_body(tiles.contains(cell) && is_wall(tiles[cell]) ? 0.75 : 1);
            if (mind_.state == HunterState::outside) draw_mood();
    }
}

}  // namespace

// A boss would hide the others.
void draw_hunters(const PlayStage& stage) {
    for (const bool bosses : {true, false}) {
        for (ActorId hunter = stage.world.hunter_count; hunter-- > 0;) {
            if (info(stage.world.minds[hunter].species).is_boss == bosses) HunterFigure(stage, hunter).draw();
        }
    }
}

}  // namespace pearlwake::view

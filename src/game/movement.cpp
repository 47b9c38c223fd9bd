// Who moves when. Most steps only carry a swimmer straight on: it glides those, and takes the others in full.
#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// False if that is more than it can glide. Gliding no pixels is quicker than a branch that cannot be predicted.
bool glide(World& world, ActorId swimmer, int pixels) {
    int& glides = world.notes.glides[swimmer];
    if (pixels > glides) return false;
    glides -= pixels;
    slide(world.motion[swimmer], pixels);
    return true;
}

[[gnu::noinline, gnu::flatten]] void take_sub_step(Turn& turn, ActorId sub) {
    World& world = turn.world;
    if (step_sub(turn, sub)) {
        world.notes.speeds[sub] = sub_speed(turn, sub);
        note_hunters_beside(world, sub);
    }
    world.notes.glides[sub] = sub_glide(turn, sub);
}

[[gnu::noinline, gnu::flatten]] void take_hunter_step(Turn& turn, ActorId hunter) {
    Notes& notes = turn.world.notes;
    if (step_hunter(turn, hunter)) notes.speeds[hunter] = hunter_speed(turn, hunter);
    notes.glides[hunter] = hunter_glide(turn, hunter);
    notes.nearby.set(hunter, is_near_a_sub(turn, hunter));
}

// These say whether the swimmer has a step left after this pass.
bool move_sub(Turn& turn, ActorId sub, const StepsBySpeed& steps, int pass) {
    const int& speed = turn.world.notes.speeds[sub];
    Ticks& stall = turn.world.timers[sub];
    if (pass <= steps[speed] && stall == 0) {
        if (glide(turn.world, sub, 1)) {
            turn.world.trails[sub].add(turn.world.motion[sub].at);
        } else {
            take_sub_step(turn, sub);
        }
    } else if (pass == steps[speed]) {
        --stall;
    }
    take_treasure(turn, sub);
    return pass < steps[speed];
}

bool move_hunter(Turn& turn, ActorId hunter, const StepsBySpeed& steps, int pass) {
    const int& speed = turn.world.notes.speeds[hunter];
    const int last_pass = steps[speed];
    if (glide(turn.world, hunter, pass <= last_pass ? 1 : 0)) return pass < last_pass;
    take_hunter_step(turn, hunter);
    return refresh_notes(turn) || pass < steps[speed];
}

bool move_hunters(Turn& turn, const StepsBySpeed& steps, int pass) {
    bool has_more = false;
    ActorId hunter = 0;
    if (turn.world.hunter_count >= 4) {
        // Written out, so that the processor learns each one's rhythm apart from the others'.
#pragma GCC unroll 4
        for (; hunter < 4; ++hunter) has_more |= move_hunter(turn, hunter, steps, pass);
    }
    for (; hunter < turn.world.hunter_count; ++hunter) has_more |= move_hunter(turn, hunter, steps, pass);
    return has_more;
}

// Everyone takes a first step, then those who are fast enough a second, and so on. Whatever happens on the way, such
// as a crystal being taken, may give someone a further step.
void move_by_pixels(Turn& turn) {
    World& world = turn.world;
    const StepsBySpeed& steps = steps_on_tick(world.play_tick);
    refresh_notes(turn);
    bool hunters_have_more = true;
    for (int pass = 1;; ++pass) {
        bool has_more = move_sub(turn, first_sub, steps, pass);
        for (int place = 1; place < world.sub_count; ++place)
            has_more |= move_sub(turn, first_sub + place, steps, pass);
        if (world.pearls_left == 0) return;
        if (refresh_notes(turn)) has_more = hunters_have_more = true;
        if (hunters_have_more) hunters_have_more = move_hunters(turn, steps, pass);
        if (!has_more && !hunters_have_more) return;
    }
}

[[gnu::noinline]] void move_by_cells(Turn& turn) {
    World& world = turn.world;
    if ((world.play_tick + 1) % turn.rules.step_time != 0) return;
    for (const ActorId sub : world.subs()) {
        if (world.hulls[sub].can_move()) hop_sub(turn, sub);
        take_treasure(turn, sub);
    }
    if (world.pearls_left != 0) {
        for (const ActorId hunter : world.hunters()) hop_hunter(turn, hunter);
    }
    note_who_is_near(turn);
}

}  // namespace

bool read_helms(Turn& turn) {
    World& world = turn.world;
    bool has_presses = false;
    for (int player = 0; player < world.seats.players; ++player) {
        const Input input = player < std::ssize(turn.inputs) ? turn.inputs[player] : Input{};
        Helm& helm = world.helms[world.steered[player]];
        const bool is_new = input.direction != helm.held;
        helm.tapped = is_new && input.direction != Direction::none ? input.direction : helm.tapped;
        helm.held = input.direction;
        world.notes.glides[world.steered[player]] *= is_new ? 0 : 1;
        helm.action_is_new = input.fire && !helm.action;
        helm.action = input.fire;
        has_presses |= input.fire || input.escape;
    }
    return has_presses;
}

void move_swimmers(Turn& turn) {
    if (turn.rules.step_time > 0) {
        move_by_cells(turn);
    } else {
        move_by_pixels(turn);
    }
}

}  // namespace pearlwake

#include "pearlwake/scenes/demo.hpp"

#include "pearlwake/replay/verify.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

constexpr Ticks longest_demo = 180 * ticks_per_second;

// That of the maze and rules on the title, if they have been played.
std::optional<store::GameSummary> best_stored_game(store::Games& games, const play::Game& usual) {
    const Arena& arena = *usual.arena;
    const auto top = games.top(store::table_of(arena.level(), arena.rules(), usual.setup.start_level), 1);
    if (!top.empty()) return top.front();
    std::optional<store::GameSummary> best;
    for (const store::GameSummary& game : games.all()) {
        if (game.standing == store::Standing::ranked && (!best || game.score > best->score)) best = game;
    }
    return best;
}

}  // namespace

Demo::Demo(Stage& stage, store::Games& games, const play::Game& usual) : stage_(stage), arena_(usual.arena) {
    replay::Setup setup = usual.setup;
    if (const auto best = best_stored_game(games, usual)) {
        // A game that cannot be read is no reason to trouble an idle player: the novice stands in.
        faults_of([&] {
            replay::Replay stored = games.load(best->id).replay;
            arena_ = std::make_shared<const Arena>(replay::arena_of(stored, "stored game"));
            setup = stored.setup;
            recorded_ = std::move(stored);
            best_ = {best->score, best->speed_percent};
            caption_ = best->name.empty() ? "The best game" : "The best game, by " + best->name;
        });
    }
    if (recorded_.ticks() == 0) novice_ = bot::make_bot(bot::Skill::novice, *arena_, setup.seed);
    world_ = first_world(*arena_, setup);
    // A long opening would show nothing.
    while (world_.phase == Phase::ready && world_.phase_length - world_.phase_tick > ticks_per_second) step();
}

Events Demo::step() {
    if (novice_) return pearlwake::step(world_, *arena_, novice_->play(world_));
    return pearlwake::step(world_, *arena_, recorded_.inputs_at(std::min(world_.now, recorded_.ticks() - 1)));
}

bool Demo::advance(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        const Events events = step();
        view_.observe(world_, arena_->now(world_), events);
    }
    return world_.phase != Phase::finished && world_.now < longest_demo && (novice_ || world_.now < recorded_.ticks());
}

void Demo::draw(view::Canvas& canvas) {
    canvas.suit_phones();
    view::Box room = canvas.bounds();
    view::Box footer = room.cut_bottom(hints_height).inset(16, 0);
    draw_hints(stage_, footer.cut_right(canvas.is_narrow() ? footer.width : 240),
               {{Action::confirm, "Play", "Space", "Start"}, {Action::back, "Menu"}});
    canvas.text(caption_, footer, body_text(13, canvas.colours().dim_text));
    view::GameLook look = stage_.look();
    look.high_score = best_.score;
    look.high_score_speed = best_.speed_percent;
    look.label = "DEMO";
    look.ranked = false;
    view_.draw(canvas, room, world_, arena_->now(world_), look);
}

}  // namespace pearlwake::scenes

#include "pearlwake/play/session.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/replay/verify.hpp"

namespace pearlwake::play {
namespace {

// At full speed. It leaves the disk two seconds of the five that a power cut may cost.
constexpr Ticks autosave_interval = 3 * ticks_per_second;

Game game_of(const store::StoredGame& stored) {
    return {.arena = std::make_shared<const Arena>(replay::arena_of(stored.replay, "stored game")),
            .setup = stored.replay.setup,
            .origin = stored.summary.origin,
            .maze_file = stored.maze_file};
}

}  // namespace

Session::Session(Game game, store::Games* games)
    : game_(std::move(game)),
      games_(games),
      world_(first_world(*game_.arena, game_.setup)),
      recorder_(*game_.arena, game_.setup),
      keyframes_(world_),
      id_(static_cast<store::GameId>(fresh_seed())),
      table_(table_of(game_)),
      best_(games != nullptr ? games->best(table_) : store::Best{}) {}

Session::Session(store::GameId game, store::Games& games) : Session(games.load(game), games) {}

// It goes on under a new id, so that two copies of the program never write over each other's game.
Session::Session(store::StoredGame stored, store::Games& games) : Session(game_of(stored), &games) {
    const replay::Verdict verdict = replay::verify(
        stored.replay, arena(), [this](const World& world, const Events& events) { observe(world, events); });
    if (!verdict.valid()) throw InputError("stored game", verdict.fault);
    world_ = verdict.world;
    recorder_ = replay::Recorder(*game_.arena, std::move(stored.replay));
    const auto best = games.top(table_, 2);
    const auto other = std::ranges::find_if(best, [&](const auto& game) { return game.id != stored.summary.id; });
    best_ = other == best.end() ? store::Best{} : store::Best{other->score, other->speed_percent};
    continued_ = std::move(stored.summary);
}

Session::~Session() {
    // Another window may have ended this game while it was paused here.
    if (!continued_ && summary().can_continue) ++steps_unsaved_;
    save();
}

store::Standing Session::standing() const {
    if (is_practice()) return store::Standing::practice;
    if (game_.setup.player != replay::person) return store::Standing::computer;
    return world_.cheated ? store::Standing::cheated : store::Standing::ranked;
}

store::GameSummary Session::summary() const {
    const bool is_out_of_lives = replay::is_decided(world_) && !world_.won;
    const bool can_go_on = !is_over() && !replay::is_decided(world_);
    return {.id = id_,
            .table = table_,
            .maze_name = arena().dive() != nullptr ? "Dive" : arena().level().name,
            .rules_name = game_.setup.rules_name,
            .played_at = std::time(nullptr),
            .score = world_.score,
            .level = world_.level,
            .levels_cleared = world_.levels_cleared,
            .ticks_played = world_.ticks_played,
            .ended_alive = !is_out_of_lives && world_.phase != Phase::dying,
            .speed_percent = replay().setup.assists.speed_percent,
            .standing = standing(),
            .can_continue = game_.can_continue && can_go_on && !is_practice(),
            .origin = game_.origin};
}

Score Session::high_score() const {
    return std::max(best_.score, is_ranked() ? world_.score : 0);
}

bool Session::is_over() const {
    return ended_ || world_.phase == Phase::finished || world_.now >= max_game_ticks;
}

Events Session::step(Inputs inputs) {
    if (is_over()) return {};
    const Events events = pearlwake::step(world_, arena(), inputs);
    recorder_.record(inputs, world_);
    observe(world_, events);
    ++steps_unsaved_;
    const bool is_due = steps_unsaved_ >= autosave_interval * replay().setup.assists.speed_percent / 100;
    if (is_due || is_over() || events.has(Event::game_over) || events.has(Event::victory)) save();
    return events;
}

void Session::observe(const World& world, const Events& events) {
    if (is_practice()) {
        keyframes_.offer(world);
        return;
    }
    if (game_.arena->dive() != nullptr) return;  // its reefs differ, so no map of deaths can be drawn
    for (const Incident& incident : events) {
        if (incident.kind == Event::sub_caught)
            deaths_.push_back({cell_of(incident.place), killer_in(incident, world)});
    }
}

bool Session::rewind(Ticks ticks) {
    if (!is_practice() || ended_ || world_.now == 0) return false;
    world_ = keyframes_.world_at(std::max(world_.now - ticks, 0), replay(), arena());
    keyframes_.forget_after(world_.now);
    recorder_.cut_back_to(world_);
    ++steps_unsaved_;
    return true;
}

void Session::note_speed(int percent) {
    int& slowest = recorder_.assists().speed_percent;
    slowest = std::clamp(percent, 1, slowest);
}

void Session::save() {
    // A game that was left before play began is no game.
    if (games_ == nullptr || steps_unsaved_ == 0 || world_.ticks_played == 0) return;
    steps_unsaved_ = 0;
    games_->save({summary(), replay(), deaths_, game_.maze_file}, std::exchange(continued_, {}));
}

void Session::end() {
    if (is_over()) return;
    ended_ = true;
    ++steps_unsaved_;
    save();
}

}  // namespace pearlwake::play

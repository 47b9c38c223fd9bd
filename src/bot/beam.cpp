#include "pearlwake/bot/beam.hpp"
#include <algorithm>

#include "pearlwake/bot/players.hpp"
#include "pearlwake/game/speed.hpp"

namespace pearlwake::bot {
namespace {

constexpr int most_stages = 24;
constexpr int stages_kept = 6;
constexpr int firing_range = 16;

// Costlier ticks get fewer lines, so that one extension always takes about a millisecond.
int beam_width(const Arena& arena) {
    int cost = 1;
    for (ActorId hunter = 0; hunter < std::ssize(arena.level().hunters); ++hunter) {
        const bool searches = arena.habit(hunter).tactic == Tactic::shortest_path || arena.goal().hunters_are_prey;
        cost += searches ? 1 + (arena.place_count() / 500) : 1;
    }
    return std::clamp(2400 / cost, 12, 480);
}

// Short enough that Pip passes no cell without a chance to turn there.
Ticks move_length(const World& world, const Arena& arena) {
    constexpr Ticks longest = 30;
    if (arena.rules().step_time > 0) return std::min(arena.rules().step_time, longest);
    const Figures& figures = arena.figures(world.level);
    return std::clamp(pixels_per_cell * speed_cycle / std::max(figures.sub_speed, figures.sub_crystal_speed), 1,
                      longest);
}

// Whether the action button would do any good.
bool has_a_shot(const World& world, const Arena& arena) {
    const bool is_armed = world.ammo[first_sub] > 0;
    if (!is_armed && !can_flash(world, arena.rules(), first_sub)) return false;
    return std::ranges::any_of(world.hunters(), [&](ActorId hunter) {
        const Mind& mind = world.minds[hunter];
        return (is_armed ? mind.state == HunterState::outside : mind.is_dangerous()) &&
               is_in_sight(world, arena, world.cell(first_sub), world.motion[first_sub].heading, world.cell(hunter),
                           is_armed ? firing_range : arena.rules().flash_range);
    });
}

}  // namespace

Beam::Beam(const Arena& arena, Random dice)
    : arena_(arena), dice_(dice), width_(beam_width(arena)), stages_(most_stages) {
    constexpr std::size_t most_moves = 6;
    lines_.reserve(most_moves * width_);
    longer_lines_.reserve(most_moves * width_);
}

void Beam::start_from(const World& world) {
    lines_.resize(std::max<std::size_t>(lines_.size(), 1));
    lines_[0] = {world};
    sit_out_pause(lines_[0].world, arena_);
    kept_ = {{}};
    move_lengths_.clear();
}

void Beam::extend() {
    const Ticks ticks = move_length(lines_[kept_[0].line].world, arena_);
    tried_.clear();
    stage_count_ = 0;
    for (const Ranked& ranked : kept_) try_moves(lines_[ranked.line], ticks);
    move_lengths_.push_back(ticks);
    lines_.swap(longer_lines_);
    keep_the_best();
}

Move Beam::commit() {
    const Move move{lines_[kept_[0].line].moves[first_move_], move_lengths_.front()};
    std::erase_if(kept_, [&](const Ranked& ranked) { return lines_[ranked.line].moves[first_move_] != move.input; });
    first_move_ = (first_move_ + 1) % horizon;
    move_lengths_.pop_front();
    return move;
}

void Beam::try_moves(const Line& line, Ticks ticks) {
    const World& world = line.world;
    const Cell cell = world.cell(first_sub);
    const Direction heading = world.motion[first_sub].heading;
    const Ways here = arena_.exits(world, cell);
    // A direction that only the next cell allows is taken on that cell's first pixel, which is the fastest way to
    // corner.
    const bool smooth = arena_.rules().step_time == 0;
    const Ways next =
        smooth && here.has(heading) ? arena_.exits(world, arena_.next_cell(world, cell, heading)) : Ways{};
    if (!smooth || !here.has(heading) || world.phase != Phase::playing) try_move(line, {{}, ticks});
    if (world.phase != Phase::playing) return;
    for (const Direction way : all_directions) {
        if (here.has(way) || next.has(way)) try_move(line, {{way}, ticks});
    }
    if (has_a_shot(world, arena_)) try_move(line, {{Direction::none, true}, ticks});
}

void Beam::try_move(const Line& line, Move move) {
    const int index = static_cast<int>(tried_.size());
    if (index == std::ssize(longer_lines_)) longer_lines_.emplace_back();
    Line& longer = longer_lines_[index] = line;
    longer.moves[(first_move_ + moves_ahead()) % horizon] = move.input;
    for (Ticks tick = 0; tick < move.ticks && longer.world.phase == Phase::playing; ++tick) {
        if (step(longer.world, arena_, move.input).has(Event::crystal_taken)) {
            longer.paid += crystal_price(longer.world, arena_);
            ++longer.crystals;
        }
        move.input.fire = false;
        longer.paid += cost_of_short_wake(longer.world, arena_);
        sit_out_pause(longer.world, arena_);
    }
    if (is_out_of_patience(line.world, arena_)) longer.paid += longer.world.score - line.world.score;
    const int stage = stage_of(longer);
    const Score value = worth(longer.world, arena_, stages_[stage].compass) - longer.paid;
    constexpr int tie_breaks = 16;
    tried_.push_back({(value * tie_breaks) + dice_.below(tie_breaks), index, stage});
}

// Lines are tried best first, so a stage's compass follows its best line.
int Beam::stage_of(const Line& line) {
    const World& world = line.world;
    std::uint64_t name = 0;
    for (const int part : {world.deaths, world.levels_cleared, line.crystals, world.hiding_left > 0 ? 1 : 0,
                           int{world.devices.keys}, int{world.devices.switch_position}}) {
        name = (name << 10U) + part;
    }
    for (int stage = 0; stage < stage_count_; ++stage) {
        if (stages_[stage].name == name) return stage;
    }
    if (stage_count_ == most_stages) return most_stages - 1;
    stages_[stage_count_].name = name;
    stages_[stage_count_].compass.aim(world, arena_);
    return stage_count_++;
}

// The leading stages share the beam. Within one, lines are kept apart in the maze, so that no one trap catches them
// all.
void Beam::keep_the_best() {
    std::ranges::sort(tried_, [](const Ranked& one, const Ranked& other) {
        return one.worth != other.worth ? one.worth > other.worth : one.line < other.line;
    });
    const int fewest_deaths = lines_[tried_[0].line].world.deaths;
    std::erase_if(tried_, [&](const Ranked& ranked) { return lines_[ranked.line].world.deaths > fewest_deaths; });

    std::array<int, most_stages> rank_of_stage{};  // from 1
    int leading = 0;
    for (const Ranked& ranked : tried_) {
        if (rank_of_stage[ranked.stage] == 0 && leading < stages_kept) rank_of_stage[ranked.stage] = ++leading;
    }
    std::array<int, stages_kept> room{};
    room.fill(width_ / leading);
    visits_.assign(static_cast<std::size_t>(leading) * arena_.place_count(), 0);
    kept_.clear();
    for (const Ranked& ranked : tried_) {
        const int rank = rank_of_stage[ranked.stage] - 1;
        if (rank < 0 || room[rank] == 0) continue;
        const World& world = lines_[ranked.line].world;
        std::uint8_t& headings = visits_[(rank * arena_.place_count()) + arena_.place_number(world.cell(first_sub))];
        if (Ways{headings}.has(world.motion[first_sub].heading)) continue;
        headings = Ways{headings}.with(world.motion[first_sub].heading).bits;
        --room[rank];
        kept_.push_back(ranked);
    }
}

}  // namespace pearlwake::bot

// The part of an Arena that follows from its rules: each level's figures, scaled to the maze.
#include "pacman/game/arena.hpp"

namespace pacman {
namespace {

std::array<Passes, speed_cycle> most_steps(const Numbers& usual_speeds, const Numbers& hurried_speeds) {
    std::array<Passes, speed_cycle> passes{};
    for (Ticks tick = 0; tick < speed_cycle; ++tick) {
        const StepsBySpeed& steps = steps_on_tick(tick);
        auto& [usual, hurried] = passes[tick];
        for (const int speed : usual_speeds) hurried = usual = std::max(usual, steps[speed]);
        for (const int speed : hurried_speeds) hurried = std::max(hurried, steps[speed]);
    }
    return passes;
}

}  // namespace

int Arena::scaled(int dots) const {
    return ((dots * dot_count_) + (rules_.reference_dots / 2)) / rules_.reference_dots;
}

void Arena::work_out_figures() {
    const Rules& rules = rules_;
    // The first ghost never waits for dots.
    const auto by_ghost = [&](const Numbers& dots) {
        return std::array{0, scaled(at_or_last(dots, 0)), scaled(at_or_last(dots, 1)), scaled(at_or_last(dots, 2))};
    };
    house_dots_after_death_ = by_ghost(rules.house_dots_after_death);
    for (const int dots : rules.fruit_dots) fruit_dots_.push_back(std::max(scaled(dots), 1));

    // The further ghosts have speeds of their own. Spare passes are harmless, so a maze with any allows for the
    // fastest.
    bool only_classic_ghosts = true;
    for (ActorId ghost = 0; ghost < std::ssize(level_.ghosts); ++ghost) {
        if (ghost_kind(ghost) > GhostKind::clyde) only_classic_ghosts = false;
    }

    const std::size_t levels =
        std::max({rules.pacman_speed.values.size(), rules.pacman_fright_speed.values.size(),
                  rules.ghost_speed.values.size(), rules.ghost_fright_speed.values.size(),
                  rules.ghost_tunnel_speed.values.size(), rules.elroy1_dots.values.size(),
                  rules.elroy2_dots.values.size(), rules.elroy1_speed.values.size(), rules.elroy2_speed.values.size(),
                  rules.house_dots.values.size(), rules.house_idle_time.values.size(), rules.schedule.values.size()});
    for (int level = 1; level <= static_cast<int>(levels); ++level) {
        Figures figures{.pacman_speed = rules.pacman_speed.at(level),
                        .pacman_fright_speed = rules.pacman_fright_speed.at(level),
                        .ghost_speed = rules.ghost_speed.at(level),
                        .ghost_fright_speed = rules.ghost_fright_speed.at(level),
                        .ghost_tunnel_speed = rules.ghost_tunnel_speed.at(level),
                        .elroy_dots = {scaled(rules.elroy1_dots.at(level)), scaled(rules.elroy2_dots.at(level))},
                        .elroy_speed = {rules.elroy1_speed.at(level), rules.elroy2_speed.at(level)},
                        .house_dots = by_ghost(rules.house_dots.at(level)),
                        .house_idle_time = rules.house_idle_time.at(level),
                        .schedule = rules.schedule.at(level)};
        figures.passes =
            most_steps({figures.pacman_speed, figures.ghost_speed, figures.ghost_fright_speed,
                        figures.ghost_tunnel_speed, rules.ghost_house_speed, only_classic_ghosts ? 0 : max_speed},
                       {figures.pacman_fright_speed, figures.elroy_speed[0], figures.elroy_speed[1]});
        figures_.values.push_back(std::move(figures));
    }
}

}  // namespace pacman

// What must hold after every tick of any game on any maze.
#pragma once

#include <fmt/format.h>
#include "support/helpers.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "pearlwake/game/game.hpp"
#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake::test {

class Invariants {
public:
    explicit Invariants(const Arena& arena) : first_reef_(arena) {}

    // What is broken; empty if all is well.
    std::string broken_in(const World& world) {
        arena_ = &first_reef_.now(world);
        std::string fault = broken_totals(world);
        if (fault.empty()) fault = broken_notes(world);
        for (const ActorId sub : world.subs()) {
            const int beads = world.wakes[sub].beads;
            if (!is_on_floor(world, sub)) fault = "a sub is in a wall";
            if (beads < 0 || beads > arena_->rules().most_beads) fault = "a wake is too long or too short";
            if (world.hulls[sub].state == HullState::bubbled && beads > 0) fault = "a sub in a bubble has a wake";
        }
        for (ActorId hunter = 0; hunter < world.hunter_count && fault.empty(); ++hunter) {
            fault = broken_hunter(world, hunter);
            if (!fault.empty()) fault = fmt::format("hunter {} {}", hunter, fault);
        }
        score_ = world.score;
        return fault.empty() ? fault : fmt::format("tick {}: {}", world.now, fault);
    }

private:
    struct Watch {
        Pixel at;
        Ticks still = 0;
        Ticks homebound = 0;
    };

    [[nodiscard]] bool is_on_floor(const World& world, ActorId actor) const {
        const Cell cell = world.cell(actor);
        if (arena_->wrapped(cell) != cell) return false;
        const Place& place = arena_->place(cell);
        return place.is_open &&
               (kind_of(place.tile) != TileKind::lock || world.devices.has_key(info(place.tile).variant));
    }

    [[nodiscard]] std::string broken_totals(const World& world) const {
        if (world.score < score_) return "the score fell";
        if (world.lives < 0 || world.ammo[first_sub] < 0 || world.pearls_left < 0) return "a count is below zero";
        if (world.now % ticks_per_second != 0) return {};
        int pearls = 0;
        world.items.for_each([&](Cell cell) { pearls += is_pearl_or_crystal(arena_->place(cell).tile) ? 1 : 0; });
        if (survey_pearls(world, *arena_) != world.survey) return "the survey of the pearls is wrong";
        return pearls == world.pearls_left ? "" : "the pearls are miscounted";
    }

    static bool touches_a_sub_or_a_wake(const World& world, ActorId hunter) {
        for (const ActorId sub : world.subs()) {
            for (int bead = 0; bead <= world.wakes[sub].beads; ++bead) {
                if (in_same_cell(world.trails[sub].bead(bead), world.motion[hunter].at)) return true;
            }
        }
        return false;
    }

    // Against notes that are taken afresh, on every third tick.
    [[nodiscard]] std::string broken_notes(const World& world) const {
        if (world.notes_are_stale || world.phase != Phase::playing || world.now % 3 != 0) return {};
        World copy = world;
        Events unheard;
        Turn turn(copy, *arena_, unheard);
        copy.notes_are_stale = true;
        refresh_notes(turn);
        const Notes& kept = world.notes;
        const Notes& fresh = copy.notes;
        if (kept.restless != fresh.restless || kept.waiting_for_time != fresh.waiting_for_time ||
            kept.waiting_for_pearls != fresh.waiting_for_pearls) {
            return "the notes on who waits or is restless are wrong";
        }
        for (const ActorId hunter : world.hunters()) {
            const bool is_outside = world.minds[hunter].state == HunterState::outside;
            if (is_outside && !kept.nearby.has(hunter) && touches_a_sub_or_a_wake(world, hunter)) {
                return "a hunter that is near is not noted";
            }
        }
        if (arena_->rules().step_time > 0) return {};
        if (kept.speeds != fresh.speeds) return "a speed is stale";
        return std::ranges::equal(kept.glides.values, fresh.glides.values, std::less_equal{}) ? ""
                                                                                              : "a glide is too long";
    }

    std::string broken_hunter(const World& world, ActorId hunter) {
        const Mind& mind = world.minds[hunter];
        const Pixel at = world.motion[hunter].at;
        const Cell cell = cell_of(at);
        const bool walks = mind.state == HunterState::outside || mind.state == HunterState::drifting;
        if (arena_->wrapped(cell) != cell) return "is off the maze";
        if (mind.species != test::species("misty") && mind.state != HunterState::gone) {
            if (walks ? !is_on_floor(world, hunter) : is_wall(arena_->place(cell).tile)) return "is in a wall";
        }
        if (walks && at.x != centre_of(cell).x && at.y != centre_of(cell).y) return "is off the centre lines";

        Watch& watch = watches_[hunter];
        if (world.phase == Phase::ready) watch = {};
        if (world.phase != Phase::playing) return {};
        const bool should_move = mind.state != HunterState::waiting && mind.state != HunterState::gone &&
                                 mind.stun == Stun::none && !(walks && arena_->exits(world, cell).empty());
        const bool is_homebound = mind.state == HunterState::drifting || mind.state == HunterState::entering;
        watch = {at, should_move && at == watch.at ? watch.still + 1 : 0, is_homebound ? watch.homebound + 1 : 0};
        if (watch.still > 5 * ticks_per_second) return "is stuck";
        const Ticks ticks_per_cell = std::max(arena_->rules().step_time, pixels_per_cell);
        return watch.homebound > 2 * arena_->place_count() * ticks_per_cell ? "does not get home" : "";
    }

    const Arena& first_reef_;
    const Arena* arena_ = nullptr;
    Score score_ = 0;
    std::array<Watch, max_hunters> watches_{};
};

}  // namespace pearlwake::test

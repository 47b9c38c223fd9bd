#include "pearlwake/scenes/helms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <sstream>
#include <utility>

#include "pearlwake/game/company.hpp"

namespace pearlwake::scenes {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view computer_word = "computer";

struct Shake {
    Event event;
    double strength;
    std::chrono::milliseconds length;
};

// A later one takes the place of an earlier one on the same tick, so the strongest come last.
constexpr auto shakes = std::to_array<Shake>({{Event::flashed, 0.2, 60ms},
                                              {Event::bloomed, 0.3, 120ms},
                                              {Event::sub_freed, 0.4, 120ms},
                                              {Event::snapped, 0.5, 120ms},
                                              {Event::dazzled, 0.6, 250ms},
                                              {Event::hunter_caught, 0.8, 250ms},
                                              {Event::sub_bubbled, 0.9, 350ms},
                                              {Event::sub_caught, 1.0, 450ms}});

std::optional<int> pad_steering(const ui::Stage& stage, const World& world, ActorId actor) {
    if (actor < 0 || actor >= first_shot || !world.pilots[actor].is_player()) return std::nullopt;
    if (world.seats.players == 1) {
        return stage.controls.device() == ui::Device::pad ? std::optional(stage.controls.pad_in_use()) : std::nullopt;
    }
    const std::size_t player = static_cast<unsigned char>(world.pilots[actor].player);
    if (player >= stage.party.size() || stage.party[player].kind != ui::Seat::Kind::pad) return std::nullopt;
    return stage.party[player].pad;
}

}  // namespace

Helms::Helms(ui::Stage& stage, const play::Game& game)
    : stage_(stage), arena_(game.arena), posts_(game.setup.seats.players) {
    for (int player = 0; player < std::ssize(posts_); ++player) {
        Post& post = posts_[player];
        post.seat = stage.party.at(player);
        if (post.seat.is_computer()) {
            post.computer = bot::make_bot(bot::Skill::novice, *arena_, game.setup.seed, game.setup.seats, player);
        }
    }
}

bool Helms::handle(const ui::UserInput& input, const World& world) {
    if (const auto* plug = input.as<platform::PadPlugEvent>(); plug != nullptr && !plug->plugged) {
        const auto post = std::ranges::find(posts_, ui::Seat{ui::Seat::Kind::pad, plug->pad}, &Post::seat);
        if (post != posts_.end()) {
            stage_.toast(fmt::format("Player {}'s pad is unplugged. Its seat is kept", post - posts_.begin() + 1),
                         ui::Tone::warning);
        }
    }
    if (!input.of_seat || !input.of_seat->control) return false;
    const auto& [seat, control, down] = *input.of_seat;
    const auto post = std::ranges::find(posts_, seat, &Post::seat);
    if (post == posts_.end()) return false;
    if (control == store::Control::fire) {
        post->has_fired = post->has_fired || down;
    } else {
        const auto way = static_cast<Direction>(*control);
        down ? post->steering.press(way) : post->steering.release(way);
    }
    return down && world.phase != Phase::choosing;
}

void Helms::take_held_keys() {
    for (Post& post : posts_) {
        post.steering.clear();
        for (const Direction way : all_directions) {
            if (stage_.controls.is_held(post.seat, static_cast<store::Control>(way))) post.steering.press(way);
        }
    }
}

std::vector<Input> Helms::next(const World& world, Input anyone) {
    if (world.phase == Phase::choosing) {
        take_held_keys();
        return {anyone};
    }
    std::vector<Input> inputs;
    for (Post& post : posts_) {
        if (post.computer) {
            inputs.push_back(post.computer->play(world));
            continue;
        }
        const ActorId actor = actor_of(world, static_cast<int>(inputs.size()));
        const bool fires =
            std::exchange(post.has_fired, false) || stage_.controls.is_held(post.seat, store::Control::fire);
        inputs.push_back({post.steering.next(world, arena_->now(world), actor), fires});
    }
    return inputs;
}

std::string players_label(const ui::Party& party) {
    if (std::ranges::none_of(party, &ui::Seat::is_computer)) return std::string(replay::person);
    std::string label;
    for (const ui::Seat seat : party) {
        label += fmt::format("{}{}", label.empty() ? "" : ", ", seat.is_computer() ? computer_word : replay::person);
    }
    return label;
}

std::vector<bool> computer_seats(const replay::Setup& setup) {
    std::vector<bool> seats;
    std::istringstream words(setup.player);
    for (std::string word; words >> word;) seats.push_back(word.starts_with(computer_word));
    seats.resize(setup.seats.players);
    return seats;
}

void rumble_pads(ui::Stage& stage, const World& world, const Events& events) {
    if (!stage.settings().rumble) return;
    for (const Shake& shake : shakes) {
        for (const Incident& incident : events) {
            if (incident.kind != shake.event) continue;
            if (const auto pad = pad_steering(stage, world, incident.actor)) {
                stage.window.rumble(*pad, shake.strength, shake.length);
            }
        }
    }
}

}  // namespace pearlwake::scenes

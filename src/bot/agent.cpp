#include "pearlwake/bot/agent.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/bot/briefing.hpp"
#include "pearlwake/game/speed.hpp"

namespace pearlwake::bot {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr std::size_t longest_answer = 200;

Ticks time_for_a_cell(const World& world, const Arena& arena) {
    if (arena.rules().step_time > 0) return arena.rules().step_time;
    return std::max(pixels_per_cell * speed_cycle / arena.figures(world.level).sub_speed, 1);
}

Diagnostic quotation(const std::string& command, std::string message, std::string_view line) {
    constexpr std::size_t longest = 160;
    line = line.substr(0, line.find_last_not_of('\n') + 1);
    std::string shown(line.substr(0, longest));
    std::ranges::replace(shown, '\n', ' ');
    return {
        .file = command, .message = std::move(message), .source_line = shown + (line.size() > longest ? "..." : "")};
}

}  // namespace

Agent::Agent(std::string command, milliseconds patience)
    : command_(std::move(command)), patience_(patience), process_(std::in_place, command_) {}

void Agent::begin(const World& world, const Arena& arena) {
    // The answer to a question of the last game must not pass for one of this.
    while (deadline_) listen(patience_);
    first_reef_ = &arena;
    reef_ = &arena.now(world);
    held_ = Direction::none;
    unsent_ += maze_line("start", world, *reef_);
}

void Agent::end(const World& world, bool won) {
    if (!process_) return;
    unsent_ += outcome_line(world, won);
    process_->exchange(unsent_, received_, {});
}

Input Agent::play(const World& world) {
    std::optional<Input> input;
    while (!input) input = try_play(world, patience_);
    return *input;
}

std::optional<Input> Agent::try_play(const World& world, milliseconds wait) {
    if (!deadline_) {
        if (const Arena* reef = &first_reef_->now(world); reef != reef_) {
            reef_ = reef;
            unsent_ += maze_line("reef", world, *reef_);
        }
        const Pixel place = world.motion[first_sub].at;
        ticks_still_ = std::exchange(last_place_, place) == place ? ticks_still_ + 1 : 0;
        const Ways legal = question_for(world);
        if (legal.empty()) return Input{world.phase == Phase::playing ? held_ : Direction::none};
        ask(world, legal);
    }
    return listen(wait);
}

// The ways to offer; none when nothing is to be asked.
Ways Agent::question_for(const World& world) const {
    if (world.phase == Phase::choosing) {
        Ways offers;
        for (const Direction way : offer_directions) offers = offers.with(way);
        return offers;
    }
    const Cell cell = world.cell(first_sub);
    const bool is_due = world.play_tick == 0 || cell != asked_in_ || ticks_still_ >= time_for_a_cell(world, *reef_);
    if (world.phase != Phase::playing || !is_due || !reef_->level().tiles.contains(cell)) return {};
    return reef_->exits(world, cell);
}

void Agent::ask(const World& world, Ways legal) {
    if (!process_) throw InputError(command_, "the program has been ended");
    if (!received_.empty()) give_up("wrote when nothing was asked; print your own notes to standard error");
    asked_in_ = world.cell(first_sub);
    ticks_still_ = 0;
    question_ = state_line(world, *reef_, legal);
    unsent_ += question_;
    deadline_ = steady_clock::now() + patience_;
}

std::optional<Input> Agent::listen(milliseconds wait) {
    const bool is_open = process_->exchange(unsent_, received_, wait);
    if (const std::size_t end = received_.find('\n'); end != std::string::npos) {
        const Input input = understand(std::string_view(received_).substr(0, end));
        if (end + 1 < received_.size()) give_up("wrote more than one line for one question");
        received_.clear();
        deadline_.reset();
        held_ = input.direction;
        return input;
    }
    if (received_.size() > longest_answer) give_up("floods its output, with no end to the line");
    if (!is_open) give_up("exited before it answered");
    if (steady_clock::now() >= *deadline_) {
        give_up(fmt::format("gave no answer in {:g} seconds; flush the output after each line",
                            std::chrono::duration<double>(patience_).count()));
    }
    return std::nullopt;
}

Input Agent::understand(std::string_view answer) {
    const std::string words = lower_case(trim(answer));
    const std::string_view first = std::string_view(words).substr(0, words.find(' '));
    const std::string_view rest = trim(std::string_view(words).substr(first.size()));
    const auto way =
        std::ranges::find(all_directions, first, [](Direction one) { return direction_names[index_of(one)]; });
    if (way == all_directions.end() || (!rest.empty() && rest != "flash")) {
        give_up("must answer up, left, down or right, with ' flash' after it to use the action button");
    }
    return {*way, !rest.empty()};
}

void Agent::give_up(std::string_view cause) {
    process_.reset();
    deadline_.reset();
    Diagnostics faults{quotation(command_, fmt::format("the program {}. It was last sent", cause), question_)};
    if (!received_.empty()) faults.push_back(quotation(command_, "and it wrote", received_));
    throw InputError(std::move(faults));
}

}  // namespace pearlwake::bot

// Random and computer play in every mode, with one to four players, over all rule sets and shipped, generated and
// unruly mazes. The invariants are checked on every tick. Usage: endurance-ticks MILLIONS_OF_TICKS [FIRST_SEED]
#include <algorithm>
#include <filesystem>
#include <map>

#include "game/invariants.hpp"
#include "game/random_mazes.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/game/company.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/play/dive.hpp"
#include "support/games.hpp"

using namespace pearlwake;

namespace {

std::vector<Path> files_in(std::initializer_list<Path> folders, std::string_view extension) {
    std::vector<Path> files;
    for (const Path& folder : folders) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() == extension) files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

// One game to be played.
struct Trial {
    std::string mode;
    std::string rules;
    Seats seats;
    Arena arena;
    int start_level = 1;
    Ticks longest = 20'000;
};

class Trials {
public:
    [[nodiscard]] Trial draw(Seed seed, Random& dice) const {
        const int players = dice.between(2, max_players);
        const Seats crew{dice.between(1, max_players)};
        switch (dice.below(12)) {
            case 0: return dive(seed, dice, crew);
            case 1: return day(dice);
            case 2:
            case 3: return adventure(dice, crew);
            case 4:
            case 5: return any_maze(seed, dice, {players, Contest::crew});
            case 6: return any_maze(seed, dice, {players, Contest::rivals});
            case 7: return any_maze(seed, dice, {players, Contest::hunt});
            default: return any_maze(seed, dice, {});
        }
    }

private:
    static const Path& one_of(const std::vector<Path>& files, Random& dice) {
        return files[dice.below(static_cast<int>(files.size()))];
    }

    // With many lives, some reach the last reef.
    static Trial dive(Seed seed, Random& dice, Seats crew) {
        const auto usual = play::dive_game(seed, crew.players).arena;
        const Rules rules = test::rules_with(dice.below(2) == 0 ? "lives = 50" : "", usual->rules());
        return {"Dive", "dive", crew, {usual->level(), rules, *usual->dive()}, 1, 60'000};
    }

    static Trial day(Random& dice) {
        const daily::Day first{std::chrono::year{2027} / 1 / 4};
        const daily::Challenge challenge = daily::challenge_of(first + std::chrono::days(dice.below(3650)));
        return {"Daily", challenge.twist, {}, {challenge.level, challenge.rules}};
    }

    [[nodiscard]] Trial adventure(Random& dice, Seats crew) const {
        const Path& file = one_of(adventure_, dice);
        const LevelReading reading = load_level(file);
        const Rules rules = with_changes(test::shipped_rules(reading.settings.rules), reading.settings.overrides);
        return {"Adventure", to_text(file.stem()), crew, {level_for(crew, reading.level), rules}};
    }

    [[nodiscard]] std::string maze_text(Seed seed, Random& dice) const {
        switch (dice.below(4)) {
            case 0: return generate_maze(seed, {.size = {dice.between(19, 48), dice.between(21, 48)}});
            case 1: return read_text(one_of(mazes_, dice));
            default: return test::random_maze(seed).text;
        }
    }

    [[nodiscard]] Trial any_maze(Seed seed, Random& dice, Seats seats) const {
        const std::array<std::string_view, 8> twists{"goal = 'hunters'", "goal = 'boss'", "invincible = true"};
        const LevelReading reading = load_level_text(maze_text(seed, dice));
        const std::string name = to_text(one_of(rule_sets_, dice).stem());
        const Rules rules =
            with_changes(test::shipped_rules(name, twists[dice.below(twists.size())]), reading.settings.overrides);
        const std::string mode(seats.players == 1 ? "Play" : seats.rules().title);
        return {mode, name, seats, {level_for(seats, reading.level), rules}, dice.between(1, 22)};
    }

    std::vector<Path> adventure_ = files_in({"data/adventure"}, ".txt");
    std::vector<Path> mazes_ = files_in({"data", "data/mazes", "data/adventure"}, ".txt");
    std::vector<Path> rule_sets_ = files_in({"data/rules"}, ".toml");
};

// What is broken; empty if all is well.
std::string play_out(const Trial& trial, World& world, Seed seed, Random& dice) {
    // One tick of the expert's is thousands of the engine's.
    const auto skill = dice.below(400) == 0 ? bot::Skill::expert : static_cast<bot::Skill>(dice.below(2));
    const Ticks longest = skill == bot::Skill::expert ? 600 : trial.longest;
    std::vector<std::unique_ptr<bot::Bot>> players(trial.seats.players);
    for (int player = 0; player < trial.seats.players; ++player) {
        players[player] = bot::make_bot(skill, trial.arena, seed, trial.seats, player);
    }
    std::vector<Input> inputs(players.size());
    test::Invariants invariants(trial.arena);
    while (world.phase != Phase::finished && world.ticks_played < longest) {
        for (std::size_t player = 0; player < players.size(); ++player) {
            inputs[player] = players[player]->play(world);
            inputs[player].fire |= dice.below(500) == 0;
            inputs[player].escape = dice.below(5000) == 0;
        }
        step(world, trial.arena, inputs);
        if (std::string fault = invariants.broken_in(world); !fault.empty()) return fault;
    }
    return {};
}

int endure(std::int64_t wanted_ticks, Seed first_seed) {
    const Trials trials;
    std::map<std::string, std::int64_t> ticks_by_kind;
    std::int64_t ticks = 0;
    Seed seed = first_seed;
    for (; ticks < wanted_ticks; ++seed) {
        Random dice{seed};
        const Trial trial = trials.draw(seed, dice);
        const std::string mode = fmt::format("{} for {}", trial.mode, trial.seats.players);
        World world = new_game(trial.arena, seed, trial.start_level, trial.seats);
        if (const std::string fault = play_out(trial, world, seed, dice); !fault.empty()) {
            fmt::print("seed {}, {}, {}, {}\n", seed, mode, trial.rules, fault);
            return 1;
        }
        ticks += world.ticks_played;
        ticks_by_kind["mode: " + mode] += world.ticks_played;
        ticks_by_kind["rules: " + trial.rules] += world.ticks_played;
    }
    for (const auto& [kind, share] : ticks_by_kind) fmt::print("{:>11} {}\n", share, kind);
    fmt::print("{} ticks of play in {} games: no invariant broken\n", ticks, seed - first_seed);
    return 0;
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): the error is the finding
    return endure(std::stoll(count > 1 ? arguments[1] : "100") * 1'000'000, count > 2 ? std::stoull(arguments[2]) : 0);
}

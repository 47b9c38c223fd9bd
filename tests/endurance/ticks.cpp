// Random and computer play over all rule sets, shipped, generated and unruly mazes, with the invariants checked on
// every tick. Usage: endurance-ticks MILLIONS_OF_TICKS [FIRST_SEED]
#include <algorithm>
#include <filesystem>

#include "game/invariants.hpp"
#include "game/random_mazes.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/level/generate.hpp"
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

std::string maze_text(Seed seed, Random& dice, const std::vector<Path>& shipped) {
    switch (dice.below(4)) {
        case 0: return generate_maze(seed, {.size = {dice.between(19, 48), dice.between(21, 48)}});
        case 1: return read_text(shipped[dice.below(static_cast<int>(shipped.size()))]);
        default: return test::random_maze(seed).text;
    }
}

int endure(std::int64_t wanted_ticks, Seed first_seed) {
    const std::vector<Path> shipped = files_in({"data", "data/mazes", "data/adventure"}, ".txt");
    const std::vector<Path> rule_sets = files_in({"data/rules"}, ".toml");
    const std::array<std::string_view, 8> twists{"goal = 'hunters'", "goal = 'boss'", "invincible = true"};
    std::int64_t ticks = 0;
    Seed seed = first_seed;
    for (; ticks < wanted_ticks; ++seed) {
        Random dice{seed};
        const std::string text = maze_text(seed, dice, shipped);
        const LevelReading reading = load_level_text(text);
        const std::string rules = to_text(rule_sets[seed % rule_sets.size()].stem());
        const Arena arena(reading.level, with_changes(test::shipped_rules(rules, twists[dice.below(twists.size())]),
                                                      reading.settings.overrides));
        // One tick of the expert's is thousands of the engine's.
        const auto skill = dice.below(400) == 0 ? bot::Skill::expert : static_cast<bot::Skill>(dice.below(2));
        const Ticks longest = skill == bot::Skill::expert ? 600 : 20'000;
        const auto player = bot::make_bot(skill, arena, seed);
        World world = new_game(arena, seed, dice.between(1, 22));
        test::Invariants invariants(arena);
        while (world.phase != Phase::finished && world.ticks_played < longest) {
            Input input = player->play(world);
            input.escape = dice.below(5000) == 0;
            step(world, arena, input);
            if (const std::string fault = invariants.broken_in(world); !fault.empty()) {
                fmt::print("seed {}, {}, {}\n{}", seed, rules, fault, text);
                return 1;
            }
        }
        ticks += world.ticks_played;
    }
    fmt::print("{} ticks of play in {} games: no invariant broken\n", ticks, seed - first_seed);
    return 0;
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): the error is the finding
    return endure(std::stoll(count > 1 ? arguments[1] : "100") * 1'000'000, count > 2 ? std::stoull(arguments[2]) : 0);
}

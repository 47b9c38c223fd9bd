#include "pearlwake/play/mode.hpp"

#include <utility>

#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/play/dive.hpp"

namespace pearlwake::play {
namespace {

using store::ModeKind;

struct GameMaker {
    const store::Folders& folders;

    Game operator()(const SingleMaze& mode) const {
        return mode.maze ? prepare_game(*mode.maze, mode.options, folders) : prepare_game(mode.options, folders);
    }

    Game operator()(const StoredMaze& mode) const {
        Game game = mode.game;
        game.setup.seed = fresh_seed();
        return game;
    }

    Game operator()(Practice mode) const {
        mode.options.practice = true;
        Game game = prepare_game(mode.options, folders);
        game.origin.mode = ModeKind::practice;
        game.can_continue = false;
        return game;
    }

    Game operator()(TestPlay mode) const {
        mode.game.maze_file.clear();
        mode.game.can_continue = false;
        return mode.game;
    }

    // The command line's options and the title's rule set play no part, so that a star means the same for everyone.
    Game operator()(const PackLevel& mode) const {
        Game game = prepare_pack_game(mode.progress->pack(), mode.chapter(), folders, {mode.progress->players()});
        game.origin = origin_of(*mode.progress, mode.level);
        return game;
    }

    Game operator()(const DiveRun& mode) const {
        constexpr Seed short_seeds = 1'000'000'000;  // players read them off the screen, to pass them on
        return dive_game(mode.seed ? *mode.seed : fresh_seed() % short_seeds, mode.players);
    }
    Game operator()(DailyGame /*mode*/) const {
        const daily::Challenge challenge = daily::challenge_of(daily::today());
        return {.arena = std::make_shared<const Arena>(challenge.level, challenge.rules),
                .setup = daily::setup_of(challenge),
                .origin = {ModeKind::daily, daily::iso_date(challenge.day)}};
    }
};

Mode single_maze_of(const store::StoredGame& stored, const GameOptions& usual) {
    const replay::Setup& setup = stored.replay.setup;
    if (!is_there(stored.maze_file)) {
        return StoredMaze{
            {.arena = std::make_shared<const Arena>(stored.replay.level, stored.replay.rules),
             .setup = {.start_level = setup.start_level, .rules_name = setup.rules_name, .seats = setup.seats},
             .maze_file = stored.maze_file}};
    }
    GameOptions options = usual.for_maze(stored.maze_file);
    options.start_level = setup.start_level;
    options.seats = setup.seats;
    return SingleMaze{std::move(options)};
}

// Nothing if the level has left its pack, or the pack is gone.
std::optional<PackLevel> pack_level_of(const store::GameSummary& game, const store::Folders& folders,
                                       store::Saves& saves) {
    const PackPlace place = pack_place_of(game.origin);
    const Path pack = place.pack.empty() ? adventure_folder(folders) : place.pack;
    if (!is_there(pack)) return {};
    const auto progress = open_pack(pack, folders, saves);
    progress->set_players(game.table.seats.players);
    for (int level = 0; level < progress->level_count(); ++level) {
        if (progress->chapter(level).id == place.level) return PackLevel{progress, level};
    }
    return {};
}

}  // namespace

Game next_game(const Mode& mode, const store::Folders& folders) {
    return std::visit(GameMaker{folders}, mode);
}

void settle(const Mode& mode, const World& world, const Arena& arena, int speed_percent) {
    const auto* pack = std::get_if<PackLevel>(&mode);
    if (pack == nullptr) return;
    World later = world;
    sit_out_pause(later, arena);
    pack->progress->add_game(pack->level, later, speed_percent);
}

Mode mode_of(const store::StoredGame& stored, const GameOptions& usual, const store::Folders& folders,
             store::Saves& saves) {
    switch (stored.summary.origin.mode) {
        case ModeKind::pack:
            if (auto level = pack_level_of(stored.summary, folders, saves)) return *std::move(level);
            break;
        case ModeKind::daily: return DailyGame{};
        case ModeKind::dive: return DiveRun{.players = stored.replay.setup.seats.players};
        case ModeKind::practice:
        case ModeKind::single_maze: break;
    }
    return single_maze_of(stored, usual);
}

}  // namespace pearlwake::play

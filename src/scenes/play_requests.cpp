// How an ordinary game, and one that is continued, are begun and begun again.
#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/screens.hpp"

namespace pearlwake::scenes {

namespace {

// As Play would begin its maze now. A maze that is in no file comes from the stored game, with its rules.
play::Game afresh(const store::StoredGame& stored, const Context& context) {
    const replay::Setup& setup = stored.replay.setup;
    if (!is_there(stored.maze_file)) {
        return {.arena = std::make_shared<const Arena>(stored.replay.level, stored.replay.rules),
                .setup = {.seed = play::fresh_seed(), .start_level = setup.start_level, .rules_name = setup.rules_name},
                .maze_file = stored.maze_file};
    }
    play::GameOptions options = context.game_options().for_maze(stored.maze_file);
    options.start_level = setup.start_level;
    return play::prepare_game(options, context.folders);
}

ToPlay request_that_began(Context& context, store::StoredGame stored) {
    if (stored.origin.starts_with("adventure")) return adventure_request(context, stored);
    if (stored.origin.starts_with("daily")) return daily_request(context, stored);
    stored.replay.inputs = {};
    return {.prepare = [&context, stored = std::move(stored)] { return afresh(stored, context); }};
}

}  // namespace

ToPlay play_request(Context& context, play::GameOptions options) {
    return {
        .prepare = [&context, options = std::move(options)] { return play::prepare_game(options, context.folders); }};
}

ToPlay continue_request(Context& context, store::GameId game) {
    ToPlay request = request_that_began(context, context.games.load(game));
    request.continued = game;
    return request;
}

}  // namespace pearlwake::scenes

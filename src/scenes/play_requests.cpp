// How an ordinary game, and one that is continued, are begun and begun again.
#include "pacman/scenes/context.hpp"
#include "pacman/scenes/screens.hpp"

namespace pacman::scenes {

namespace {

// From its files as they now are. What no file can give, such as rules that flags have changed, is as it was stored.
play::Game afresh(const store::StoredGame& stored, const store::Folders& folders) {
    const replay::Setup& setup = stored.replay.setup;
    const play::GameOptions options{
        .maze_file = to_text(stored.maze_file), .rules = setup.rules_name, .start_level = setup.start_level};
    std::error_code ignored;
    const bool has_file = std::filesystem::exists(stored.maze_file, ignored);
    if (has_file && play::has_rule_set(options.rules, folders)) return play::prepare_game(options, folders);

    Level level = has_file ? play::load_maze(options, folders).level : stored.replay.level;
    return {.arena = std::make_shared<const Arena>(std::move(level), stored.replay.rules),
            .setup = {.seed = play::fresh_seed(), .start_level = setup.start_level, .rules_name = setup.rules_name},
            .maze_file = stored.maze_file};
}

ToPlay request_that_began(Context& context, store::StoredGame stored) {
    if (stored.origin.starts_with("adventure")) return adventure_request(context, stored);
    if (stored.origin.starts_with("daily")) return daily_request(context, stored);
    stored.replay.inputs = {};
    return {.prepare = [&context, stored = std::move(stored)] { return afresh(stored, context.folders); }};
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

}  // namespace pacman::scenes

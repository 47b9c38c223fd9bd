#include "pearlwake/scenes/continuing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/daily/daily_state.hpp"
#include "pearlwake/scenes/widgets/dialog.hpp"
#include "pearlwake/scenes/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

// "First Light: level 2, 4,210 points"
std::string standing_of(const store::GameSummary& game) {
    const std::string maze = printable(game.maze_name);
    const std::string points = score_text(game.score) + " points";
    if (game.origin.mode == store::ModeKind::pack) return fmt::format("{} in the Adventure: {}", maze, points);
    return fmt::format("{}: level {}, {}", maze, game.level, points);
}

ToPlay request_to_continue(Context& context, store::GameId game) {
    return {.mode = play::mode_of(context.games.load(game), context.game_options(), context.folders, context.saves),
            .continued = game,
            .asks_first = false};
}

std::unique_ptr<Scene> choice_of_games(Context& context, const std::vector<store::GameSummary>& games) {
    std::vector<MenuItem> buttons;
    for (const store::GameSummary& game : games) {
        const auto go_on = [&context, id = game.id] { return push(request_to_continue(context, id)); };
        buttons.push_back(button(printable(game.maze_name), go_on).with_value([game] {
            return (game.origin.mode == store::ModeKind::pack ? "Adventure  ·  " : "") + score_text(game.score);
        }));
    }
    return dialog(context, "Which game?", "", std::move(buttons));
}

}  // namespace

MenuItem continue_item(Context& context, std::string label, const std::vector<store::GameSummary>& games) {
    if (games.size() > 1) {
        return button(std::move(label), [&context, games] { return push(choice_of_games(context, games)); })
            .with_help(fmt::format("Go on with one of {} unfinished games", games.size()));
    }
    return button(std::move(label),
                  [&context, id = games.front().id] { return push(request_to_continue(context, id)); })
        .with_help("Go on with " + standing_of(games.front()));
}

std::unique_ptr<Scene> question_before(Context& context, ToPlay request) {
    if (!std::exchange(request.asks_first, false) || !request.prepared || !request.prepared->can_continue) return {};
    const std::vector<store::GameSummary> games = context.games.games_to_continue();
    const auto left = std::ranges::find(games, request.prepared->origin.mode,
                                        [](const store::GameSummary& game) { return game.origin.mode; });
    if (left == games.end()) return {};

    const auto go_on = [&context, id = left->id, label = request.leave_label] {
        ToPlay continued = request_to_continue(context, id);
        continued.leave_label = label;
        return push(std::move(continued));
    };
    const auto end_it = [&context, id = left->id, request] {
        context.games.give_up(id);
        if (std::holds_alternative<play::DailyGame>(request.mode)) send_daily_scores(context);
        return push(request);
    };
    return dialog(context, "Unfinished game", standing_of(*left),
                  {button("Continue it", go_on), button("End it and start anew", end_it),
                   button("Keep it and start anew", [request] { return push(request); })});
}

}  // namespace pearlwake::scenes

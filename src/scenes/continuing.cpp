#include "pearlwake/scenes/continuing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

std::string name_with_seats(const store::GameSummary& game) {
    const std::string seats = store::label_of(game.table.seats);
    return printable(game.maze_name) + (seats.empty() ? "" : ", " + seats);
}

std::string pack_title_of(const store::GameSummary& game) {
    const Path pack = play::pack_place_of(game.origin).pack;
    return pack.empty() ? "Adventure" : printable(to_text(pack.stem()));
}

// "First Light: level 2, 4,210 points"
std::string standing_of(const store::GameSummary& game) {
    const std::string maze = name_with_seats(game);
    const std::string points = score_text(game.score) + " points";
    if (game.origin.mode == store::ModeKind::pack) return fmt::format("{} ({}): {}", maze, pack_title_of(game), points);
    return fmt::format("{}: {} {}, {}", maze, game.origin.mode == store::ModeKind::dive ? "reef" : "level", game.level,
                       points);
}

std::unique_ptr<Scene> choice_of_games(Stage& stage, const std::vector<store::GameSummary>& games) {
    std::vector<MenuItem> buttons;
    for (const store::GameSummary& game : games) {
        const auto go_on = [id = game.id] { return push(ToContinue{id}); };
        buttons.push_back(button(name_with_seats(game), go_on).with_value([game] {
            return (game.origin.mode == store::ModeKind::pack ? pack_title_of(game) + "  ·  " : "") +
                   score_text(game.score);
        }));
    }
    return dialog(stage, "Which game?", "", std::move(buttons));
}

}  // namespace

MenuItem continue_item(Stage& stage, std::string label, const std::vector<store::GameSummary>& games) {
    if (games.size() > 1) {
        return button(std::move(label), [&stage, games] { return push(choice_of_games(stage, games)); })
            .with_help(fmt::format("Go on with one of {} unfinished games", games.size()));
    }
    return button(std::move(label), [id = games.front().id] { return push(ToContinue{id}); })
        .with_help("Go on with " + standing_of(games.front()));
}

std::unique_ptr<Scene> question_before(Stage& stage, store::Games& games, online::ScoreSender& sender, ToPlay request) {
    if (!std::exchange(request.asks_first, false) || !request.prepared || !request.prepared->can_continue) return {};
    const std::vector<store::GameSummary> unfinished = games.games_to_continue();
    const auto left = std::ranges::find_if(unfinished, [&wanted = *request.prepared](const store::GameSummary& game) {
        return game.origin.mode == wanted.origin.mode && game.table.seats == wanted.setup.seats;
    });
    if (left == unfinished.end()) return {};

    const auto go_on = [to = ToContinue{left->id, request.leave_label}] { return push(to); };
    const auto end_it = [&games, &sender, id = left->id, request] {
        games.give_up(id);
        if (std::holds_alternative<play::DailyGame>(request.mode)) sender.send_best();
        return push(request);
    };
    return dialog(stage, "Unfinished game", standing_of(*left),
                  {button("Continue it", go_on), button("End it and start anew", end_it),
                   button("Keep it and start anew", [request] { return push(request); })});
}

std::unique_ptr<Scene> ToContinue::open(Services& services) const {
    const play::GameOptions options = services.preferences.game_options();
    const store::StoredGame stored = services.games.load(game);
    const ToPlay request{.mode = play::mode_of(stored, options, services.folders, services.saves),
                         .leave_label = leave_label,
                         .continued = game,
                         .asks_first = false};
    if (const auto* level = std::get_if<play::PackLevel>(&request.mode)) services.stage.show_theme_of(level->progress);
    if (stored.replay.setup.seats.players > 1) return ToRejoin{stored.replay, request}.open(services);
    return request.open(services);
}

}  // namespace pearlwake::scenes

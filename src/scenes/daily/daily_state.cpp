#include "pearlwake/scenes/daily/daily_state.hpp"

#include <algorithm>
#include <vector>

#include "pearlwake/base/text.hpp"
#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/scenes/context.hpp"

namespace pearlwake::scenes {
namespace {

std::optional<daily::Day> day_played(const store::TableSummary& table) {
    return table.origin.mode == store::ModeKind::daily ? daily::parse_day(table.origin.part) : std::nullopt;
}

std::string name_to_send(const Context& context, const store::GameSummary& game) {
    if (!game.name.empty()) return game.name;
    const std::u32string usual = to_code_points(trim(context.settings().player_name));
    return usual.empty() ? "Anonymous" : printable(to_utf8(usual.substr(0, store::max_name_characters)));
}

// The best that the server would take: over, and played unaided.
void offer_best_game(Context& context, const store::Table& table, daily::Day day) {
    constexpr int games_considered = 100;
    Outbox& outbox = context.daily->outbox;
    for (const store::GameSummary& game : context.games.top(table, games_considered)) {
        if (game.can_continue || !store::label_of(game).empty() || game.score == 0) continue;
        if (!outbox.delivery(game.id)) {
            replay::Replay replay = context.games.load(game.id).replay;
            if (replay.setup.daily != daily::iso_date(day)) continue;
            outbox.send(game.id, {name_to_send(context, game), std::move(replay)});
        }
        context.daily->offered[day] = game.id;
        return;
    }
}

}  // namespace

void send_daily_scores(Context& context) {
    const std::string_view address = trim(context.settings().server_address);
    if (address.empty()) {
        context.daily.reset();
        return;
    }
    if (BoardClient client(address); !context.daily || context.daily->outbox.client().url() != client.url()) {
        context.daily = std::make_shared<DailyState>(std::move(client), context.executor);
    }
    context.daily->outbox.hurry();
    // Where a day has two mazes, the screen tells how the game in the one last played has fared.
    std::vector<store::TableSummary> tables = context.games.tables();
    std::ranges::reverse(tables);
    for (const store::TableSummary& played : tables) {
        const std::optional<daily::Day> day = day_played(played);
        if (!day || *day < daily::today() - daily::one_day) continue;
        try {
            offer_best_game(context, played.table, *day);
        } catch (const InputError& error) {
            context.toast("Your daily game cannot be sent: " + error.diagnostics().front().message, Tone::warning);
        }
    }
}

int daily_streak(store::Games& games, daily::Day today) {
    std::vector<daily::Day> days;
    for (const store::TableSummary& played : games.tables()) {
        if (const std::optional<daily::Day> day = day_played(played)) days.push_back(*day);
    }
    return daily::streak(days, today);
}

}  // namespace pearlwake::scenes

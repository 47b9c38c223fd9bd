#include "pearlwake/server/referee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/server/exchange.hpp"
#include "pearlwake/server/trail.hpp"

namespace pearlwake::server {
namespace {

void require(bool holds, std::string_view otherwise) {
    if (!holds) throw Refusal(Status::refused_game, std::string(otherwise));
}

daily::Day open_day(const replay::Setup& setup, daily::Day today) {
    const std::optional<daily::Day> day = daily::parse_day(setup.daily);
    if (!day) throw Refusal(Status::refused_game, "this is not a daily game");
    require(*day == today || *day == today - daily::one_day,
            fmt::format("only today's and yesterday's games count, and today is {}", daily::iso_date(today)));
    return *day;
}

void require_unaided(const replay::Replay& game) {
    require(!game.setup.assists.practice, "practice games do not count");
    require(game.setup.assists == replay::Assists{}, "assisted games do not count");
    require(std::ranges::none_of(game.inputs, &Input::escape), "games with a cheat do not count");
}

void require_challenge(const replay::Replay& game, const DayGame& ours) {
    const daily::Challenge& challenge = ours.challenge;
    require(replay::maze_key(game.level) == replay::maze_key(challenge.level),
            ours.is_older
                ? "this day's board began in an earlier release's maze; the next day's takes this release's games"
                : "this is not the day's maze");
    require(game.rules == challenge.rules && !game.dive, "these are not the day's rules");
    require(game.setup.seed == challenge.seed, "this is not the day's seed");
    require(game.setup.seats == Seats{}, "a daily game is for one player");
    require(game.setup.start_level == 1, "a daily game starts on level 1");
}

}  // namespace

Entry Referee::judge(daily::Submission submission, daily::Day today) const {
    replay::Replay& game = submission.replay;
    const daily::Day day = open_day(game.setup, today);
    const bool by_computer = game.setup.player != replay::person;
    require(allow_bots || !by_computer, "this server takes no games by the computer player");
    require_unaided(game);
    const std::shared_ptr<const DayGame> ours = calendar.game_of(day);
    require_challenge(game, *ours);

    Trail trail;
    const replay::Verdict verdict =
        replay::verify(game, ours->arena, [&](const World& world, const Events&) { trail.observe(world); });
    require(verdict.valid(), "the replay was altered: " + verdict.fault);

    // Others will download this, so none of the sender's labels stay in it.
    game.level = ours->challenge.level;
    game.setup.rules_name = ours->challenge.twist;
    if (by_computer) game.setup.player = "computer";
    return {day,
            trail.fingerprint(),
            {.name = std::move(submission.name),
             .score = verdict.world.score,
             .level = verdict.world.level,
             .by_computer = by_computer},
            replay::write_replay(game),
            trail.marks()};
}

}  // namespace pearlwake::server

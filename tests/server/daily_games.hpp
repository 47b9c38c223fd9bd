// Games of the day, and a site to send them to.
#pragma once

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/replay/recorder.hpp"
#include "pearlwake/server/site.hpp"
#include "support/helpers.hpp"

namespace pearlwake::server {

inline constexpr daily::Day test_day{std::chrono::year{2027} / 1 / 4};

// Marked as a person's. Each `style` steers differently.
inline replay::Replay game_of(const daily::Challenge& challenge, const replay::Setup& setup, Seed style = 1,
                              std::optional<Ticks> escape_at = {}) {
    constexpr Ticks length = 15 * ticks_per_second;
    const Arena arena(challenge.level, challenge.rules);
    const auto player = bot::make_bot(bot::Skill::random, arena, style);
    World world = new_game(arena, setup.seed, setup.start_level);
    replay::Recorder recorder(arena, setup);
    for (Ticks tick = 0; tick < length; ++tick) {
        Input input = player->play(world);
        input.escape = tick == escape_at;
        step(world, arena, input);
        recorder.record(input, world);
    }
    return recorder.replay();
}

inline replay::Replay game_on(daily::Day day, Seed style = 1) {
    const daily::Challenge challenge = daily::challenge_of(day);
    return game_of(challenge, daily::setup_of(challenge), style);
}

// As a thief would make it: the same keys up to `length`, with true hashes.
inline replay::Replay cut_short(const replay::Replay& game, Ticks length) {
    const Arena arena(game.level, game.rules);
    World world = replay::first_world(arena, game.setup);
    replay::Recorder recorder(arena, game.setup);
    for (const Input input : std::span(game.inputs).first(length)) {
        step(world, arena, input);
        recorder.record(input, world);
    }
    return recorder.replay();
}

struct TestSite {
    bool allow_bots = false;
    test::ScratchFolder folder;
    Site site{folder / "scores.sqlite", allow_bots};

    Response post(std::string_view body) { return site.answer({"POST", "/api/v1/scores", "", body}, test_day); }
    Response submit(const replay::Replay& game, const std::string& name = "Ann") {
        return post(daily::write_submission({name, game}));
    }
    Response get(std::string_view path, std::string_view page = "", std::string_view name = "") {
        return site.answer({.method = "GET", .path = path, .page = page, .name = name}, test_day);
    }
    // "Player 1" to "Player `count`", in the order of their ranks.
    void fill(int count) const {
        store::Database(folder / "scores.sqlite")
            .run(
                "WITH RECURSIVE up(n) AS (SELECT 1 UNION SELECT n + 1 FROM up WHERE n < ?) "
                "INSERT INTO scores (day, fingerprint, name, score, level, computer) "
                "SELECT '2027-01-04', n, 'Player ' || n, 2000000 - n, 1, 0 FROM up",
                count);
    }
    daily::Board board() { return daily::read_board(get("/api/v1/days/2027-01-04/scores").body); }
};

}  // namespace pearlwake::server

// One game in progress, for the window and the terminal alike. It steps, records, rewinds and saves.
#pragma once

#include "pearlwake/play/game.hpp"
#include "pearlwake/replay/playback.hpp"
#include "pearlwake/replay/recorder.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::play {

class Session {
public:
    // `games` must outlive the session. Without it nothing is stored, as for the editor's test play.
    Session(Game game, store::Games* games);
    // Continues one of Games::games_to_continue(). Throws InputError if its replay does not verify.
    Session(store::GameId game, store::Games& games);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    // Saves: a game left in the middle can be continued, unless end() was called.
    ~Session();

    [[nodiscard]] const Game& game() const { return game_; }
    // In a Dive, that of the present reef.
    [[nodiscard]] const Arena& arena() const { return game_.arena->now(world_); }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const replay::Replay& replay() const { return recorder_.replay(); }
    // For Games::set_name, and to find this game in Games::top(summary().table).
    [[nodiscard]] store::GameSummary summary() const;
    [[nodiscard]] bool is_practice() const { return game_.setup.assists.practice; }
    // While this holds, ask before the first Input::escape.
    [[nodiscard]] bool is_ranked() const { return standing() == store::Standing::ranked; }
    // The best of this game's table when it began; and the same with this game, if it is ranked.
    [[nodiscard]] Score score_to_beat() const { return best_.score; }
    [[nodiscard]] int speed_to_beat() const { return best_.speed_percent; }
    [[nodiscard]] Score high_score() const;
    // The last pause has run out, end() was called, or the game has lasted 24 hours.
    [[nodiscard]] bool is_over() const;

    // One tick. It saves every few seconds and when the game is decided, and never waits for the disk.
    Events step(Inputs inputs);
    Events step(Input input) { return step(Inputs{&input, 1}); }
    // In practice only. False if there was nothing to take back.
    bool rewind(Ticks ticks);
    // Tell it the speed at which ticks are run, at the start and on each change: below 100 labels the score.
    void note_speed(int percent);
    // For a pause, when no steps come to prompt a save.
    void save();
    // Gives the game up for good (restart; Q in the terminal). It is stored like any other.
    void end();

private:
    Session(store::StoredGame stored, store::Games& games);
    [[nodiscard]] store::Standing standing() const;
    void observe(const World& world, const Events& events);

    Game game_;
    store::Games* games_;
    World world_;
    replay::Recorder recorder_;
    replay::Keyframes keyframes_;
    store::GameId id_;
    store::Table table_;
    store::Best best_;
    std::vector<store::Death> deaths_;
    std::optional<store::GameSummary> continued_;
    int steps_unsaved_ = 0;
    bool ended_ = false;
};

}  // namespace pearlwake::play

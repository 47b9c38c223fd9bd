#include "pearlwake/terminal/game_loop.hpp"

#include <fmt/core.h>

#include <csignal>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/terminal/screen.hpp"
#include "pearlwake/terminal/signals.hpp"

namespace pearlwake::terminal {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
// After a longer stall the game goes on from where it was, and does not race to catch up.
constexpr auto longest_catch_up = 4 * tick_length;
constexpr std::chrono::milliseconds paused_wait{100};

class Sitting {
public:
    Sitting(play::Game game, const play::GameOptions& options, const store::Folders& folders, const Look& look)
        : options_(options), folders_(folders), look_(look), games_(folders) {
        begin(std::move(game));
    }

    void play() {
        Screen screen;
        auto next_tick = Clock::now();
        while (!session_->is_over() && ending_signal() == 0) {
            games_.database().poll(Clock::now());
            const std::string& message = is_paused() ? pause_message_ : games_.database().trouble();
            screen.show(
                compose(session_->world(), session_->arena(), look_, {session_->high_score(), message}, screen.size()));
            const auto until_tick = std::chrono::ceil<std::chrono::milliseconds>(next_tick - Clock::now());
            if (!screen.wait(is_paused() ? paused_wait : until_tick)) break;
            while (const auto key = screen.next_key()) take(*key);
            if (is_suspension_pending()) {
                pause();
                suspend();
            }
            const auto now = Clock::now();
            if (is_paused() || now - next_tick > longest_catch_up) next_tick = now;
            for (; next_tick <= now && !is_paused(); next_tick += tick_length) step();
        }
    }

    void finish() {
        const store::GameSummary game = leave_game();
        const auto best = games_.top(game.table);
        const auto place = std::ranges::find(best, game.id, &store::GameSummary::id);
        std::string rank;
        if (place != best.end() && game.score > 0) {
            rank = place == best.begin() ? " A new best!" : fmt::format(" Number {} here.", place - best.begin() + 1);
        }
        finish_saving();
        const World& world = session_->world();
        fmt::print("{} Score: {}.{}\n", world.won ? "You won!" : "Game over: you lost.", world.score,
                   session_->is_ranked() ? rank : " Unranked.");
    }

private:
    void finish_saving() {
        store::PlayerDatabase& database = games_.database();
        const bool is_safe = database.flush();
        for (const std::string& notice : database.take_notices()) fmt::print(stderr, "{}\n", printable(notice));
        if (database.trouble().empty()) return;
        fmt::print(stderr, "{} {}\n", printable(database.trouble()),
                   is_safe ? "They are kept for the next run." : "No disk would take them.");
    }

    void begin(play::Game game) {
        game.can_continue = false;
        session_.emplace(std::move(game), &games_);
        steering_.clear();
        pause_message_.clear();
    }

    store::GameSummary leave_game() {
        session_->end();
        store::GameSummary game = session_->summary();
        games_.set_name(game.id, games_.last_name());
        return game;
    }

    // With a faulty file the game in progress stays.
    void restart() {
        try {
            play::Game game = play::prepare_game(options_, folders_);
            leave_game();
            begin(std::move(game));
        } catch (const std::runtime_error& error) {
            pause(fmt::format("P resumes. {}", without_folder(error)));
        }
    }

    static std::string without_folder(const std::runtime_error& error) {
        const auto* faulty = dynamic_cast<const InputError*>(&error);
        if (faulty == nullptr) return error.what();
        Diagnostic first = *std::ranges::min_element(faulty->diagnostics(), {}, &Diagnostic::severity);
        first.file = to_text(to_path(first.file).filename());
        return std::string(line_at(describe(first), 1));
    }

    [[nodiscard]] bool is_paused() const { return !pause_message_.empty(); }

    void pause(std::string message = "PAUSED  P resumes") {
        pause_message_ = std::move(message);
        steering_.clear();
        session_->save();
    }

    void take(Key key) {
        if (key.character == 0 && key.direction == Direction::none) return;
        const bool was_asked = std::exchange(is_asking_to_cheat_, false);
        if (key.character == 'q' || (key.character == Key::escape && !was_asked)) {
            session_->end();
        } else if (key.character == Key::control_r) {
            restart();
        } else if (was_asked) {
            pause_message_.clear();
            actions_.escape = key.character == 'c';
        } else if (key.character == 'p' && is_paused()) {
            pause_message_.clear();
        } else if (key.character == 'p') {
            pause();
        } else if (!is_paused()) {
            take_in_play(key);
        }
    }

    void take_in_play(Key key) {
        if (key.direction != Direction::none) steering_.keystroke(key.direction);
        if (key.character == ' ') actions_.fire = true;
        if (key.character != 'c' || session_->world().phase != Phase::playing) return;
        is_asking_to_cheat_ = session_->is_ranked();
        actions_.escape = !is_asking_to_cheat_;
        if (is_asking_to_cheat_) pause("C again escapes, unranked; any other key plays on");
    }

    void step() {
        Input input = std::exchange(actions_, {});
        input.direction = steering_.next(session_->world(), session_->arena());
        session_->step(input);
    }

    const play::GameOptions& options_;
    const store::Folders& folders_;
    const Look& look_;
    store::Games games_;
    std::optional<play::Session> session_;
    play::Steering steering_;
    Input actions_;
    std::string pause_message_;
    bool is_asking_to_cheat_ = false;
};

}  // namespace

int play_in_terminal(const play::GameOptions& options, const Look& look) {
    const store::Folders folders = store::find_folders();
    play::Game game = play::prepare_game(options, folders);
    if (!game.warnings.empty()) fmt::print(stderr, "{}\n", describe(game.warnings));
    hold_signals();
    Sitting sitting(std::move(game), options, folders, look);
    sitting.play();
    sitting.finish();
    // Ctrl+C is one of the game's own ways to give up.
    const int signal_number = ending_signal();
    return signal_number == 0 || signal_number == SIGINT ? 0 : 128 + signal_number;
}

}  // namespace pearlwake::terminal

#include "pearlwake/terminal/game_loop.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <csignal>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/terminal/name_prompt.hpp"
#include "pearlwake/terminal/screen.hpp"
#include "pearlwake/terminal/signals.hpp"

namespace pearlwake::terminal {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
// After a longer stall the game goes on from where it was, and does not race to catch up.
constexpr auto longest_catch_up = 4 * tick_length;
constexpr std::chrono::milliseconds paused_wait{100};

enum class Question : std::uint8_t { none, cheat, give_up };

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
            show(screen, is_paused() ? pause_message_ : games_.database().trouble());
            const auto until_tick = std::chrono::ceil<std::chrono::milliseconds>(next_tick - Clock::now());
            if (!screen.wait(is_paused() ? paused_wait : until_tick)) return;
            while (const auto key = screen.next_key()) take(*key);
            if (is_suspension_pending()) {
                pause();
                suspend();
            }
            const auto now = Clock::now();
            if (is_paused() || now - next_tick > longest_catch_up) next_tick = now;
            for (; next_tick <= now && !is_paused(); next_tick += tick_length) step();
        }
        if (ending_signal() != 0 || place() == 0) return;
        show(screen, "");
        name_ = ask_for_name(screen, games_.last_name(), [&](const std::string& prompt) { show(screen, prompt); });
    }

    void finish() {
        leave_game();
        const int number = place();
        const std::string rank = number == 0   ? ""
                                 : number == 1 ? " A new best!"
                                               : fmt::format(" Number {} here.", number);
        finish_saving();
        const World& world = session_->world();
        fmt::print("{} Score: {}.{}\n", world.won ? "You won!" : "Game over: you lost.", world.score,
                   session_->is_ranked() ? rank : " Unranked.");
    }

private:
    void show(Screen& screen, const std::string& message) {
        games_.database().poll(Clock::now());
        const Score best = session_->high_score();
        const int speed = best > 0 && best == session_->score_to_beat() ? session_->speed_to_beat() : 100;
        screen.show(compose(session_->world(), session_->arena(), look_, {best, message, speed}, screen.size()));
    }

    // In the top ten, from 1; otherwise 0.
    int place() {
        const store::GameSummary game = session_->summary();
        const auto best = games_.top(game.table);
        const auto own = std::ranges::find(best, game.id, &store::GameSummary::id);
        return own == best.end() || game.score == 0 ? 0 : static_cast<int>(own - best.begin()) + 1;
    }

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

    void leave_game() {
        session_->end();
        games_.set_name(session_->summary().id, name_ ? *name_ : games_.last_name());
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
        if (session_->is_over() || (key.typed == 0 && key.direction == Direction::none)) return;
        const Question asked = std::exchange(question_, Question::none);
        // Q never confirms itself: under AZERTY it lies where a hand expects Left, and may be held.
        if (key.character == 'q' || (key.character == Key::escape && asked == Question::none)) {
            question_ = Question::give_up;
            pause("Give up? Y does; any other key plays on");
        } else if (key.character == Key::control_r) {
            restart();
        } else if (asked == Question::give_up && key.character == 'y') {
            session_->end();
        } else if (asked != Question::none) {
            pause_message_.clear();
            actions_.escape = asked == Question::cheat && key.character == 'c';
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
        actions_.escape = !session_->is_ranked();
        if (actions_.escape) return;
        question_ = Question::cheat;
        pause("C again escapes, unranked; any other key plays on");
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
    Question question_ = Question::none;
    std::optional<std::string> name_;  // if one was asked for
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

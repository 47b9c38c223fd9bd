// A game in the window: the player's controls go to the session, and what happens goes to the view and the speakers.
#include <utility>

#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/continuing.hpp"
#include "pearlwake/scenes/daily/daily_state.hpp"
#include "pearlwake/scenes/game_choices.hpp"
#include "pearlwake/scenes/pause.hpp"
#include "pearlwake/scenes/screens.hpp"
#include "pearlwake/scenes/widgets/dialog.hpp"
#include "pearlwake/scenes/widgets/faults_panel.hpp"
#include "pearlwake/scenes/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

using store::Control;

constexpr double slow_motion_speed = 0.5;
constexpr Ticks rewound_each_tick = 2;
constexpr std::array steering_controls{Control::up, Control::left, Control::down, Control::right};
constexpr std::string_view cannot_play = "Cannot play this";

class PlayScene final : public Scene {
public:
    PlayScene(Context& context, ToPlay request) : context_(context), request_(std::move(request)) {
        if (const auto stored = std::exchange(request_.continued, {})) {
            session_.emplace(*stored, context.games);
            watch_.emplace(session_->game().maze_file);
            must_pause_ = true;
        } else {
            begin(*std::exchange(request_.prepared, {}));
        }
    }
    ~PlayScene() override {
        if (!session_->is_over()) context_.sound.hush();
        context_.sound.leave_game();
    }

    [[nodiscard]] std::string name() const override { return "Play"; }
    [[nodiscard]] Manner manner() const override {
        const double speed = context_.settings().game_speed / 100.0;
        return {.animated = true,
                .speed = request_.aids.slow_motion ? speed * slow_motion_speed : speed,
                .watched = !session_->is_over()};
    }

    Transition handle(const UserInput& input) override {
        if (request_.leave_key && (input.pressed(*request_.leave_key) || asks_to_pause(input))) return back();
        if (asks_to_pause(input) || input.interrupts()) return pause();
        if (input.action == Action::restart) return restart();
        if (input.pressed(Control::escape)) return ask_to_escape();
        if (input.control && *input.control <= Control::right) {
            const auto way = static_cast<Direction>(*input.control);
            input.down ? steering_.press(way) : steering_.release(way);
        }
        if (input.pressed(Control::fire)) pending_.fire = true;
        return session_->is_practice() ? handle_practice(input) : stay();
    }

    Transition update(int ticks) override {
        if (std::exchange(must_pause_, false)) return pause();
        if (Transition answer = watch_maze(); !answer.stays()) return answer;
        if (is_rewinding()) {
            context_.sound.hush();
            if (ticks > 0) session_->rewind(ticks * rewound_each_tick);
            return stay();
        }
        for (int tick = 0; tick < ticks && !session_->is_over(); ++tick) step();
        // In practice even the last death can be taken back, so the player says when it is over.
        return session_->is_over() && (!session_->is_practice() || session_->world().won) ? finish() : stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = canvas.bounds();
        if (session_->is_practice()) draw_practice_hints(room.cut_bottom(hints_height - 6));
        view::GameLook look = context_.look();
        if (covered_ || is_rewinding()) look.blend = 1;
        look.high_score = session_->score_to_beat();
        look.high_score_speed = session_->speed_to_beat();
        look.practice_overlay = request_.aids.overlay;
        look.label = label();
        look.ranked = session_->is_ranked();
        view_.draw(canvas, room, session_->world(), session_->arena(), look);
    }

    void covered() override {
        covered_ = true;
        context_.sound.hush();
        session_->save();
    }

    // After a screen that the player did not leave in order to play, the game waits.
    void uncovered() override {
        covered_ = false;
        must_pause_ = !std::exchange(resumes_at_once_, false) || context_.controls.is_away();
        take_held_keys();
    }

private:
    [[nodiscard]] bool is_stored() const { return !std::holds_alternative<play::TestPlay>(request_.mode); }

    void begin(play::Game game) {
        if (session_) session_->end();
        context_.sound.hush();
        watch_.emplace(game.maze_file);
        session_.emplace(std::move(game), is_stored() ? &context_.games : nullptr);
        view_ = {};
        pending_ = {};
        take_held_keys();
    }

    void take_held_keys() {
        steering_.clear();
        for (const Control control : steering_controls) {
            if (context_.controls.is_held(control)) steering_.press(static_cast<Direction>(control));
        }
    }

    void step() {
        const World& world = session_->world();
        Input input = std::exchange(pending_, {});
        input.direction = steering_.next(world, session_->arena());
        input.fire = input.fire || context_.controls.is_held(Control::fire);
        session_->note_speed(context_.settings().game_speed);
        const Events events = session_->step(input);
        view_.observe(world, session_->arena(), events);
        context_.sound.follow(world, session_->arena(), events);
        if (events.has(Event::cannon_taken) && !std::exchange(told_of_cannon_, true)) {
            context_.toast(context_.controls.label(Control::fire) + " fires the bubble cannon");
        }
        if (events.has(Event::level_cleared) || events.has(Event::game_over)) {
            play::settle(request_.mode, world, session_->arena(), session_->summary().speed_percent);
        }
    }

    Transition finish() {
        const Outcome outcome{session_->game(), session_->world(), session_->replay(), session_->summary(),
                              session_->score_to_beat()};
        if (const auto* level = std::get_if<play::PackLevel>(&request_.mode)) {
            return replace(make_level_result(context_, *level, outcome));
        }
        return is_stored() ? replace(ToGameOver{outcome, request_}) : back();
    }

    // Escape pauses unless it has been given another use, so that no choice of keys leaves a game without a way out.
    static bool asks_to_pause(const UserInput& input) {
        return input.pressed(Control::pause) || (input.pressed(SDL_SCANCODE_ESCAPE) && !input.control);
    }

    Transition hold_for(Route route) {
        resumes_at_once_ = true;
        return push(std::move(route));
    }

    PauseRequest pause_request() {
        return {[this] { return restart(); }, [this] { return watch_maze(); }, request_.leave_label};
    }

    Transition pause() {
        PauseRequest request = pause_request();
        if (session_->is_practice()) request.further_items = practice_aid_items(request_.aids);
        return hold_for(make_pause(context_, std::move(request)));
    }

    // Reads the files again. While they are at fault the game stays as it is, and `then` waits for them to be mended.
    Transition with_fresh_game(const std::function<Transition(play::Game)>& then) {
        Transition answer;
        const auto attempt = [this, then] { return then(play::next_game(request_.mode, context_.folders)); };
        Diagnostics faults = faults_of([&] { answer = attempt(); });
        if (faults.empty()) return answer;
        resumes_at_once_ = false;
        return push(ToFaults{std::string(cannot_play), std::move(faults), [attempt] { return close_then(attempt()); }});
    }

    Transition restart() {
        return with_fresh_game([this](play::Game game) {
            begin(std::move(game));
            if (std::holds_alternative<play::DailyGame>(request_.mode)) send_daily_scores(context_);
            resumes_at_once_ = covered_;
            return stay();
        });
    }

    Transition watch_maze() {
        if (watch_->path().empty() || !watch_->changed(context_.now)) return stay();
        return with_fresh_game([this](play::Game game) {
            watch_.emplace(session_->game().maze_file);
            const Arena& current = session_->arena();
            if (!covered_ && game.arena->level() == current.level() && game.arena->rules() == current.rules()) {
                return stay();
            }
            return hold_for(make_restart_offer(context_, std::move(game), pause_request()));
        });
    }

    Transition ask_to_escape() {
        if (session_->world().phase != Phase::playing) return stay();
        const auto escape = [this] {
            pending_.escape = true;
            return stay();
        };
        if (!is_stored() || !session_->is_ranked()) return escape();
        const std::string text = "Pip jumps to the safest place, and this game goes unranked. Press " +
                                 context_.controls.label(Control::escape) + " again to escape.";
        return hold_for(
            dialog(context_, "Cheat?", text, {button("Escape", escape), button("Play fair", stay)}, Control::escape));
    }

    Transition handle_practice(const UserInput& input) {
        if (input.action == Action::confirm && session_->is_over()) return finish();
        if (input.control) return stay();
        if (input.action == Action::secondary) request_.aids.overlay = !request_.aids.overlay;
        if (input.action == Action::tertiary) request_.aids.slow_motion = !request_.aids.slow_motion;
        return stay();
    }

    [[nodiscard]] bool is_rewinding() const {
        return session_->is_practice() && !covered_ && context_.controls.is_held(Control::rewind);
    }

    [[nodiscard]] std::string_view label() const {
        if (is_rewinding()) return "REWIND";
        if (session_->is_practice()) return "PRACTICE";
        if (!is_stored()) return "TEST";
        if (!session_->is_ranked()) return "UNRANKED";
        return session_->replay().setup.assists.speed_percent < 100 ? "ASSISTED" : "";
    }

    void draw_practice_hints(view::Box box) {
        const std::string key = context_.controls.label(Control::rewind);
        const Hint rewind{.text = "Hold to rewind", .key = key, .button = key};
        if (session_->is_over()) return draw_hints(context_, box, {rewind, {Action::confirm, "Finish"}});
        draw_hints(context_, box,
                   {rewind,
                    {Action::secondary, request_.aids.overlay ? "Hide hunter plans" : "Show hunter plans"},
                    {Action::tertiary, request_.aids.slow_motion ? "Full speed" : "Slow motion"}});
    }

    Context& context_;
    ToPlay request_;
    std::optional<play::Session> session_;
    std::optional<FileWatch> watch_;
    play::Steering steering_;
    Input pending_;  // what was pressed since the last tick
    view::GameView view_;
    bool covered_ = false;
    bool must_pause_ = false;
    bool resumes_at_once_ = false;
    bool told_of_cannon_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_play(Context& context, ToPlay request) {
    if (!request.continued && !request.prepared) {
        const auto prepare = [&context, mode = request.mode] { return play::next_game(mode, context.folders); };
        if (Diagnostics faults = faults_of([&] { request.prepared = prepare(); }); !faults.empty()) {
            const auto retry = [request, prepare]() mutable {
                request.prepared = prepare();
                return replace(request);
            };
            return make_faults(context, {std::string(cannot_play), std::move(faults), retry});
        }
    }
    if (auto question = question_before(context, request)) return question;
    request.asks_first = false;
    return std::make_unique<PlayScene>(context, std::move(request));
}

}  // namespace pearlwake::scenes

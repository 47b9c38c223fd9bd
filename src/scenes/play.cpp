// A game in the window: the player's controls go to the session, and what happens goes to the view and the speakers.
#include <chrono>
#include <utility>

#include "pearlwake/bot/agent.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/scenes/continuing.hpp"
#include "pearlwake/scenes/game_choices.hpp"
#include "pearlwake/scenes/helms.hpp"
#include "pearlwake/scenes/pause.hpp"
#include "pearlwake/scenes/playing/coach.hpp"
#include "pearlwake/scenes/playing/fitting_choice.hpp"
#include "pearlwake/scenes/playing/standing.hpp"
#include "pearlwake/scenes/playing/surfacing.hpp"
#include "pearlwake/scenes/playing/touch_aids.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

using store::Control;

constexpr double slow_motion_speed = 0.5;
constexpr Ticks rewound_each_tick = 2;
constexpr Ticks rewound_by_a_tap = 3 * ticks_per_second;
constexpr std::array steering_controls{Control::up, Control::left, Control::down, Control::right};
constexpr std::chrono::milliseconds agent_wait{2};  // for each answer, before the frame is drawn without it
constexpr std::string_view cannot_play = "Cannot play this";

class PlayScene final : public Scene {
public:
    PlayScene(Stage& stage, Preferences& preferences, const store::Folders& folders, store::Games& games,
              online::ScoreSender& sender, ToPlay request)
        : stage_(stage),
          folders_(folders),
          games_(games),
          sender_(sender),
          request_(std::move(request)),
          coach_(stage, preferences) {
        if (const auto stored = std::exchange(request_.continued, {})) {
            session_.emplace(*stored, games);
            watch_.emplace(session_->game().maze_file);
            take_seats();
            must_pause_ = true;
        } else {
            begin(*std::exchange(request_.prepared, {}));
        }
    }
    ~PlayScene() override {
        if (!session_->is_over()) stage_.sound.hush();
        stage_.sound.leave_game();
    }

    [[nodiscard]] std::string name() const override { return "Play"; }
    [[nodiscard]] Manner manner() const override {
        const double speed = stage_.settings().game_speed / 100.0;
        return {.animated = true,
                .speed = request_.aids.slow_motion ? speed * slow_motion_speed : speed,
                .watched = !session_->is_over(),
                .touch = session_->arena().rules().step_time > 0 ? Touch::steps : Touch::steers};
    }

    Transition handle(const UserInput& input) override {
        if (helms_ && helms_->handle(input, session_->world())) return stay();
        if (request_.leave_key && (input.pressed(*request_.leave_key) || asks_to_pause(input))) return back();
        // An agent's author is often in another window, reading its notes.
        if (asks_to_pause(input) || (input.interrupts() && !agent_)) return pause();
        if (input.action == Action::restart) return restart();
        if (agent_) return stay();
        if (input.pressed(Control::escape) && !helms_) return ask_to_escape();
        if (input.control && *input.control <= Control::right) {
            const auto way = static_cast<Direction>(*input.control);
            input.down ? steering_.press(way) : steering_.release(way);
        }
        if (input.pressed(Control::fire)) pending_.fire = true;
        return session_->is_practice() ? handle_practice(input) : stay();
    }

    Transition update(int ticks) override {
        if (awaits_choice()) return offer_fittings();
        if (std::exchange(must_pause_, false)) return pause();
        if (Transition answer = watch_maze(); !answer.stays()) return answer;
        if (is_rewinding()) {
            stage_.sound.hush();
            if (ticks > 0) session_->rewind(ticks * rewound_each_tick);
            return stay();
        }
        if (agent_) return follow_agent(ticks);
        for (int tick = 0; tick < ticks && !session_->is_over() && !awaits_choice(); ++tick) step();
        // In practice even the last death can be taken back, so the player says when it is over.
        return session_->is_over() && (!session_->is_practice() || session_->world().won) ? finish() : stay();
    }

    void draw(view::Canvas& canvas) override {
        canvas.suit_phones();
        view::Box room = canvas.bounds();
        if (session_->is_practice()) draw_practice_hints(room.cut_bottom(hints_height - 6));
        if (const auto goals = goals_of(request_.mode); !goals.empty()) {
            draw_goal_strip(canvas, room.cut_bottom(goal_strip_height(canvas, goals)), goals, session_->world());
        }
        const bool is_touched = stage_.controls.device() == Device::touch;
        const view::Box touch_aids = is_touched ? take_room_for_touch_aids(canvas, room) : view::Box{};
        view::GameLook look = stage_.look();
        if (covered_ || is_rewinding()) look.blend = 1;
        look.high_score = session_->score_to_beat();
        look.high_score_speed = session_->speed_to_beat();
        look.practice_overlay = request_.aids.overlay;
        look.label = label();
        look.ranked = session_->is_ranked();
        const view::MazeLayout maze = view_.draw(canvas, room, session_->world(), session_->arena(), look);
        if (covered_) return;
        coach_.draw(canvas, room, maze, session_->world());
        if (is_touched) draw_touch_aids(stage_, touch_aids, session_->world());
    }

    void covered() override {
        covered_ = true;
        stage_.sound.hush();
        session_->save();
    }

    // The game resumes at once after its own overlays, and pauses after any other screen.
    void uncovered() override {
        covered_ = false;
        must_pause_ = !std::exchange(resumes_at_once_, false) || stage_.controls.is_away();
        take_held_keys();
    }

private:
    [[nodiscard]] bool is_stored() const { return !std::holds_alternative<play::TestPlay>(request_.mode); }

    void begin(play::Game game) {
        if (session_) session_->end();
        stage_.sound.hush();
        watch_.emplace(game.maze_file);
        if (game.setup.seats.players > 1) game.setup.player = players_label(stage_.party);
        if (!request_.agent.empty()) {
            game.setup.player = bot::agent_label;
            game.can_continue = false;
            agent_.emplace(request_.agent);  // afresh, since the last may still owe an answer
        }
        session_.emplace(std::move(game), is_stored() ? &games_ : nullptr);
        if (agent_) agent_->begin(session_->world(), *session_->game().arena);
        coach_.interrupt();
        take_seats();
        view_ = {};
        pending_ = {};
        take_held_keys();
    }

    void take_seats() {
        if (session_->game().setup.seats.players > 1) helms_.emplace(stage_, session_->game());
    }

    void take_held_keys() {
        if (helms_) helms_->take_held_keys();
        steering_.clear();
        for (const Control control : steering_controls) {
            if (stage_.controls.is_held(control)) steering_.press(static_cast<Direction>(control));
        }
    }

    void step() {
        const World& world = session_->world();
        Input input = std::exchange(pending_, {});
        input.direction = steering_.next(world, session_->arena());
        input.fire = input.fire || stage_.controls.is_held(Control::fire);
        session_->note_speed(stage_.settings().game_speed);
        const Events events = submit(input);
        rumble_pads(stage_, world, events);
        show(events);
        if (!helms_) coach_.observe(world, session_->arena());
    }

    Events submit(Input input) {
        return helms_ ? session_->step(helms_->next(session_->world(), input)) : session_->step(input);
    }

    void show(const Events& events) {
        const World& world = session_->world();
        view_.observe(world, session_->arena(), events);
        stage_.sound.follow(world, session_->arena(), events);
        if (events.has(Event::cannon_taken) && !agent_ && !std::exchange(told_of_cannon_, true)) {
            stage_.toast((helms_ ? "The action button" : stage_.controls.label(Control::fire)) +
                         " fires the bubble cannon");
        }
        if (events.has(Event::level_cleared) || events.has(Event::game_over)) {
            play::settle(request_.mode, world, session_->arena(), session_->summary().speed_percent);
        }
    }

    // The game waits for a slow program, and the window does not.
    Transition follow_agent(int ticks) {
        Diagnostics faults = faults_of([&] {
            for (int tick = 0; tick < ticks && !session_->is_over(); ++tick) {
                const std::optional<Input> input = agent_->try_play(session_->world(), agent_wait);
                if (!input) return;
                show(session_->step(*input));
            }
            if (session_->is_over()) agent_->end(session_->world(), session_->world().won);
        });
        if (!faults.empty()) return replace(ToFaults{"The agent failed", std::move(faults)});
        return session_->is_over() ? finish() : stay();
    }

    [[nodiscard]] bool awaits_choice() const { return session_->world().phase == Phase::choosing && !agent_; }

    // No tick runs until one is taken, so the keys that are held cannot take one.
    Transition offer_fittings() {
        const auto take = [this](int offer) {
            pending_ = {};
            show(submit({offer_directions[offer]}));
            session_->save();
        };
        must_pause_ = false;
        return hold_for(
            make_fitting_choice(stage_, {session_->world(), session_->arena(), take, [this] { return pause(); }}));
    }

    Transition finish() {
        const Outcome outcome{session_->game(), session_->world(), session_->replay(), session_->summary(),
                              session_->score_to_beat()};
        if (const auto* level = std::get_if<play::PackLevel>(&request_.mode)) {
            return replace(ToLevelResult{*level, outcome});
        }
        if (outcome.world.seats.rules().has_rounds) return replace(ToPodium{outcome, request_});
        if (outcome.world.won && session_->arena().dive() != nullptr) {
            return replace(make_surfacing(stage_, {outcome, request_}));
        }
        return is_stored() ? replace(ToGameOver{outcome, request_}) : back();
    }

    // Escape pauses unless it has been given another use, so that no choice of keys leaves a game without a way out.
    static bool asks_to_pause(const UserInput& input) {
        const bool is_on_button = input.action == Action::back && input.as<platform::WindowEvent>() != nullptr;
        return is_on_button || input.pressed(Control::pause) || (input.pressed(SDL_SCANCODE_ESCAPE) && !input.control);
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
        request.standing = standing_in(stage_.canvas, request_.mode, session_->game(), session_->world());
        if (session_->is_practice()) request.further_items = practice_aid_items(request_.aids);
        return hold_for(make_pause(stage_, std::move(request)));
    }

    // Reads the files again. While they are at fault the game stays as it is, and `then` waits for them to be mended.
    Transition with_fresh_game(const std::function<Transition(play::Game)>& then) {
        Transition answer;
        const auto attempt = [this, then] { return then(play::next_game(request_.mode, folders_)); };
        Diagnostics faults = faults_of([&] { answer = attempt(); });
        if (faults.empty()) return answer;
        resumes_at_once_ = false;
        return push(ToFaults{std::string(cannot_play), std::move(faults), [attempt] { return close_then(attempt()); }});
    }

    Transition restart() {
        return with_fresh_game([this](play::Game game) {
            begin(std::move(game));
            if (std::holds_alternative<play::DailyGame>(request_.mode)) sender_.send_best();
            resumes_at_once_ = covered_;
            return stay();
        });
    }

    Transition watch_maze() {
        if (watch_->path().empty() || !watch_->changed(stage_.now)) return stay();
        return with_fresh_game([this](play::Game game) {
            watch_.emplace(session_->game().maze_file);
            const Arena& current = session_->arena();
            if (!covered_ && game.arena->level() == current.level() && game.arena->rules() == current.rules()) {
                return stay();
            }
            return hold_for(make_restart_offer(stage_, std::move(game), pause_request()));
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
                                 stage_.controls.label(Control::escape) + " again to escape.";
        return hold_for(
            dialog(stage_, "Cheat?", text, {button("Escape", escape), button("Play fair", stay)}, Control::escape));
    }

    Transition handle_practice(const UserInput& input) {
        if (input.action == Action::confirm && session_->is_over()) return finish();
        if (input.control) return stay();
        if (input.action == Action::previous && stage_.controls.device() == Device::touch)
            session_->rewind(rewound_by_a_tap);
        if (input.action == Action::secondary) request_.aids.overlay = !request_.aids.overlay;
        if (input.action == Action::tertiary) request_.aids.slow_motion = !request_.aids.slow_motion;
        return stay();
    }

    [[nodiscard]] bool is_rewinding() const {
        return session_->is_practice() && !covered_ && stage_.controls.is_held(Control::rewind);
    }

    [[nodiscard]] std::string_view label() const {
        if (is_rewinding()) return "REWIND";
        if (session_->is_practice()) return "PRACTICE";
        if (!is_stored()) return "TEST";
        if (agent_) return "AGENT";
        if (!session_->is_ranked()) return helms_ ? "WITH COMPUTER" : "UNRANKED";
        return session_->replay().setup.assists.speed_percent < 100 ? "ASSISTED" : "";
    }

    void draw_practice_hints(view::Box box) {
        const std::string key = stage_.controls.label(Control::rewind);
        const Hint rewind = stage_.controls.device() == Device::touch
                                ? Hint{Action::previous, "Rewind"}
                                : Hint{.text = "Hold to rewind", .key = key, .button = key};
        if (session_->is_over()) return draw_hints(stage_, box, {rewind, {Action::confirm, "Finish"}});
        draw_hints(stage_, box,
                   {rewind,
                    {Action::secondary, request_.aids.overlay ? "Hide plans" : "Hunter plans"},
                    {Action::tertiary, request_.aids.slow_motion ? "Full speed" : "Slow motion"}});
    }

    Stage& stage_;
    const store::Folders& folders_;
    store::Games& games_;
    online::ScoreSender& sender_;
    ToPlay request_;
    Coach coach_;
    std::optional<play::Session> session_;
    std::optional<bot::Agent> agent_;
    std::optional<FileWatch> watch_;
    std::optional<Helms> helms_;  // where several play
    play::Steering steering_;
    Input pending_;  // what was pressed since the last tick
    view::GameView view_;
    bool covered_ = false;
    bool must_pause_ = false;
    bool resumes_at_once_ = false;
    bool told_of_cannon_ = false;
};

}  // namespace

std::unique_ptr<Scene> ToPlay::open(Services& services) const {
    ToPlay request = *this;
    if (!agent.empty()) request.asks_first = false;  // its games end none of the player's
    if (!request.continued && !request.prepared) {
        const auto prepare = [&folders = services.folders, wanted = mode] { return play::next_game(wanted, folders); };
        if (Diagnostics faults = faults_of([&] { request.prepared = prepare(); }); !faults.empty()) {
            const auto retry = [request, prepare]() mutable {
                request.prepared = prepare();
                return replace(request);
            };
            return ToFaults{std::string(cannot_play), std::move(faults), retry}.open(services);
        }
    }
    if (auto question = question_before(services.stage, services.games, services.sender, request)) return question;
    request.asks_first = false;
    return std::make_unique<PlayScene>(services.stage, services.preferences, services.folders, services.games,
                                       services.sender, std::move(request));
}

std::unique_ptr<Scene> ToDive::open(Services& services) const {
    return ToPlay{.mode = play::DiveRun{services.preferences.game_options().seed}}.open(services);
}

}  // namespace pearlwake::scenes

// Watching a replay: pause, frame step, speed, and a seek bar with the deaths marked.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "parts.hpp"
#include "pearlwake/replay/playback.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

std::string introduction(const replay::Replay& game) {
    const std::string player = describe_player(game);
    return fmt::format("{} points on {}  ·  Rules: {}{}", score_text(game.score),
                       game.dive ? "a Dive" : game.level.name, game.setup.rules_name,
                       player == replay::person ? "" : "  ·  Player: " + player);
}

class ReplayViewer final : public Scene {
public:
    ReplayViewer(Stage& stage, const store::Folders& folders, store::Games& games, ToReplay request)
        : stage_(stage),
          folders_(folders),
          playback_(std::move(request.replay), request.name.empty() ? "replay" : request.name) {
        const replay::Replay& game = playback_.replay();
        store::Table table = store::table_of(game.level, game.rules, game.setup.start_level, game.setup.seats);
        if (game.dive) table.maze = store::dive_key;
        best_ = games.best(table);
        if (game.dive) note_fittings();
    }
    ~ReplayViewer() override {
        stage_.sound.hush();
        stage_.sound.leave_game();
    }

    [[nodiscard]] std::string name() const override {
        if (playback_.at_end()) return "Replay (ended)";
        return is_paused_ ? "Replay (paused)" : "Replay";
    }
    // Slow motion is left to the pacer, which blends the frames between ticks.
    [[nodiscard]] Manner manner() const override {
        return {.animated = is_running(), .speed = std::min(speed(), 1.0), .watched = is_running()};
    }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        if (input.interrupts()) is_paused_ = true;
        handle_action(input.action);
        if (const auto* key = input.as<platform::KeyEvent>(); key != nullptr && key->down) handle_key(key->key);
        if (const auto* mouse = input.as<platform::MouseEvent>()) handle_mouse(*mouse, input);
        if (!is_heard()) stage_.sound.hush();
        return stay();
    }

    Transition update(int ticks) override {
        for (int left = ticks * static_cast<int>(std::ceil(speed())); left > 0 && is_running(); --left) {
            step_once();
            if (playback_.at_end()) stage_.sound.hush();
        }
        return stay();
    }

    void covered() override {
        is_paused_ = true;
        stage_.sound.hush();
    }

    void draw(view::Canvas& canvas) override {
        canvas.suit_phones();
        view::Box room = canvas.bounds();
        draw_viewer_hints(room.cut_bottom(hints_height));
        const view::Box strip = room.cut_bottom(26);
        const view::TextStyle style = body_text(11, canvas.colours().dim_text, view::Align::centre);
        canvas.paragraph(caption(), room.cut_bottom(canvas.is_narrow() ? 34 : 18).inset(8, 0).moved(0, 2), style);
        draw_transport(canvas, strip.centred(std::min(strip.width - 32, 760.0), strip.height));

        view::GameLook look = stage_.look();
        look.high_score = best_.score;
        look.high_score_speed = best_.speed_percent;
        look.ranked = false;
        look.label = "REPLAY";
        if (!is_running() || speed() > 1) look.blend = 1;
        game_view_.draw(canvas, room, playback_.world(), playback_.arena(), look);
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
    static constexpr Ticks skip = 5 * ticks_per_second;
    static constexpr Ticks lead_in = 3 * ticks_per_second;  // before a death, to see it coming

    [[nodiscard]] double speed() const { return speeds[speed_index_]; }
    [[nodiscard]] bool is_running() const { return !is_paused_ && !is_dragging_ && !playback_.at_end(); }
    [[nodiscard]] bool is_heard() const { return is_running() && speed() == 1; }

    void note_fittings() {
        for (const Ticks clear : playback_.clears()) {
            playback_.seek(clear);
            fittings_at_clears_.push_back(playback_.world().fittings);
        }
        playback_.seek(0);
    }

    // In a Dive, each reef after the first names the fitting that was taken for it.
    [[nodiscard]] std::string caption() const {
        const World& world = playback_.world();
        const auto cleared = static_cast<std::size_t>(world.level - playback_.replay().setup.start_level);
        if (cleared == 0 || cleared > fittings_at_clears_.size()) return introduction_;
        const std::uint32_t taken = world.fittings & ~fittings_at_clears_[cleared - 1];
        if (taken == 0) return introduction_;
        const Fitting& fitting = playback_.replay().dive->fittings[std::countr_zero(taken)];
        return fmt::format("Took {}  ·  {}", fitting.name, fitting.help);
    }

    void step_once() {
        if (playback_.at_end()) return;
        const Events events = playback_.step();
        game_view_.observe(playback_.world(), playback_.arena(), events);
        if (is_heard()) stage_.sound.follow(playback_.world(), playback_.arena(), events);
    }

    void seek(Ticks tick) {
        playback_.seek(tick);
        game_view_.observe(playback_.world(), playback_.arena(), {});
        stage_.sound.hush();
    }

    void handle_action(Action action) {
        switch (action) {
            case Action::confirm:
                is_paused_ = is_running();
                if (playback_.at_end()) seek(0);
                break;
            case Action::restart: seek(0); break;
            case Action::left: seek(playback_.tick() - (is_paused_ ? 1 : skip)); break;
            case Action::right: is_paused_ ? step_once() : seek(playback_.tick() + skip); break;
            case Action::up: speed_index_ = std::min(speed_index_ + 1, speeds.size() - 1); break;
            case Action::down: speed_index_ = std::max<std::size_t>(speed_index_, 1) - 1; break;
            case Action::previous: seek(death_before()); break;
            case Action::next: seek(death_after()); break;
            case Action::secondary: export_with_toast(stage_, folders_, playback_.replay()); break;
            default: break;
        }
    }

    void handle_key(platform::Key key) {
        if (key == SDL_SCANCODE_HOME) seek(0);
        if (key == SDL_SCANCODE_END) seek(playback_.length());
    }

    void handle_mouse(const platform::MouseEvent& mouse, const UserInput& input) {
        if (input.clicked() && bar_.inset(-6, -12).contains(input.pointer)) is_dragging_ = true;
        if (mouse.action == platform::MouseAction::release || mouse.button == platform::MouseButton::none) {
            is_dragging_ = false;
        }
        if (!is_dragging_) return;
        seek(static_cast<Ticks>(std::clamp((input.pointer.x - bar_.x) / bar_.width, 0.0, 1.0) * playback_.length()));
    }

    // The second of grace lets a further press go further back while the replay runs.
    [[nodiscard]] Ticks death_before() const {
        const auto& deaths = playback_.deaths();
        const auto later = std::ranges::lower_bound(deaths, playback_.tick() + lead_in - ticks_per_second);
        return later == deaths.begin() ? 0 : *std::prev(later) - lead_in;
    }

    [[nodiscard]] Ticks death_after() const {
        const auto next = std::ranges::upper_bound(playback_.deaths(), playback_.tick() + lead_in);
        return next == playback_.deaths().end() ? playback_.length() : *next - lead_in;
    }

    void draw_viewer_hints(view::Box box) const {
        const std::string_view go = playback_.at_end() ? "Again" : "Play";
        draw_hints(stage_, box,
                   {{Action::confirm, is_running() ? "Pause" : go},
                    {Action::left, is_paused_ ? "Step" : "Seek"},
                    {Action::up, "Speed"},
                    {Action::back, "Back"},
                    {Action::secondary, "Export"},
                    {Action::next, "Next death"}});
    }

    void draw_transport(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        const view::Box button = box.cut_left(28);
        stage_.controls.add_click_target(button, Action::confirm);
        draw_play_button(canvas, button.centre());
        draw_arrow_button(stage_, box.cut_right(22).centred(22, 20), Direction::up, Action::up);
        canvas.text(fmt::format("{:g}x", speed()), box.cut_right(44),
                    body_text(14, colours.accent, view::Align::centre));
        draw_arrow_button(stage_, box.cut_right(22).centred(22, 20), Direction::down, Action::down);
        box.cut_right(14);

        // While paused the tick shows too, or a frame step would change nothing here.
        std::string now = clock_text(playback_.tick());
        if (is_paused_) now += fmt::format(".{:02}", playback_.tick() % ticks_per_second * 100 / ticks_per_second);
        const std::string length = clock_text(playback_.length());
        const double length_width = canvas.text_width(length, body_text(13, colours.text));
        canvas.text(now, box.cut_left(length_width + 32), body_text(13, colours.text));
        canvas.text(length, box.cut_right(length_width + 14), body_text(13, colours.dim_text, view::Align::right));
        draw_seek_bar(canvas, box.centred(box.width, 6));
    }

    void draw_play_button(view::Canvas& canvas, view::Spot centre) const {
        const view::Rgba ink = canvas.colours().text;
        if (is_running()) {
            for (const int side : {-3, 3}) canvas.fill(view::Box::around(centre, 4, 12).moved(side, 0), ink);
            return;
        }
        // In stairs, like the sprites.
        for (int stair = 0; stair < 6; ++stair) {
            canvas.fill(view::Box::around(centre, 2, 12 - (2 * stair)).moved((2 * stair) - 4, 0), ink);
        }
    }

    void draw_seek_bar(view::Canvas& canvas, view::Box bar) {
        const view::Palette& colours = canvas.colours();
        bar_ = bar;
        const auto spot_of = [&](Ticks tick) {
            return view::Spot{bar.x + (bar.width * tick / std::max(playback_.length(), 1)), bar.centre().y};
        };
        const view::Spot now = spot_of(playback_.tick());
        canvas.fill(bar, colours.selection);
        canvas.fill({bar.x, bar.y, now.x - bar.x, bar.height}, colours.border);
        // Marks that would cover each other are drawn once.
        const auto draw_marks = [&](const std::vector<Ticks>& ticks, double width, double height, view::Rgba colour) {
            double covered_to = 0;
            for (const Ticks tick : ticks) {
                if (spot_of(tick).x < covered_to) continue;
                canvas.fill(view::Box::around(spot_of(tick), width, height), colour);
                covered_to = spot_of(tick).x + width;
            }
        };
        draw_marks(playback_.clears(), 2, 6, colours.text);
        draw_marks(playback_.deaths(), 3, 16, colours.danger);
        canvas.sprite(view::sprites::sub(Direction::right), view::Box::around(now, 18, 18));
    }

    Stage& stage_;
    const store::Folders& folders_;
    replay::Playback playback_;
    std::string introduction_ = introduction(playback_.replay());
    std::vector<std::uint32_t> fittings_at_clears_;
    view::GameView game_view_;
    store::Best best_;
    view::Box bar_;
    std::size_t speed_index_ = 2;
    bool is_paused_ = false;
    bool is_dragging_ = false;
};

}  // namespace

std::unique_ptr<Scene> ToReplay::open(Services& services) const {
    return std::make_unique<ReplayViewer>(services.stage, services.folders, services.games, *this);
}

}  // namespace pearlwake::scenes

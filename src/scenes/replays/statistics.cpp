// For each maze that the player has played: where deaths happen, who causes them, and how the scores have gone.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "parts.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::scenes {
namespace {

struct MazeFigures {
    Arena arena;
    World bare;  // without its pearls, since they would look like marks of deaths
    stats::Tally tally;
    std::vector<ScoreSeries> series;

    [[nodiscard]] bool is_home_to(Species species) const {
        return std::ranges::any_of(bare.hunters(), [&](ActorId hunter) { return arena.species(hunter) == species; });
    }
};

MazeFigures figures_of(store::Games& games, const store::TableSummary& maze) {
    const store::MazeHistory history = games.history(maze.table.maze);
    const replay::Replay latest = games.load(maze.latest_game).replay;
    Arena arena = replay::arena_of(latest, "stored game");
    World bare = first_world(arena, latest.setup);
    bare.items = {};
    return {std::move(arena), bare, tally_of(history, latest.level), score_series(history)};
}

std::vector<store::TableSummary> one_for_each_maze(std::vector<store::TableSummary> tables) {
    std::vector<store::TableSummary> mazes;
    std::set<replay::Key> seen{store::dive_key};  // a Dive has no one maze to map
    for (store::TableSummary& table : tables) {
        if (seen.insert(table.table.maze).second) mazes.push_back(std::move(table));
    }
    return mazes;
}

view::Box draw_card(view::Canvas& canvas, view::Box box, std::string_view heading) {
    draw_panel(canvas, box);
    box = box.inset(12, 8);
    canvas.text(heading, box.cut_top(16), heading_text(8, canvas.colours().dim_text));
    return box;
}

void draw_totals(view::Canvas& canvas, view::Box box, const stats::Tally& tally) {
    const std::array<std::pair<std::string_view, std::string>, 4> totals{
        {{"GAMES", score_text(tally.games)},
         {"DEATHS", score_text(tally.deaths)},
         {"MEAN LIFE", fmt::format("{:.0f} s", tally.mean_life_seconds())},
         {"CLEAR RATE", fmt::format("{:.0f}%", 100 * tally.clear_rate())}}};
    draw_panel(canvas, box);
    box = box.inset(12, 8);
    for (const Cell place : CellRange{2, 2}) {
        const auto& [label, value] = totals[(place.y * 2) + place.x];
        view::Box part = view::Box{box.x, box.y, box.width / 2, box.height / 2}.moved(place.x * box.width / 2,
                                                                                      place.y * box.height / 2);
        canvas.text(label, part.cut_top(16), heading_text(8, canvas.colours().dim_text));
        canvas.text(value, part.cut_top(18), heading_text(value.size() > 6 ? 12 : 16, canvas.colours().accent));
    }
}

void draw_killers(view::Canvas& canvas, view::Box box, const MazeFigures& figures) {
    constexpr std::size_t most_rows = 4;
    const stats::Tally& tally = figures.tally;
    box = draw_card(canvas, box, "CAUGHT BY");
    std::vector<std::size_t> kinds;
    for (std::size_t kind = 0; kind < tally.kills.size(); ++kind) {
        if (tally.kills[kind] > 0 || figures.is_home_to(static_cast<Species>(kind))) kinds.push_back(kind);
    }
    std::ranges::stable_sort(kinds, std::greater{}, [&tally](std::size_t kind) { return tally.kills[kind]; });
    kinds.resize(std::min(kinds.size(), most_rows));
    if (kinds.empty()) canvas.text("No hunter lives here", box, small_text(canvas.colours().text, view::Align::centre));

    const double row_height = box.height / most_rows;
    box = box.centred(box.width, row_height * static_cast<double>(kinds.size()));
    for (const std::size_t kind : kinds) {
        view::Box row = box.cut_top(row_height);
        const auto hunter = static_cast<Species>(kind);
        view::draw_hunter(canvas, row.cut_left(26).centred(24, 24).moved(-3, 0), hunter, Direction::right);
        canvas.text(info(hunter).title, row.cut_left(62), small_text(canvas.colours().text));
        canvas.text(score_text(tally.kills[kind]), row.cut_right(36),
                    small_text(canvas.colours().text, view::Align::right));
        const double share =
            static_cast<double>(tally.kills[kind]) / std::max(static_cast<double>(tally.kills[kinds.front()]), 1.0);
        view::Box bar = row.centred(row.width, 8);
        canvas.fill(bar, canvas.colours().selection, 2);
        canvas.fill(bar.cut_left(row.width * share), view::hunter_colour(canvas.theme(), hunter), 2);
    }
}

void draw_trend(view::Canvas& canvas, view::Box box, const ScoreSeries& series) {
    constexpr std::size_t most_bars = 40;
    const view::Palette& colours = canvas.colours();
    const std::vector<Score> trend = series.trend(most_bars);
    const Score top = std::max<Score>(std::ranges::max(trend), 1);
    const std::string_view heading = trend.size() < series.games.size() ? "MEAN SCORE OVER TIME" : "SCORE OVER TIME";
    view::Box head = box.inset(12, 8).cut_top(16);
    head.cut_left(canvas.text_width(heading, small_text({})) + 12);
    box = draw_card(canvas, box, heading);
    const bool is_tall = box.height > 160;
    canvas.text(series.rules_name, is_tall ? box.cut_top(16) : head,
                body_text(12, colours.dim_text, is_tall ? view::Align::left : view::Align::right));
    const view::Box dates = box.cut_bottom(12);
    canvas.text(date_text(series.games.front().played_at), dates, small_text(colours.dim_text));
    canvas.text(date_text(series.games.back().played_at), dates, small_text(colours.dim_text, view::Align::right));
    canvas.fill(box.cut_bottom(2).inset(0, 0.5), colours.border);

    // The scores are beads on a string. Where there are many, only the first of the best has its figure.
    box = box.inset(24, 0);
    box.cut_top(20);
    const double step = box.width / static_cast<double>(trend.size());
    const auto spot_of = [&](std::size_t game) {
        return view::Spot{
            box.x + (step * (static_cast<double>(game) + 0.5)),
            box.bottom() - 5 - ((box.height - 5) * static_cast<double>(trend[game]) / static_cast<double>(top))};
    };
    const auto best = static_cast<std::size_t>(std::ranges::max_element(trend) - trend.begin());
    for (std::size_t game = 0; game < trend.size(); ++game) {
        const view::Spot spot = spot_of(game);
        canvas.fill({spot.x - 3, spot.y, 6, box.bottom() - spot.y}, colours.info.faded(0.25));
        if (game + 1 < trend.size()) canvas.line(spot, spot_of(game + 1), colours.warning);
        canvas.sprite(view::sprites::bead[0], view::Box::around(spot, 20, 20));
        if (game != best && step < 64) continue;
        canvas.text(score_text(trend[game]), view::Box::around({spot.x, spot.y - 11}, 96, 12),
                    small_text(game == best ? colours.accent : colours.text, view::Align::centre));
    }
}

class StatisticsScene final : public Scene {
public:
    StatisticsScene(Stage& stage, store::Games& games, std::optional<replay::Key> first)
        : stage_(stage),
          games_(games),
          mazes_(one_for_each_maze(games.tables(store::Games::Counting::cheated_too))),
          pager_(stage, static_cast<int>(mazes_.size()), page_of(first)) {
        load_page();
    }

    [[nodiscard]] std::string name() const override { return "Statistics"; }

    Transition handle(const UserInput& input) override {
        if (pager_.handle(input)) load_page();
        if (has_more_rules() && (input.action == Action::up || input.action == Action::down)) {
            const std::size_t count = figures_->series.size();
            series_ = (series_ + (input.action == Action::down ? 1 : count - 1)) % count;
            stage_.sound.play(view::Sound::menu_move);
        }
        return input.action == Action::back ? go_back(stage_) : stay();
    }

    void draw(view::Canvas& canvas) override {
        std::vector<Hint> hints;
        if (mazes_.size() > 1) hints.push_back({Action::left, "Maze"});
        if (has_more_rules()) hints.push_back({Action::up, "Rules of the scores"});
        hints.push_back({Action::back, "Back"});
        view::Box room = draw_page(stage_, "Statistics", hints);
        if (!figures_) {
            draw_nothing_yet(canvas, room, "Play a game, and this page will show where the hunters catch you.");
            return;
        }
        draw_pager(canvas, room.cut_top(Pager::height));
        if (lacks_height(canvas)) {
            draw_map(canvas, take_left(room, room.width * 0.38));
            draw_counts(canvas, take_left(room, 200));
            return draw_scores(canvas, room);
        }
        if (canvas.is_narrow()) {
            draw_scores(canvas, take_bottom(room, 104));
            draw_counts(canvas, take_bottom(room, room.height > 400 ? 216 : 196));
        } else if (room.height > room.width * 0.85) {
            draw_scores(canvas, take_bottom(room, 120));
            view::Box row = take_bottom(room, 112);
            draw_totals(canvas, take_left(row, (row.width - panel_gap) / 2), figures_->tally);
            draw_killers(canvas, row, *figures_);
        } else {
            draw_scores(canvas, take_bottom(room, 104));
            draw_counts(canvas, room.cut_right(std::max(216.0, room.width - 356)));
            room.cut_right(panel_gap);
        }
        draw_map(canvas, room);
    }

private:
    [[nodiscard]] int page_of(std::optional<replay::Key> maze) const {
        const auto found = std::ranges::find_if(mazes_, [maze](const auto& one) { return one.table.maze == maze; });
        return found == mazes_.end() ? 0 : static_cast<int>(found - mazes_.begin());
    }

    void load_page() {
        if (!mazes_.empty()) figures_ = figures_of(games_, mazes_[pager_.page()]);
        maze_view_ = {};
        series_ = 0;
    }

    [[nodiscard]] bool has_more_rules() const { return figures_ && figures_->series.size() > 1; }

    void draw_counts(view::Canvas& canvas, view::Box column) const {
        draw_totals(canvas, take_top(column, 88), figures_->tally);
        draw_killers(canvas, column, *figures_);
    }

    void draw_scores(view::Canvas& canvas, view::Box box) const {
        if (figures_->series.empty()) return;
        draw_trend(canvas, box, figures_->series[series_]);
        stage_.controls.add_click_target(box, Action::down);
    }

    void draw_pager(view::Canvas& canvas, view::Box box) const {
        const store::TableSummary& maze = mazes_[pager_.page()];
        pager_.draw(canvas, box, maze.maze_name,
                    maze.is_superseded ? "Your games before the maze was edited" : "Your games, without practice");
    }

    void draw_map(view::Canvas& canvas, view::Box room) {
        draw_panel(canvas, room);
        room = room.inset(4);
        const view::Box legend = room.cut_bottom(22);
        const view::MazeLayout layout = maze_view_.draw(canvas, room, figures_->bare, figures_->arena);
        view::draw_heat_map(canvas, layout, figures_->tally.deaths_at);
        view::draw_heat_legend(canvas, legend.centred(260, 18).moved(0, 2), figures_->tally.deaths_at);
    }

    Stage& stage_;
    store::Games& games_;
    std::vector<store::TableSummary> mazes_;
    Pager pager_;
    std::optional<MazeFigures> figures_;
    std::size_t series_ = 0;
    view::MazeView maze_view_;
};

}  // namespace

std::unique_ptr<Scene> ToStatistics::open(Services& services) const {
    return std::make_unique<StatisticsScene>(services.stage, services.games, maze);
}

}  // namespace pearlwake::scenes

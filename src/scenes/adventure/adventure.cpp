#include "adventure.hpp"

#include <fmt/core.h>

namespace pearlwake::scenes::adventure {
namespace {

constexpr std::array<std::string_view, 3> winning_texts{"Gather every pearl", "Catch every hunter", "Defeat Queenie"};

std::string origin_of(const store::Chapter& chapter) {
    return "adventure " + chapter.id;
}

}  // namespace

SharedProgress open_progress(const Context& context) {
    return std::make_shared<store::Progress>(store::read_campaign(context.folders.data / "adventure" / "campaign.toml"),
                                             context.folders.own("adventure.sqlite"));
}

void show_notices(Context& context, store::Progress& progress) {
    for (std::string& notice : progress.take_notices()) context.toast(std::move(notice), Tone::warning);
}

// The command line's options and the title's rule set play no part, so that a star means the same for everyone.
play::Game prepare_level(const Context& context, const Stop& stop) {
    play::Game game = play::prepare_game({.maze_file = to_text(stop.chapter().file)}, context.folders);
    game.origin = origin_of(stop.chapter());
    return game;
}

ToPlay play_level(Context& context, const Stop& stop) {
    return {.prepare = [&context, stop] { return prepare_level(context, stop); },
            .leave_label = "Leave level",
            .settled = [stop](const World& world, int speed) { stop.progress->add_game(stop.level, world, speed); },
            .after = [&context, stop](const Outcome& outcome) { return replace(make_result(context, stop, outcome)); }};
}

void draw_stars(view::Canvas& canvas, view::Box box, store::Stars stars) {
    const double side = box.height;
    view::Box row = box.centred(side * 1.1 * store::stars_per_level, side);
    for (std::size_t star = 0; star < stars.size(); ++star) {
        canvas.sprite(stars[star] ? view::sprites::star[0] : view::sprites::empty_star[0], row.cut_left(side * 1.1));
    }
}

void draw_goals(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, const Arena& arena,
                store::Stars stars) {
    box = box.centred(230, goals_height);
    for (std::size_t star = 0; star < stars.size(); ++star) {
        view::Box line = box.cut_top(goals_height / store::stars_per_level);
        canvas.sprite(stars[star] ? view::sprites::star[0] : view::sprites::empty_star[0], line.cut_left(36).inset(2));
        canvas.text(star == 0 ? winning_texts[index_of(arena.goal())] : store::goal_text(chapter.goals[star - 1]), line,
                    body_text(15, stars[star] ? canvas.colours().text : canvas.colours().dim_text));
    }
}

std::string star_tally(const store::Progress& progress) {
    return fmt::format("{}/{}", progress.star_count(), progress.level_count() * store::stars_per_level);
}

}  // namespace pearlwake::scenes::adventure

namespace pearlwake::scenes {

ToPlay adventure_request(Context& context, const store::StoredGame& game) {
    const adventure::SharedProgress progress = adventure::open_progress(context);
    for (int level = 0; level < progress->level_count(); ++level) {
        if (adventure::origin_of(progress->chapter(level)) == game.origin) {
            return adventure::play_level(context, {progress, level});
        }
    }
    throw InputError(to_text(game.maze_file), "this level is no longer part of the Adventure");
}

}  // namespace pearlwake::scenes

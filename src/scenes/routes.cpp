#include "pearlwake/scenes/screens.hpp"

namespace pearlwake::scenes {

namespace {

// More scenes than can be open.
constexpr int every_scene = 1 << 20;

struct SceneMaker {
    Context& context;

    std::unique_ptr<Scene> operator()(Screen screen) const {
        switch (screen) {
            case Screen::adventure: return make_adventure(context);
            case Screen::daily: return make_daily(context);
            case Screen::mazes: return make_mazes(context);
            case Screen::practice: return make_practice(context);
            case Screen::scores: return make_scores(context);
            case Screen::statistics: return make_statistics(context);
            case Screen::options: return make_options(context);
            case Screen::help: return make_help(context);
            case Screen::title: break;
        }
        return make_title(context);
    }
    auto operator()(ToPlay request) const { return make_play(context, std::move(request)); }
    auto operator()(ToGameOver request) const { return make_game_over(context, std::move(request)); }
    auto operator()(ToReplay request) const { return make_replay_viewer(context, std::move(request)); }
    auto operator()(const ToEditor& request) const { return make_editor(context, request); }
    auto operator()(ToFaults request) const { return make_faults(context, std::move(request)); }
    auto operator()(std::unique_ptr<Scene> scene) const { return scene; }
};

}  // namespace

std::unique_ptr<Scene> make_scene(Context& context, Route route) {
    return std::visit(SceneMaker{context}, std::move(route));
}

Transition stay() {
    return {};
}

Transition back() {
    return {.closes = 1};
}

Transition push(Route route) {
    return {.opens = std::move(route)};
}

Transition replace(Route route) {
    return {.closes = 1, .opens = std::move(route)};
}

Transition quit() {
    return {.closes = every_scene};
}

Transition close_then(Transition next) {
    ++next.closes;
    return next;
}

}  // namespace pearlwake::scenes

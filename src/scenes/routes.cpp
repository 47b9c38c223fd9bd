#include "pacman/scenes/screens.hpp"

namespace pacman::scenes {

[[gnu::weak]] std::unique_ptr<Scene> make_mazes(Context& context);
[[gnu::weak]] std::unique_ptr<Scene> make_editor(Context& context, ToEditor request);
[[gnu::weak]] std::unique_ptr<Scene> make_scores(Context& context);
[[gnu::weak]] std::unique_ptr<Scene> make_statistics(Context& context);
[[gnu::weak]] std::unique_ptr<Scene> make_replay_viewer(Context& context, ToReplay request);
[[gnu::weak]] std::unique_ptr<Scene> make_adventure(Context& context);
[[gnu::weak]] std::unique_ptr<Scene> make_intermission(Context& context, ToIntermission request);
[[gnu::weak]] std::unique_ptr<Scene> make_daily(Context& context);

namespace {

// More scenes than can be open.
constexpr int every_scene = 1 << 20;

struct SceneMaker {
    Context& context;

    template <class Make, class... Request>
    std::unique_ptr<Scene> if_built(Make* make, Request... request) const {
        if (make == nullptr) return make_faults(context, {"Not built yet", {}});
        return make(context, std::move(request)...);
    }

    std::unique_ptr<Scene> operator()(Screen screen) const {
        switch (screen) {
            case Screen::adventure: return if_built(make_adventure);
            case Screen::daily: return if_built(make_daily);
            case Screen::mazes: return if_built(make_mazes);
            case Screen::practice: return make_practice(context);
            case Screen::scores: return if_built(make_scores);
            case Screen::statistics: return if_built(make_statistics);
            case Screen::options: return make_options(context);
            case Screen::help: return make_help(context);
            case Screen::title: break;
        }
        return make_title(context);
    }
    auto operator()(ToPlay request) const { return make_play(context, std::move(request)); }
    auto operator()(ToGameOver request) const { return make_game_over(context, std::move(request)); }
    auto operator()(ToReplay request) const { return if_built(make_replay_viewer, std::move(request)); }
    auto operator()(ToEditor request) const { return if_built(make_editor, std::move(request)); }
    auto operator()(ToIntermission request) const { return if_built(make_intermission, request); }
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

Transition to_title() {
    return {.closes = every_scene, .opens = Screen::title};
}

Transition quit() {
    return {.closes = every_scene};
}

Transition close_then(Transition next) {
    ++next.closes;
    return next;
}

}  // namespace pacman::scenes

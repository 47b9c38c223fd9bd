// Stand-ins, until the screens are written.
#include "pacman/scenes/screens.hpp"

namespace pacman::scenes {

[[gnu::weak]] std::unique_ptr<Scene> make_title(Context&) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_play(Context&, ToPlay) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_game_over(Context&, ToGameOver) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_faults(Context&, ToFaults) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_practice(Context&) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_options(Context&) {
    return {};
}
[[gnu::weak]] std::unique_ptr<Scene> make_help(Context&) {
    return {};
}
[[gnu::weak]] ToPlay play_request(Context&, play::GameOptions) {
    return {};
}
[[gnu::weak]] ToPlay continue_request(Context&, store::GameId) {
    return {};
}

}  // namespace pacman::scenes

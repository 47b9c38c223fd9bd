#include "pearlwake/ui/scene.hpp"

namespace pearlwake::ui {

namespace {

// More scenes than can be open.
constexpr int every_scene = 1 << 20;

}  // namespace

Transition Scene::update(int /*ticks*/) {
    return stay();
}

std::unique_ptr<Scene> Route::open(scenes::Services& services) && {
    if (const auto* opener = std::get_if<Opener>(&target_)) return (*opener)(services);
    return std::get<std::unique_ptr<Scene>>(std::move(target_));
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

}  // namespace pearlwake::ui

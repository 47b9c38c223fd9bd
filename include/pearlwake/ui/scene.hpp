// A screen of the program. It answers with a Transition, on which the stack acts afterwards.
#pragma once

#include <chrono>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "pearlwake/ui/fingers.hpp"
#include "pearlwake/ui/user_input.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes {
class Services;  // only passed on to a route, never looked into
}

namespace pearlwake::ui {

struct Transition;

struct Manner {
    bool overlay = false;      // the scene beneath shows through, standing still
    bool animated = false;     // update() comes every frame; otherwise after events, and after each `rest`
    double speed = 1;          // 1 gives update() sixty ticks a second, and 0.5 thirty
    bool typing = false;       // TextEvents come, and the keys that type have no other meaning
    bool raw = false;          // no key or button has a meaning, not even Ctrl+F
    bool takes_files = false;  // DropEvents come here, instead of opening the file
    bool still = false;        // only input changes its picture, so it is not drawn again while there is none
    bool watched = false;      // the player may go long without input, so the screen saver is held off
    std::chrono::milliseconds rest{100};   // the longest wait between two frames, unless it is animated
    std::optional<view::Box> notice_room;  // for toasts and the frame rate, if the window's edges are in use
    Touch touch = Touch::points;
};

// Only the top scene is handed input and updated. An InputError that it throws is shown to the player.
// Closing the window destroys every scene, so save in the destructor what must not be lost.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    // The window's title is "Pearlwake - NAME".
    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual Manner manner() const { return {}; }

    virtual Transition handle(const UserInput& input) = 0;
    // `ticks` is how many game ticks are due since the last call. It is 0 unless the scene is animated.
    virtual Transition update(int ticks);
    virtual void draw(view::Canvas& canvas) = 0;

    // Called when another scene opens over this one.
    virtual void covered() {}
    // Called when this one is on top again.
    virtual void uncovered() {}
};

// A request for a scene, such as `ToEditor{file}`. Its open() may throw InputError.
template <class To>
concept Destination = requires(const To& to, scenes::Services& services) {
    { to.open(services) } -> std::same_as<std::unique_ptr<Scene>>;
};

// The scene to open: one that is made already, such as a dialog, or a destination, which is made when it opens.
class Route {
public:
    Route(std::unique_ptr<Scene> scene) : target_(std::move(scene)) {}
    template <Destination To>
    Route(To to) : target_(Opener([to = std::move(to)](scenes::Services& services) { return to.open(services); })) {}

    std::unique_ptr<Scene> open(scenes::Services& services) &&;

private:
    using Opener = std::function<std::unique_ptr<Scene>(scenes::Services&)>;

    std::variant<std::unique_ptr<Scene>, Opener> target_;
};

// Closes `closes` scenes, and then opens one. Closing the last scene ends the program.
struct Transition {
    int closes = 0;
    std::optional<Route> opens;

    [[nodiscard]] bool stays() const { return closes == 0 && !opens; }
};

Transition stay();
Transition back();
Transition push(Route route);
Transition replace(Route route);
Transition quit();
// For an overlay: closes it, and then does `next` as if the scene beneath had answered with it.
Transition close_then(Transition next);

}  // namespace pearlwake::ui

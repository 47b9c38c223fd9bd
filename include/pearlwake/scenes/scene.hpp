// A screen of the program. It answers with a Transition, on which the stack acts afterwards.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/scenes/user_input.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes {

class Context;

struct Manner {
    bool overlay = false;      // the scene beneath shows through, standing still
    bool animated = false;     // update() comes every frame; otherwise after events, and every 100 ms
    double speed = 1;          // of the ticks that update() is given
    bool typing = false;       // TextEvents come, and the keys that type have no other meaning
    bool raw = false;          // no key or button has a meaning, not even Ctrl+F
    bool takes_files = false;  // DropEvents come here, instead of opening the file
    bool still = false;        // only input changes its picture, so it is not drawn again while there is none
    bool watched = false;      // the player may go long without input, so the screen saver is held off
    std::optional<view::Box> notice_room;  // for toasts and the frame rate, if the window's edges are in use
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
    // `ticks` have passed, sixty to the second: often 0 or 1, and 0 unless the scene is animated.
    virtual Transition update(int /*ticks*/) { return stay(); }
    virtual void draw(view::Canvas& canvas) = 0;

    // Another scene was pushed over this one; and this one is on top again.
    virtual void covered() {}
    virtual void uncovered() {}
};

}  // namespace pearlwake::scenes

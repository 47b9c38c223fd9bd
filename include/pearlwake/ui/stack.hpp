// The open scenes. The top one is live; if it is an overlay, the nearest whole screen shows through it.
#pragma once

#include <functional>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/platform/clock.hpp"
#include "pearlwake/ui/scene.hpp"

namespace pearlwake::ui {

class Stage;

class SceneStack {
public:
    using ShowFaults = std::function<Route(std::string heading, Diagnostics faults)>;

    // Throws if the first scene cannot be made.
    SceneStack(Stage& stage, scenes::Services& services, ShowFaults show_faults, Route first);
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack();

    [[nodiscard]] int size() const { return static_cast<int>(scenes_.size()); }
    [[nodiscard]] bool empty() const { return scenes_.empty(); }
    [[nodiscard]] Scene& top() const { return *scenes_.back(); }

    // Calls `ask`, and makes the transition that it returns. If either throws InputError, the faults are shown instead.
    void follow(const std::function<Transition()>& ask);

    void draw(view::Canvas& canvas, platform::Clock::time_point now);
    // No scene has opened or closed since it was drawn.
    [[nodiscard]] bool is_as_drawn() const { return as_drawn_; }
    [[nodiscard]] bool is_fading() const { return fading_; }

private:
    void apply(Transition transition);
    [[nodiscard]] std::size_t lowest_visible() const;
    void draw_fade(view::Canvas& canvas, platform::Clock::time_point now);

    Stage& stage_;
    scenes::Services& services_;
    ShowFaults show_faults_;
    std::vector<std::unique_ptr<Scene>> scenes_;
    bool as_drawn_ = false;
    bool fading_ = false;
    std::optional<platform::Clock::time_point> fade_began_;
};

}  // namespace pearlwake::ui

#include "pearlwake/scenes/stack.hpp"

#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/screens.hpp"
#include "pearlwake/scenes/widgets/faults_panel.hpp"

namespace pearlwake::scenes {

SceneStack::SceneStack(Context& context, Route first) : context_(context) {
    scenes_.push_back(make_scene(context, std::move(first)));
}

// A scene may refer to those beneath it.
SceneStack::~SceneStack() {
    while (!empty()) scenes_.pop_back();
}

void SceneStack::follow(const std::function<Transition()>& ask) {
    if (empty()) return;
    Diagnostics faults = faults_of([&] { apply(ask()); });
    if (!faults.empty()) apply(push(ToFaults{"That did not work", std::move(faults)}));
}

void SceneStack::apply(Transition transition) {
    if (transition.stays()) return;
    as_drawn_ = false;
    const std::size_t backdrop = lowest_visible();
    const std::size_t kept = scenes_.size() - std::min<std::size_t>(transition.closes, scenes_.size());
    while (scenes_.size() > kept) scenes_.pop_back();

    if (transition.opens) {
        if (!empty()) top().covered();
        std::unique_ptr<Scene> opened;
        Diagnostics faults = faults_of([&] { opened = make_scene(context_, std::move(*transition.opens)); });
        scenes_.push_back(opened ? std::move(opened) : make_faults(context_, {"Cannot open that", std::move(faults)}));
    } else if (!empty()) {
        top().uncovered();
    }

    if (!empty() && (backdrop >= kept || lowest_visible() != backdrop)) {
        context_.toasts.drop_seen_remarks();
        fading_ = !context_.settings().no_flashing;
        fade_began_.reset();
    }
}

std::size_t SceneStack::lowest_visible() const {
    std::size_t index = scenes_.size() - 1;
    while (index > 0 && scenes_[index]->manner().overlay) --index;
    return index;
}

void SceneStack::draw(view::Canvas& canvas, platform::Clock::time_point now) {
    if (Scene& backdrop = *scenes_[lowest_visible()]; &backdrop != &top()) backdrop.draw(canvas);
    context_.controls.clear_click_targets();
    top().draw(canvas);
    as_drawn_ = true;
    if (fading_) draw_fade(canvas, now);
}

// The new scene is live, and can be seen, from its first frame.
void SceneStack::draw_fade(view::Canvas& canvas, platform::Clock::time_point now) {
    constexpr std::chrono::duration<double> length{0.13};
    constexpr double first_opacity = 0.7;
    if (!fade_began_) fade_began_ = now;
    const double left = 1 - ((now - *fade_began_) / length);
    fading_ = left > 0;
    if (fading_) canvas.fill(canvas.bounds(), canvas.colours().background.faded(first_opacity * left));
}

}  // namespace pearlwake::scenes

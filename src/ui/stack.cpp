#include "pearlwake/ui/stack.hpp"

#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"

namespace pearlwake::ui {

SceneStack::SceneStack(Stage& stage, scenes::Services& services, ShowFaults show_faults, Route first)
    : stage_(stage), services_(services), show_faults_(std::move(show_faults)) {
    scenes_.push_back(std::move(first).open(services));
}

// A scene may refer to those beneath it.
SceneStack::~SceneStack() {
    while (!empty()) scenes_.pop_back();
}

void SceneStack::follow(const std::function<Transition()>& ask) {
    if (empty()) return;
    Diagnostics faults = faults_of([&] { apply(ask()); });
    if (!faults.empty()) apply(push(show_faults_("That did not work", std::move(faults))));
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
        Diagnostics faults = faults_of([&] { opened = std::move(*transition.opens).open(services_); });
        if (!opened) opened = show_faults_("Cannot open that", std::move(faults)).open(services_);
        scenes_.push_back(std::move(opened));
    } else if (!empty()) {
        top().uncovered();
    }

    if (!empty() && (backdrop >= kept || lowest_visible() != backdrop)) {
        stage_.canvas.change_scene();
        stage_.toasts.drop_seen_remarks();
        fading_ = !stage_.settings().no_flashing;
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
    stage_.controls.clear_click_targets();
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

}  // namespace pearlwake::ui

#include "pearlwake/ui/widgets/menu.hpp"

#include <algorithm>
#include <cmath>

#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {
namespace {

constexpr double menu_text_size = 12;
constexpr double menu_marker_width = 30;
constexpr double menu_arrow_width = 14;
constexpr double slider_figure_width = 58;

view::Box slider_track_of(view::Box value) {
    value.cut_right(slider_figure_width);
    return value.centred(value.width, 6);
}

void draw_slider(view::Canvas& canvas, view::Box box, const MenuItem& item, view::Rgba colour) {
    const view::Box track = slider_track_of(box).inset(6, 0);
    const double filled = track.width * item.level();
    canvas.fill(track, canvas.colours().dim_text.faded(0.35), 3);
    canvas.fill({track.x, track.y, filled, track.height}, colour, 3);
    canvas.fill(view::Box::around({track.x + filled, track.centre().y}, 12, 12), colour, 6);
    canvas.text(item.value(), box, heading_text(menu_text_size, colour, view::Align::right));
}

void draw_menu_value(view::Canvas& canvas, view::Box box, const MenuItem& item, bool selected) {
    const view::Rgba colour = selected ? canvas.colours().accent : canvas.colours().info;
    if (item.level) return draw_slider(canvas, box, item, colour);
    if (!item.adjust) {
        canvas.text(item.value(), box, small_text(colour, view::Align::right));
        return;
    }
    const view::Rgba arrows = selected ? colour : canvas.colours().dim_text.faded(0.6);
    draw_arrow(canvas, box.cut_left(menu_arrow_width).centre(), Direction::left, arrows);
    draw_arrow(canvas, box.cut_right(menu_arrow_width).centre(), Direction::right, arrows);
    const std::string text = capitals(item.value());
    const view::TextStyle style =
        fitted(canvas, text, box.width, heading_text(menu_text_size, colour, view::Align::centre));
    if (canvas.text_width(text, style) <= box.width) {
        canvas.text(text, box, style);
    } else {
        draw_note(canvas, item.value(), box, body_text(12, colour, view::Align::centre));
    }
}

}  // namespace

MenuItem MenuItem::with_help(std::string text) const {
    MenuItem item = *this;
    item.help = std::move(text);
    return item;
}

MenuItem MenuItem::with_value(std::function<std::string()> text) const {
    MenuItem item = *this;
    item.value = std::move(text);
    return item;
}

MenuItem button(std::string label, std::function<Transition()> activate) {
    return {.label = std::move(label), .activate = std::move(activate)};
}

MenuItem toggle(std::string label, const std::function<bool()>& get, const std::function<void(bool)>& set) {
    return choice(std::move(label), {"Off", "On"}, get, set);
}

MenuItem choice(std::string label, const std::vector<std::string>& names, const std::function<int()>& get,
                const std::function<void(int)>& set) {
    const int count = static_cast<int>(names.size());
    return {.label = std::move(label),
            .value = [names, get] { return names.at(get()); },
            .adjust = [count, get, set](int steps) { set((get() + steps + count) % count); }};
}

MenuItem slider(std::string label, const SliderRange& range, const std::function<int()>& get,
                const std::function<void(int)>& set) {
    return {
        .label = std::move(label),
        .value = [range, get] { return std::to_string(get()) + range.unit; },
        .adjust = [range, get,
                   set](int steps) { set(std::clamp(get() + (steps * range.step), range.least, range.most)); },
        .level = [range,
                  get] { return std::min(static_cast<double>(get() - range.least) / (range.most - range.least), 1.0); },
        .steps = (range.most - range.least) / range.step};
}

Menu::Menu(Stage& stage, std::vector<MenuItem> items)
    : stage_(stage), items_(std::move(items)), list_(stage, static_cast<int>(items_.size())) {}

void Menu::set_items(std::vector<MenuItem> items) {
    const auto same =
        items_.empty() ? items.end() : std::ranges::find(items, items_[selected()].label, &MenuItem::label);
    const int index = same == items.end() ? 0 : static_cast<int>(same - items.begin());
    items_ = std::move(items);
    list_.set_count(static_cast<int>(items_.size()));
    list_.select(index);
}

std::string_view Menu::help() const {
    return items_.empty() ? std::string_view{} : items_[selected()].help;
}

double Menu::usual_row() const {
    return stage_.canvas.is_narrow() && stage_.canvas.bounds().height >= 700 ? 40 : row_height;
}

// The part of a row that shows its value. Sliders line up with one another, and so do choices.
view::Box Menu::value_box_of(view::Box row, const MenuItem& item) const {
    double label = 0;
    for (const MenuItem& other : items_) {
        const bool lines_up = item.adjust && other.adjust && !item.level == !other.level;
        if (!lines_up && other.label != item.label) continue;
        label = std::max(label, stage_.canvas.text_width(capitals(other.label), heading_text(menu_text_size, {})));
    }
    row.cut_right(8);
    return row.cut_right(std::min(row.width - menu_marker_width - label - 8, item.adjust ? 200.0 : row.width));
}

void Menu::adjust(const MenuItem& item, int steps) {
    if (steps == 0) return;
    item.adjust(steps);
    stage_.sound.play(view::Sound::menu_move);
}

// A slider follows a drag, and a choice has an arrow that goes back.
bool Menu::handle_pointer(const MenuItem& item, const UserInput& input) {
    const auto* mouse = input.as<platform::MouseEvent>();
    if (mouse == nullptr || mouse->button != platform::MouseButton::left ||
        mouse->action == platform::MouseAction::release)
        return false;
    view::Box value = value_box_of(list_.box_of(selected()), item);
    if (!item.adjust || !value.contains(input.pointer)) return false;
    if (item.level) {
        const view::Box track = slider_track_of(value).inset(6, 0);
        const double wanted = std::clamp((input.pointer.x - track.x) / track.width, 0.0, 1.0);
        adjust(item, static_cast<int>(std::lround((wanted - item.level()) * item.steps)));
    } else if (input.clicked()) {
        adjust(item, value.cut_left(value.width / 3).contains(input.pointer) ? -1 : 1);
    }
    return true;
}

Transition Menu::handle(const UserInput& input) {
    if (items_.empty()) return stay();
    if (input.clicked()) list_.select(list_.item_at(input.pointer).value_or(selected()));
    // A copy, since acting on an item may replace the items.
    const MenuItem item = items_[selected()];
    if (handle_pointer(item, input)) return stay();
    if (item.adjust && (input.action == Action::left || input.action == Action::right)) {
        adjust(item, input.action == Action::left ? -1 : 1);
    } else if (list_.handle(input) == List::Result::chosen) {
        if (item.activate) return item.activate();
        if (item.adjust && !item.level) item.adjust(1);
    }
    return stay();
}

void Menu::draw(view::Canvas& canvas, view::Box box, double row) {
    const bool centred = !is_prominent_ && std::ranges::none_of(items_, [](const MenuItem& item) {
        return static_cast<bool>(item.value);
    });
    list_.draw(canvas, box, row, [&](int index, view::Box place, bool selected) {
        const MenuItem& item = items_[index];
        if (item.begins_group) canvas.fill(place.inset(6, 0).cut_top(1), canvas.colours().border);
        if (item.value) draw_menu_value(canvas, value_box_of(place, item), item, selected);
        const view::Box marker = place.cut_left(menu_marker_width);
        if (selected) canvas.sprite(view::sprites::tile(Tile::crystal), marker.centred(21.5, 21.5));
        const std::string label = capitals(item.label);
        const double size = is_prominent_ ? 16 : menu_text_size;
        const double spare = place.width - canvas.text_width(label, heading_text(size, {}));
        if (centred) place.cut_right(std::clamp(spare, 0.0, menu_marker_width));
        const view::Rgba colour = selected ? canvas.colours().accent : canvas.colours().text;
        canvas.text(label, place,
                    fitted(canvas, label, place.width + 1,
                           heading_text(size, colour, centred ? view::Align::centre : view::Align::left)));
    });
}

void Menu::draw_filling(view::Canvas& canvas, view::Box box) {
    const double least = canvas.is_narrow() || lacks_height(canvas) ? 32 : 22;
    const int rows = std::clamp(static_cast<int>(box.height / least), 1, std::max(count(), 1));
    const double row = std::min(box.height / rows, 44.0);
    draw(canvas, box.centred(box.width, row * rows), row);
}

Transition go_back(Stage& stage) {
    stage.sound.play(view::Sound::menu_back);
    return back();
}

}  // namespace pearlwake::ui

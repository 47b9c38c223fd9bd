// A column of buttons, toggles, choices and sliders.
#pragma once

#include <vector>

#include "pearlwake/ui/scene.hpp"
#include "pearlwake/ui/widgets/list.hpp"

namespace pearlwake::ui {

struct MenuItem {
    std::string label;
    std::function<Transition()> activate;
    std::function<std::string()> value;  // shown at the right
    std::function<void(int)> adjust;     // by so many steps
    std::function<double()> level;       // a slider's, from 0 to 1
    int steps = 0;                       // a slider's
    std::string help;                    // for the scene to show: see Menu::help
    bool begins_group = false;           // a rule is drawn above it

    [[nodiscard]] MenuItem with_help(std::string text) const;
    [[nodiscard]] MenuItem with_value(std::function<std::string()> text) const;
};

struct SliderRange {
    int least = 0;
    int most = 100;
    int step = 10;
    std::string unit = "%";
};

MenuItem button(std::string label, std::function<Transition()> activate);
MenuItem toggle(std::string label, const std::function<bool()>& get, const std::function<void(bool)>& set);
MenuItem choice(std::string label, const std::vector<std::string>& names, const std::function<int()>& get,
                const std::function<void(int)>& set);
MenuItem slider(std::string label, const SliderRange& range, const std::function<int()>& get,
                const std::function<void(int)>& set);

class Menu {
public:
    static constexpr double row_height = 28;

    explicit Menu(Stage& stage, std::vector<MenuItem> items = {});

    // The selection stays on the item of the same label, if there is one.
    void set_items(std::vector<MenuItem> items);
    [[nodiscard]] int count() const { return list_.count(); }
    [[nodiscard]] int selected() const { return list_.selected(); }
    [[nodiscard]] const std::string& selected_label() const { return items_.at(selected()).label; }
    void select(int index) { list_.select(index); }
    [[nodiscard]] std::string_view help() const;
    [[nodiscard]] double height() const { return usual_row() * static_cast<double>(items_.size()); }

    // Large labels at the left, for a menu that is the main thing on its screen.
    void make_prominent() { is_prominent_ = true; }

    // Action::back is left to the scene.
    Transition handle(const UserInput& input);
    // From the top of the box; it scrolls if it must. A menu of plain buttons is centred.
    void draw(view::Canvas& canvas, view::Box box, double row);
    void draw(view::Canvas& canvas, view::Box box) { draw(canvas, box, usual_row()); }
    // With rows that share the box's height, as far as they stay easy to read and to tap.
    void draw_filling(view::Canvas& canvas, view::Box box);

private:
    // On an upright phone, as tall as a finger needs.
    [[nodiscard]] double usual_row() const;
    [[nodiscard]] view::Box value_box_of(view::Box row, const MenuItem& item) const;
    void adjust(const MenuItem& item, int steps);
    bool handle_pointer(const MenuItem& item, const UserInput& input);

    Stage& stage_;
    std::vector<MenuItem> items_;
    List list_;
    bool is_prominent_ = false;
};

// back(), with its sound.
Transition go_back(Stage& stage);

}  // namespace pearlwake::ui

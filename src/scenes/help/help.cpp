// The help: how to play, the creatures, the items, and the controls as they are now mapped.
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "glossary.hpp"
#include "lessons.hpp"
#include "pearlwake/scenes/playing/touch_aids.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

enum class HelpPage : std::uint8_t { lessons, creatures, items, controls };
constexpr std::array<std::string_view, 4> help_pages{"How to play", "Creatures", "Items", "Controls"};

struct ControlLine {
    std::string_view title;
    std::vector<std::string> keys;
    std::vector<std::string> buttons;
};

std::vector<ControlLine> control_lines(const Stage& stage) {
    std::vector<ControlLine> lines(control_titles.size());
    for (std::size_t control = 0; control < control_titles.size(); ++control) {
        lines[control] = {control_titles[control], stage.controls.key_labels(static_cast<store::Control>(control)),
                          stage.controls.button_labels(static_cast<store::Control>(control))};
    }
    lines.insert(lines.end(),
                 {{"Restart", {"Ctrl+R"}}, {"Show FPS", {"Ctrl+F"}}, {"Full screen", {"F11", "Alt+Enter"}}});
    return lines;
}

class HelpScene final : public Scene {
public:
    explicit HelpScene(Stage& stage) : stage_(stage), lines_(control_lines(stage)), entries_(stage) {
        entries_.set_focused(false);
    }

    [[nodiscard]] std::string name() const override { return "Help"; }

    Transition handle(const UserInput& input) override {
        lines_ = control_lines(stage_);  // it may have come from another pad
        const Action action = input.action;
        if (action == Action::back) return go_back(stage_);
        if (action == Action::left || action == Action::previous) turn_to(page_ + page_count - 1);
        if (action == Action::right || action == Action::next || action == Action::confirm) turn_to(page_ + 1);
        entries_.scroll(input);
        for (int page = 0; page < page_count; ++page) {
            if (input.clicked() && tabs_[page].contains(input.pointer)) turn_to(page);
        }
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, name(), {{Action::left, "Turn the page"}, {Action::back, "Back"}});
        if (!canvas.is_narrow() && !lacks_height(canvas))
            room = room.centred(std::min(room.width, 720.0), std::min(room.height, 440.0));
        if (!lacks_height(canvas)) room = room.moved(0, -4);
        draw_tabs(canvas, room);
        room.cut_top(6);
        const bool is_touched = stage_.controls.device() == Device::touch;
        const auto page = static_cast<HelpPage>(page_);
        if (page == HelpPage::lessons) {
            if (is_touched)
                draw_shadowed(canvas, touch_lesson, room.cut_top(20).moved(0, -3),
                              fitted(canvas, touch_lesson, room.width,
                                     heading_text(12, canvas.colours().warning, view::Align::centre)));
            return lessons_.draw(stage_, room);
        }
        if (page == HelpPage::controls && is_touched) room.height = std::min(room.height, 360.0);
        draw_panel(canvas, room);
        room = room.inset(6);
        if (page == HelpPage::controls && !is_touched)
            return draw_controls(canvas, room.centred(std::min(room.width, 520.0), room.height));
        help::draw_glossary(canvas, room,
                            page == HelpPage::creatures ? help::creature_entries(canvas, stage_.settings().hunter_marks)
                            : page == HelpPage::items   ? help::item_entries(canvas)
                                                        : help::touch_entries(canvas),
                            entries_);
    }

private:
    static constexpr int page_count = help_pages.size();

    void turn_to(int page) {
        page_ = page % page_count;
        entries_.select(0);
        stage_.sound.play(view::Sound::menu_move);
    }

    // They take their place from the top of the room.
    void draw_tabs(view::Canvas& canvas, view::Box& room) {
        const int columns = canvas.is_narrow() ? 2 : page_count;
        view::Box row;
        for (int page = 0; page < page_count; ++page) {
            if (page % columns == 0) row = room.cut_top(canvas.is_narrow() ? 32 : 24);
            tabs_[page] = row.cut_left(room.width / columns).inset(2, 0);
            if (page == page_) draw_panel(canvas, tabs_[page]);
            const view::Rgba colour = page == page_ ? canvas.colours().accent : canvas.colours().dim_text;
            draw_shadowed(canvas, capitals(help_pages[page]), tabs_[page],
                          heading_text(12, colour, view::Align::centre));
        }
    }

    void draw_controls(view::Canvas& canvas, view::Box room) const {
        const double row_height = room.height / static_cast<double>(lines_.size() + 1);
        const auto columns_of = [&](view::Box row) {
            return std::array{row.cut_left(room.width * 0.34), row.cut_left(room.width * 0.42), row};
        };
        const auto headings = columns_of(room.cut_top(row_height));
        canvas.text("KEYBOARD", headings[1], heading_text(8, canvas.colours().info));
        canvas.text("GAMEPAD", headings[2], heading_text(8, canvas.colours().info));
        for (const ControlLine& line : lines_) {
            auto [title, keys, buttons] = columns_of(room.cut_top(row_height));
            canvas.text(line.title, title, body_text(12, canvas.colours().text));
            for (const std::string& key : line.keys) keys.cut_left(draw_key_cap(canvas, keys, key) + 6);
            for (const std::string& pad : line.buttons) buttons.cut_left(draw_key_cap(canvas, buttons, pad) + 6);
        }
    }

    Stage& stage_;
    std::vector<ControlLine> lines_;
    help::Lessons lessons_;
    List entries_;
    int page_ = 0;
    std::array<view::Box, page_count> tabs_;
};

}  // namespace

std::unique_ptr<Scene> ToHelp::open(Services& services) const {
    return std::make_unique<HelpScene>(services.stage);
}

}  // namespace pearlwake::scenes

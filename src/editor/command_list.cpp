#include "pearlwake/editor/command_list.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/ui/widgets/list.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

// A command, or a gesture that can only be described.
struct ListedRow {
    std::optional<Command> command;
    std::string_view name;
    std::string_view mouse;
    std::string_view keys;

    ListedRow(Command which, std::string_view by_mouse = {})
        : command(which), name(describe(which).name), mouse(by_mouse), keys(describe(which).keys) {}
    ListedRow(std::string_view what, std::string_view by_mouse, std::string_view by_keys)
        : name(what), mouse(by_mouse), keys(by_keys) {}
};

struct ListedPage {
    std::string_view title;
    std::vector<ListedRow> rows;
    view::Box tab;  // as last drawn
};

std::vector<ListedPage> listed_pages() {
    using enum Command;
    return {
        {"Draw",
         {{"Move the cursor", "Point", "↑↓←→"},
          {"Draw; hold it and move", "Left drag", "Space"},
          {"Erase", "Right drag", "Delete"},
          {"Choose a tile", "Palette", "PgUp PgDn"},
          {"Place a tile by its character", "", "w . p P"},
          {"Pick up a tile", "Middle click", "i"},
          {"Next tool", "", "Tab"},
          pencil,
          line,
          rectangle,
          block,
          fill,
          mirror,
          pearls}},
        {"Select",
         {select,
          {"Mark out an area", "Drag", "Shift+↑↓←→"},
          {"Move it", "Drag it", "↑↓←→"},
          {"Put it down", "Click outside", "Esc"},
          select_all,
          copy,
          cut,
          paste,
          erase,
          flip_sideways,
          flip_upside_down,
          turn_clockwise,
          turn_anticlockwise}},
        {"Maze",
         {details,
          overrides,
          resize,
          add_column,
          remove_column,
          add_row,
          remove_row,
          {next_fault, "Click the message"},
          coral,
          {zoom_in, "Wheel"},
          {zoom_out, "Wheel"},
          zoom_to_fit,
          {"Scroll", "Middle drag", "↑↓←→"}}},
        {"Play and save", {play, play_here, rate, undo, redo, save, save_as, copy_maze, paste_maze, reload, leave}}};
}

class CommandList : public Scene {
public:
    CommandList(Stage& stage, std::function<Transition(Command)> run)
        : stage_(stage), run_(std::move(run)), list_(stage) {
        // A pad has no other way to save or undo.
        turn_to(stage.controls.device() == Device::pad ? pages_.size() - 1 : 0);
    }

    [[nodiscard]] std::string name() const override { return "Commands"; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .still = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back || input.pressed(describe(Command::help).key)) return go_back(stage_);
        if (input.action == Action::right || input.action == Action::secondary) turn_to(page_ + 1);
        if (input.action == Action::left) turn_to(page_ + pages_.size() - 1);
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            if (input.clicked() && pages_[page].tab.contains(input.pointer)) turn_to(page);
        }
        if (const std::optional<Command> typed = shortcuts_.read(input); typed && input.action == Action::none) {
            return *typed == Command::help ? stay() : close_then(run_(*typed));
        }
        if (list_.handle(input) != List::Result::chosen) return stay();
        const std::optional<Command> command = selected_row().command;
        return command ? close_then(run_(*command)) : stay();
    }

    void draw(view::Canvas& canvas) override {
        constexpr double row_height = 22;
        constexpr double tabs_height = 32;
        constexpr double rows_height = 14 * row_height;
        view::Box room =
            draw_overlay_panel(canvas, 540, overlay_panel_margins + tabs_height + rows_height + hints_height, name());
        draw_tabs(canvas, room.cut_top(tabs_height));
        list_.draw(canvas, room.cut_top(rows_height), row_height, [&](int index, view::Box box, bool selected) {
            const ListedRow& row = pages_[page_].rows[index];
            const view::Palette& colours = canvas.colours();
            box = box.inset(10, 0);
            draw_key_cap(canvas, box.cut_right(120), row.keys);
            canvas.text(row.mouse, box.cut_right(row.mouse.empty() ? 0 : 124), body_text(13, colours.dim_text));
            canvas.text(row.name, box, body_text(14, selected && row.command ? colours.accent : colours.text));
        });
        std::vector<Hint> hints{{Action::left, "Page"}, {Action::back, "Close"}};
        if (selected_row().command) hints.insert(hints.begin() + 1, {Action::confirm, "Do it"});
        draw_hints(stage_, room.moved(0, 8), hints);
    }

private:
    [[nodiscard]] const ListedRow& selected_row() const { return pages_[page_].rows[list_.selected()]; }

    void turn_to(std::size_t page) {
        page_ = page % pages_.size();
        list_.set_count(static_cast<int>(pages_[page_].rows.size()));
        list_.select(0);
    }

    void draw_tabs(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        box.cut_bottom(6);
        canvas.fill({box.x, box.bottom() - 1, box.width, 1}, colours.border.faded(0.6));
        const double width = box.width / static_cast<double>(pages_.size());
        for (ListedPage& page : pages_) {
            page.tab = box.cut_left(width);
            const bool is_open = &page == &pages_[page_];
            canvas.text(page.title, page.tab,
                        body_text(15, is_open ? colours.accent : colours.dim_text, view::Align::centre));
            if (is_open) canvas.fill({page.tab.x, page.tab.bottom() - 2, width, 2}, colours.accent);
        }
    }

    Stage& stage_;
    std::function<Transition(Command)> run_;
    std::vector<ListedPage> pages_ = listed_pages();
    std::size_t page_ = 0;
    List list_;
    Shortcuts shortcuts_;
};

}  // namespace

std::unique_ptr<Scene> command_list(Stage& stage, std::function<Transition(Command)> run) {
    return std::make_unique<CommandList>(stage, std::move(run));
}

}  // namespace pearlwake::editor

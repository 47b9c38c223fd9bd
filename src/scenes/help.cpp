// The help: the controls as they are now mapped, and the hunters' habits.
#include "pearlwake/rules/species.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::array<std::string_view, 3> help_pages{"Controls", "The hunters", "More hunters"};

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
    explicit HelpScene(Stage& stage) : stage_(stage), lines_(control_lines(stage)) {}

    [[nodiscard]] std::string name() const override { return "Help"; }

    Transition handle(const UserInput& input) override {
        lines_ = control_lines(stage_);  // it may have come from another pad
        const Action action = input.action;
        if (action == Action::back) return go_back(stage_);
        if (action == Action::left || action == Action::previous) turn_to(page_ + page_count - 1);
        if (action == Action::right || action == Action::next || action == Action::confirm) turn_to(page_ + 1);
        for (int page = 0; page < page_count; ++page) {
            if (input.clicked() && tabs_[page].contains(input.pointer)) turn_to(page);
        }
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, name(), {{Action::left, "Turn the page"}, {Action::back, "Back"}});
        room = room.centred(std::min(room.width, 620.0), std::min(room.height, 600.0));
        draw_tabs(canvas, room.cut_top(26));
        room.cut_top(8);
        draw_panel(canvas, room);
        room = room.inset(20, 10);
        if (page_ == 0) return draw_controls(canvas, room);

        canvas.paragraph(page_ == 1 ? "Gather every pearl to clear the reef. A crystal sends the hunters into their "
                                      "shells, where you can catch them. They hunt you and roam by turns."
                                    : "These live in the Adventure, and in any maze or rule set that asks for them.",
                         room.cut_bottom(page_ == 1 ? 46 : 22),
                         body_text(14, canvas.colours().dim_text, view::Align::centre));
        const int first = page_ == 1 ? 0 : named_species_count;
        const int end = page_ == 1 ? named_species_count : static_cast<int>(all_species.size());
        const double row_height = (room.height - 4) / (end - first);
        for (int hunter = first; hunter < end; ++hunter)
            draw_habit(canvas, room.cut_top(row_height), static_cast<Species>(hunter));
    }

private:
    static constexpr int page_count = help_pages.size();

    void turn_to(int page) {
        page_ = page % page_count;
        stage_.sound.play(view::Sound::menu_move);
    }

    void draw_tabs(view::Canvas& canvas, view::Box box) {
        const double width = box.width / page_count;
        for (int page = 0; page < page_count; ++page) {
            tabs_[page] = box.cut_left(width).inset(4, 0);
            if (page == page_) canvas.fill(tabs_[page], canvas.colours().selection, 6);
            const view::Rgba colour = page == page_ ? canvas.colours().accent : canvas.colours().dim_text;
            canvas.text(capitals(help_pages[page]), tabs_[page], heading_text(12, colour, view::Align::centre));
        }
    }

    void draw_controls(view::Canvas& canvas, view::Box room) const {
        const double row_height = room.height / static_cast<double>(lines_.size() + 1);
        const auto columns_of = [&](view::Box row) {
            return std::array{row.cut_left(room.width * 0.34), row.cut_left(room.width * 0.38), row};
        };
        const auto headings = columns_of(room.cut_top(row_height));
        canvas.text("KEYBOARD", headings[1], heading_text(8, canvas.colours().info));
        canvas.text("GAMEPAD", headings[2], heading_text(8, canvas.colours().info));
        for (const ControlLine& line : lines_) {
            auto [title, keys, buttons] = columns_of(room.cut_top(row_height));
            canvas.text(line.title, title, body_text(14, canvas.colours().text));
            for (const std::string& key : line.keys) keys.cut_left(draw_key_cap(canvas, keys, key) + 6);
            for (const std::string& pad : line.buttons) buttons.cut_left(draw_key_cap(canvas, buttons, pad) + 6);
        }
    }

    void draw_habit(view::Canvas& canvas, view::Box row, Species kind) const {
        const double side = std::min(row.height - 6, 52.0);
        view::draw_hunter(canvas, row.cut_left(side + 16).cut_left(side).centred(side, side), kind, Direction::right, 0,
                          stage_.settings().hunter_marks);
        row = row.centred(row.width, 38);
        view::Box heading = row.cut_top(18);
        const SpeciesInfo& lore = info(kind);
        heading.cut_left(12 + canvas.text(capitals(species_names[index_of(kind)]), heading,
                                          heading_text(12, view::hunter_colour(canvas.theme(), kind))));
        canvas.text(lore.creature, heading, body_text(13, canvas.colours().dim_text));
        canvas.text(lore.own_conduct.value_or(lore.conduct).help, row, body_text(14, canvas.colours().text));
    }

    Stage& stage_;
    std::vector<ControlLine> lines_;
    int page_ = 0;
    std::array<view::Box, page_count> tabs_;
};

}  // namespace

std::unique_ptr<Scene> ToHelp::open(Services& services) const {
    return std::make_unique<HelpScene>(services.stage);
}

}  // namespace pearlwake::scenes

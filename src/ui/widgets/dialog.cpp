#include "pearlwake/ui/widgets/dialog.hpp"

#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/ui/widgets/text_entry.hpp"

namespace pearlwake::ui {
namespace {

std::vector<MenuItem> closing(std::vector<MenuItem> buttons) {
    for (MenuItem& item : buttons) {
        if (item.activate) item.activate = [answer = item.activate] { return close_then(answer()); };
    }
    return buttons;
}

class DialogScene : public Scene {
public:
    DialogScene(Stage& stage, std::string heading, std::string text, std::vector<MenuItem> buttons,
                std::optional<store::Control> shortcut)
        : stage_(stage),
          heading_(std::move(heading)),
          text_(std::move(text)),
          menu_(stage, closing(std::move(buttons))),
          shortcut_(shortcut) {}

    [[nodiscard]] std::string name() const override { return heading_; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .still = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        if (shortcut_ && input.pressed(*shortcut_)) {
            menu_.select(0);
            return menu_.handle({.action = Action::confirm});
        }
        return menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        constexpr double width = 440;
        canvas.suit_phones();
        const view::TextStyle style = small_text(canvas.colours().text, view::Align::centre);
        const double text_height =
            text_.empty()
                ? 0
                : std::min(canvas.paragraph_height(text_, overlay_room_width(canvas, width), style), 160.0) + 16;
        const double menu_height =
            std::min({menu_.height(), 7 * Menu::row_height,
                      canvas.bounds().height - overlay_panel_margins - text_height - hints_height});
        view::Box room = draw_overlay_panel(canvas, width,
                                            overlay_panel_margins + text_height + menu_height + hints_height, heading_);
        canvas.paragraph(text_, room.cut_top(text_height), style);
        menu_.draw(canvas, room.cut_top(menu_height));
        draw_hints(stage_, room.moved(0, 8), {{Action::confirm, "Choose"}, {Action::back, "Cancel"}});
    }

private:
    Stage& stage_;
    std::string heading_;
    std::string text_;
    Menu menu_;
    std::optional<store::Control> shortcut_;
};

class TextDialogScene : public Scene {
public:
    TextDialogScene(Stage& stage, std::string heading, std::string_view text, std::size_t max_characters,
                    std::function<Transition(const std::string&)> done, std::function<Transition()> cancelled)
        : stage_(stage),
          heading_(std::move(heading)),
          entry_(stage, text, max_characters),
          done_(std::move(done)),
          cancelled_(std::move(cancelled)) {}

    [[nodiscard]] std::string name() const override { return heading_; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .typing = true}; }

    Transition handle(const UserInput& input) override {
        switch (entry_.handle(input)) {
            case TextEntry::Result::done: return close_then(done_(entry_.text()));
            case TextEntry::Result::cancelled:
                stage_.sound.play(view::Sound::menu_back);
                return close_then(cancelled_());
            default: return stay();
        }
    }

    void draw(view::Canvas& canvas) override {
        constexpr double width = 520;
        canvas.suit_phones();
        const double height = TextEntry::height_in(overlay_room_width(canvas, width));
        view::Box room = draw_overlay_panel(canvas, width, overlay_panel_margins + height + hints_height, heading_);
        entry_.draw(canvas, room.cut_top(height));
        entry_.draw_hints(room.moved(0, 8), "Cancel");
    }

private:
    Stage& stage_;
    std::string heading_;
    TextEntry entry_;
    std::function<Transition(const std::string&)> done_;
    std::function<Transition()> cancelled_;
};

}  // namespace

std::unique_ptr<Scene> dialog(Stage& stage, std::string heading, std::string text, std::vector<MenuItem> buttons,
                              std::optional<store::Control> shortcut) {
    return std::make_unique<DialogScene>(stage, std::move(heading), std::move(text), std::move(buttons), shortcut);
}

std::unique_ptr<Scene> text_dialog(Stage& stage, std::string heading, std::string_view text, std::size_t max_characters,
                                   std::function<Transition(const std::string&)> done,
                                   std::function<Transition()> cancelled) {
    return std::make_unique<TextDialogScene>(stage, std::move(heading), text, max_characters, std::move(done),
                                             std::move(cancelled));
}

}  // namespace pearlwake::ui

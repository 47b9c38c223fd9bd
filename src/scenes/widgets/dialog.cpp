#include "pearlwake/scenes/widgets/dialog.hpp"

#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/widgets/page.hpp"
#include "pearlwake/scenes/widgets/text_entry.hpp"

namespace pearlwake::scenes {
namespace {

std::vector<MenuItem> closing(std::vector<MenuItem> buttons) {
    for (MenuItem& item : buttons) {
        if (item.activate) item.activate = [answer = item.activate] { return close_then(answer()); };
    }
    return buttons;
}

class DialogScene : public Scene {
public:
    DialogScene(Context& context, std::string heading, std::string text, std::vector<MenuItem> buttons,
                std::optional<store::Control> shortcut)
        : context_(context),
          heading_(std::move(heading)),
          text_(std::move(text)),
          menu_(context, closing(std::move(buttons))),
          shortcut_(shortcut) {}

    [[nodiscard]] std::string name() const override { return heading_; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .still = true}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(context_);
        if (shortcut_ && input.pressed(*shortcut_)) {
            menu_.select(0);
            return menu_.handle({.action = Action::confirm});
        }
        return menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        constexpr double width = 440;
        const view::TextStyle style = body_text(15, canvas.colours().text, view::Align::centre);
        const double text_height =
            text_.empty() ? 0 : std::min(canvas.paragraph_height(text_, width - 40, style), 160.0) + 16;
        const double menu_height = std::min(menu_.height(), 7 * Menu::row_height);
        view::Box room = draw_overlay_panel(canvas, width,
                                            overlay_panel_margins + text_height + menu_height + hints_height, heading_);
        canvas.paragraph(text_, room.cut_top(text_height), style);
        menu_.draw(canvas, room.cut_top(menu_height));
        draw_hints(context_, room.moved(0, 8), {{Action::confirm, "Choose"}, {Action::back, "Cancel"}});
    }

private:
    Context& context_;
    std::string heading_;
    std::string text_;
    Menu menu_;
    std::optional<store::Control> shortcut_;
};

class TextDialogScene : public Scene {
public:
    TextDialogScene(Context& context, std::string heading, std::string_view text, std::size_t max_characters,
                    std::function<Transition(const std::string&)> done, std::function<Transition()> cancelled)
        : context_(context),
          heading_(std::move(heading)),
          entry_(context, text, max_characters),
          done_(std::move(done)),
          cancelled_(std::move(cancelled)) {}

    [[nodiscard]] std::string name() const override { return heading_; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .typing = true}; }

    Transition handle(const UserInput& input) override {
        switch (entry_.handle(input)) {
            case TextEntry::Result::done: return close_then(done_(entry_.text()));
            case TextEntry::Result::cancelled:
                context_.sound.play(view::Sound::menu_back);
                return close_then(cancelled_());
            default: return stay();
        }
    }

    void draw(view::Canvas& canvas) override {
        view::Box room =
            draw_overlay_panel(canvas, 520, overlay_panel_margins + TextEntry::height + hints_height, heading_);
        entry_.draw(canvas, room.cut_top(TextEntry::height));
        entry_.draw_hints(room.moved(0, 8), "Cancel");
    }

private:
    Context& context_;
    std::string heading_;
    TextEntry entry_;
    std::function<Transition(const std::string&)> done_;
    std::function<Transition()> cancelled_;
};

}  // namespace

std::unique_ptr<Scene> dialog(Context& context, std::string heading, std::string text, std::vector<MenuItem> buttons,
                              std::optional<store::Control> shortcut) {
    return std::make_unique<DialogScene>(context, std::move(heading), std::move(text), std::move(buttons), shortcut);
}

std::unique_ptr<Scene> text_dialog(Context& context, std::string heading, std::string_view text,
                                   std::size_t max_characters, std::function<Transition(const std::string&)> done,
                                   std::function<Transition()> cancelled) {
    return std::make_unique<TextDialogScene>(context, std::move(heading), text, max_characters, std::move(done),
                                             std::move(cancelled));
}

}  // namespace pearlwake::scenes

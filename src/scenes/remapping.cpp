// Putting the game's controls on other keys and buttons: a row for each control, and a column for each of its inputs.
#include <fmt/format.h>
#include <algorithm>

#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

constexpr int inputs_per_device = store::max_inputs_per_control;
constexpr int binding_columns = 2 * inputs_per_device;
constexpr int binding_rows = store::control_names.size();
constexpr std::chrono::seconds wait_for_input{5};

// One cell of the table.
struct BindingSlot {
    explicit BindingSlot(int index)
        : control(index / binding_columns),
          on_pad(index % binding_columns >= inputs_per_device),
          place(index % inputs_per_device) {}

    [[nodiscard]] store::Bindings store::Settings::* device() const {
        return on_pad ? &store::Settings::buttons : &store::Settings::keys;
    }
    [[nodiscard]] bool is(store::Control which) const { return control == index_of(which); }

    std::size_t control;
    bool on_pad;
    std::size_t place;
};

class RemappingScene final : public Scene {
public:
    RemappingScene(Stage& stage, Preferences& preferences)
        : stage_(stage), preferences_(preferences), table_(stage, binding_rows * binding_columns) {
        table_.choose_by_second_tap();
        if (stage.controls.device() == Device::pad) table_.select(inputs_per_device);
    }

    [[nodiscard]] std::string name() const override { return listening_until_ ? "Press a key or button" : "Controls"; }
    [[nodiscard]] Manner manner() const override { return {.raw = listening_until_.has_value()}; }

    Transition handle(const UserInput& input) override {
        if (listening_until_) {
            if (input.is_any_press()) take(input);
        } else if (input.action == Action::back) {
            return go_back(stage_);
        } else if (input.action == Action::secondary) {
            bind("");
        } else if (input.action == Action::tertiary) {
            restore_defaults();
        } else if (table_.handle(input) == List::Result::chosen) {
            listening_until_ = stage_.now + wait_for_input;
        }
        return stay();
    }

    Transition update(int /*ticks*/) override {
        if (listening_until_ && stage_.now >= *listening_until_) listening_until_.reset();
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const std::array<Hint, 4> hints{{{Action::confirm, "Change"},
                                         {Action::secondary, "Clear"},
                                         {Action::tertiary, "Defaults"},
                                         {Action::back, "Back"}}};
        view::Box room = draw_page(stage_, "Controls", std::span(hints).first(listening_until_ ? 0 : hints.size()));
        room = room.centred(std::min(room.width, 660.0), std::min(room.height, canvas.is_narrow() ? 560.0 : 500.0));
        draw_panel(canvas, room);
        room = room.inset(canvas.is_narrow() ? 2 : 10, 2);
        draw_status(canvas, room.cut_bottom(canvas.is_narrow() ? 48 : 28));

        view::Box names = room.cut_left(canvas.is_narrow() ? 58 : 184).inset(2, 0);
        view::Box headings = room.cut_top(lacks_height(canvas) ? 22 : 28);
        names.cut_top(headings.height);
        const view::TextStyle heading = heading_text(12, canvas.colours().info, view::Align::centre);
        canvas.text("KEYBOARD", headings.cut_left(headings.width / 2), heading);
        canvas.text("GAMEPAD", headings, heading);

        const double row_height = room.height / binding_rows;
        for (std::size_t control = 0; control < binding_rows; ++control) {
            const bool is_selected = control == selected().control;
            const view::Rgba colour = is_selected ? canvas.colours().accent : canvas.colours().text;
            if (canvas.is_narrow()) {
                draw_note(canvas, control_titles[control], names.cut_top(row_height), body_text(12, colour));
            } else {
                canvas.text(capitals(control_titles[control]), names.cut_top(row_height), heading_text(12, colour));
            }
        }
        table_.draw(
            canvas, room, row_height,
            [&](int index, view::Box box, bool is_selected) {
                draw_slot(canvas, box, BindingSlot(index), is_selected);
            },
            binding_columns);
    }

private:
    [[nodiscard]] BindingSlot selected() const { return BindingSlot(table_.selected()); }

    [[nodiscard]] std::string input_in(const BindingSlot& slot) const {
        const store::InputNames& names = (stage_.settings().*slot.device())[slot.control];
        return slot.place < names.size() ? names[slot.place] : "";
    }

    [[nodiscard]] std::string label_in(const BindingSlot& slot) const {
        return slot.on_pad ? stage_.controls.in_pad_words(input_in(slot)) : label_of_key(input_in(slot));
    }

    // Another control that has the same key or button.
    [[nodiscard]] std::optional<std::size_t> rival_of(const BindingSlot& slot) const {
        const store::Bindings& bindings = stage_.settings().*slot.device();
        for (std::size_t control = 0; control < bindings.size(); ++control) {
            if (control != slot.control && std::ranges::count(bindings[control], input_in(slot)) > 0) return control;
        }
        return std::nullopt;
    }

    // An empty name clears the slot.
    void bind(const std::string& name) {
        const BindingSlot slot = selected();
        store::Bindings bindings = stage_.settings().*slot.device();
        store::InputNames& names = bindings[slot.control];
        names.resize(inputs_per_device);
        std::ranges::replace(names, name, std::string());
        names[slot.place] = name;
        std::erase(names, "");
        preferences_.change_setting(slot.device(), bindings);
        stage_.sound.play(view::Sound::menu_confirm);
    }

    // A click, the other device and Escape all cancel; but Escape can be put back on Pause.
    void take(const UserInput& input) {
        listening_until_.reset();
        const BindingSlot slot = selected();
        const auto* key = input.as<platform::KeyEvent>();
        const auto* pad = input.as<platform::PadEvent>();
        if (slot.on_pad ? pad == nullptr : key == nullptr) return;
        if (input.pressed(SDL_SCANCODE_ESCAPE) && !slot.is(store::Control::pause)) return;

        const std::string name = slot.on_pad ? std::string(platform::pad_button_names[index_of(pad->button)])
                                             : platform::key_name(key->place());
        const bool works_in_menus = slot.is(store::Control::quit) || slot.is(store::Control::mute);
        if (name.empty() || input.pressed(SDL_SCANCODE_F11) || (works_in_menus && input.action != Action::none)) {
            stage_.toast("That one is not free. Choose another.", Tone::warning);
        } else {
            bind(name);
        }
    }

    void restore_defaults() {
        store::Settings changed = stage_.settings();
        changed.keys = store::default_keys();
        changed.buttons = store::default_buttons();
        preferences_.change_settings(changed);
        stage_.toast("The default keys and buttons are back");
    }

    void draw_slot(view::Canvas& canvas, view::Box box, const BindingSlot& slot, bool is_selected) const {
        const view::Palette& colours = canvas.colours();
        const bool is_listening = is_selected && listening_until_;
        const bool clashes = !is_listening && rival_of(slot);
        if (!is_selected) canvas.fill(box.inset(1, 2), colours.selection.faded(input_in(slot).empty() ? 0.2 : 0.5), 5);
        if (clashes) canvas.outline(box.inset(2), colours.danger, 1.5, 5);
        const std::string label = is_listening ? "Press…" : label_in(slot) + (clashes ? " !" : "");
        const view::Rgba plain = is_selected ? colours.accent : colours.text;
        draw_note(canvas, label, box.inset(-2, 0),
                  body_text(12, clashes ? colours.danger : plain, view::Align::centre));
    }

    void draw_status(view::Canvas& canvas, view::Box box) const {
        const auto say = [&](const std::string& text, view::Rgba colour) {
            draw_note(canvas, text, box, small_text(colour, view::Align::centre));
        };
        if (listening_until_) {
            const auto left = std::chrono::ceil<std::chrono::seconds>(*listening_until_ - stage_.now).count();
            return say(fmt::format("Press a {} for {}, or wait {} s to cancel", selected().on_pad ? "button" : "key",
                                   control_titles[selected().control], left),
                       canvas.colours().accent);
        }
        for (int index = 0; index < table_.count(); ++index) {
            const BindingSlot slot(index);
            if (const auto rival = rival_of(slot)) {
                return say(
                    fmt::format("{} is on both {} and {}, and works only for {}", label_in(slot),
                                control_titles[slot.control], control_titles[*rival], control_titles[slot.control]),
                    canvas.colours().danger);
            }
        }
        say("The arrows, Enter and Escape always work in menus", canvas.colours().dim_text);
    }

    Stage& stage_;
    Preferences& preferences_;
    List table_;
    std::optional<platform::Clock::time_point> listening_until_;
};

}  // namespace

std::unique_ptr<Scene> ToRemapping::open(Services& services) const {
    return std::make_unique<RemappingScene>(services.stage, services.preferences);
}

}  // namespace pearlwake::scenes

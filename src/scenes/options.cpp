// The options. Each takes effect, and is remembered, as soon as it changes.
#include <fmt/format.h>
#include <algorithm>

#include "pearlwake/rules/species.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes {
namespace {

using store::Settings;

constexpr auto offered_window_sizes = std::to_array<platform::Size>({{0, 0},
                                                                     {640, 480},

                                                                     {800, 600},
                                                                     {960, 540},
                                                                     {1024, 768},
                                                                     {1280, 720},
                                                                     {1280, 800},
                                                                     {1600, 900},
                                                                     {1920, 1080},
                                                                     {2560, 1440}});

MenuItem setting_toggle(Preferences& preferences, std::string label, bool Settings::* member) {
    return toggle(
        std::move(label), [&preferences, member] { return preferences.settings().*member; },
        [&preferences, member](bool on) { preferences.change_setting(member, on); });
}

MenuItem setting_slider(Preferences& preferences, std::string label, int Settings::* member,
                        const SliderRange& range = {}) {
    return slider(
        std::move(label), range, [&preferences, member] { return preferences.settings().*member; },
        [&preferences, member](int value) { preferences.change_setting(member, value); });
}

// The value in use is always among those offered, wherever it came from.
template <class Value, class Get, class Set, class Name>
MenuItem value_choice(std::string label, std::vector<Value> values, Get get, Set set, Name name_of) {
    if (std::ranges::count(values, get()) == 0) values.push_back(get());
    std::vector<std::string> names(values.size());
    std::ranges::transform(values, names.begin(), name_of);
    return choice(
        std::move(label), names,
        [values, get] { return static_cast<int>(std::ranges::find(values, get()) - values.begin()); },
        [values, set](int index) { set(values[index]); });
}

MenuItem window_size_item(Preferences& preferences, platform::Size desktop) {
    std::vector<platform::Size> sizes;
    std::ranges::copy_if(offered_window_sizes, std::back_inserter(sizes), [desktop](platform::Size size) {
        return size.width <= desktop.width && size.height <= desktop.height;
    });
    return value_choice(
        "Window size", sizes,
        [&preferences] {
            return platform::Size{preferences.settings().window_width, preferences.settings().window_height};
        },
        [&preferences](platform::Size size) {
            Settings changed = preferences.settings();
            changed.window_width = size.width;
            changed.window_height = size.height;
            preferences.change_settings(changed);
        },
        [](platform::Size size) {
            return size.width == 0 ? "Fit desktop" : fmt::format("{} x {}", size.width, size.height);
        });
}

MenuItem theme_item(Preferences& preferences, const store::Folders& folders) {
    return value_choice(
        "Theme", view::theme_names(folders.assets, folders.own_themes()),
        [&preferences] { return preferences.settings().theme.empty() ? "default" : preferences.settings().theme; },
        [&preferences](const std::string& name) { preferences.change_setting(&Settings::theme, name); },
        [](const std::string& name) { return to_text(to_path(name).filename()); });
}

MenuItem server_item(Stage& stage, Preferences& preferences) {
    constexpr std::size_t longest_address = 200;
    const auto take = [&preferences](const std::string& address) {
        preferences.change_setting(&Settings::server_address, address);
        return stay();
    };
    const std::string& address = preferences.settings().server_address;
    return button("Daily server",
                  [&, take] { return push(text_dialog(stage, "Daily server", address, longest_address, take)); })
        .with_value([&address] { return address.empty() ? "None" : address; });
}

// A page fills the window that it is given, and must ask for the whole screen each time.
std::vector<MenuItem> window_items(Stage& stage, Preferences& preferences) {
    const std::string hotkeys = "F11 or Alt+Enter does this anywhere";
    if (stage.browser != nullptr) {
        const auto toggle_screen = [&stage] {
            stage.browser->toggle_fullscreen();
            return stay();
        };
        return {button("Full screen", toggle_screen).with_help(hotkeys)};
    }
    return {
        setting_toggle(preferences, "Full screen", &Settings::fullscreen).with_help(hotkeys),
        window_size_item(preferences, stage.window.desktop_size()).with_help("You can also drag the window's edges")};
}

std::vector<MenuItem> option_items(Stage& stage, Preferences& preferences, const store::Folders& folders) {
    MenuItem music = setting_slider(preferences, "Music", &Settings::music_volume);
    music.adjust = [&stage, adjust = music.adjust](int steps) {
        adjust(steps);
        stage.sound.sample_music();
    };
    std::vector<MenuItem> items{
        music.with_help("The volume of tunes"),
        setting_slider(preferences, "Effects", &Settings::effects_volume).with_help("The volume of everything else"),
        setting_toggle(preferences, "Mute", &Settings::muted).with_help("The game says nothing by sound alone"),
        setting_toggle(preferences, "Show FPS", &Settings::show_fps).with_help("Ctrl+F does this anywhere"),
        theme_item(preferences, folders).with_help("Pictures, colours and sounds. One theme has high contrast"),
        setting_slider(preferences, "Game speed", &Settings::game_speed,
                       {store::slowest_game_speed, 100, store::game_speed_step})
            .with_help("Slower games are ranked too, with a label"),
        setting_toggle(preferences, "Hunter marks", &Settings::hunter_marks)
            .with_help("Tells the hunters apart without their colours"),
        setting_toggle(preferences, "No flashing", &Settings::no_flashing)
            .with_help("Nothing blinks, flashes or fades"),
        setting_toggle(preferences, "Rumble", &Settings::rumble).with_help("Pads shake at a catch, a snap or a bloom"),
        server_item(stage, preferences).with_help("Where daily scores are sent. With none, nothing is sent"),
        button("Controls", [] { return push(ToRemapping{}); })
            .with_value([] { return "Keys and buttons…"; })
            .with_help("Put any action on another key or button"),
    };
    const std::vector<MenuItem> of_window = window_items(stage, preferences);
    items.insert(std::ranges::find(items, "Show FPS", &MenuItem::label), of_window.begin(), of_window.end());
    return items;
}

class OptionsScene final : public Scene {
public:
    OptionsScene(Stage& stage, std::vector<MenuItem> items) : stage_(stage), menu_(stage, std::move(items)) {}

    [[nodiscard]] std::string name() const override { return "Options"; }

    Transition handle(const UserInput& input) override {
        return input.action == Action::back ? go_back(stage_) : menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        view::Box room =
            draw_page(stage_, name(), {{Action::up, "Move"}, {Action::left, "Change"}, {Action::back, "Back"}});
        const view::TextStyle help = small_text(canvas.colours().text, view::Align::centre);
        if (lacks_height(canvas)) {
            view::Box side = take_left(room, 270);
            draw_panel(canvas, side);
            side = side.centred(side.width - 24, 110);
            draw_sample(canvas, side.cut_top(48));
            draw_note(canvas, menu_.help(), side, help);
            draw_panel(canvas, room);
            return menu_.draw_filling(canvas, room.inset(6));
        }
        room = room.centred(std::min(room.width - 8, 500.0), std::min(room.height, canvas.is_narrow() ? 680.0 : 560.0));
        const double scale = std::min(room.height / 376, room.width / 250);
        draw_sample(canvas, room.cut_top(40 * scale));
        draw_panel(canvas, room.inset(canvas.is_narrow() ? -4 : -10, -2).moved(0, -2));
        draw_note(canvas, menu_.help(), room.cut_bottom(28 * scale), help);
        menu_.draw_filling(canvas, room);
    }

private:
    // Shows what the theme and the hunter marks do.
    void draw_sample(view::Canvas& canvas, view::Box box) const {
        const double side = box.height * 0.8;
        box = box.cut_top(side).centred(side * 1.25 * (named_species_count + 1), side);
        const auto next_place = [&] { return box.cut_left(side * 1.25).centred(side, side); };
        for (int hunter = 0; hunter < named_species_count; ++hunter) {
            if (hunter == named_species_count / 2) canvas.sprite(view::sprites::sub(Direction::right), next_place());
            view::draw_hunter(canvas, next_place(), named_species(hunter), Direction::down, 0,
                              stage_.settings().hunter_marks);
        }
    }

    Stage& stage_;
    Menu menu_;
};

}  // namespace

std::unique_ptr<Scene> ToOptions::open(Services& services) const {
    return std::make_unique<OptionsScene>(services.stage,
                                          option_items(services.stage, services.preferences, services.folders));
}

}  // namespace pearlwake::scenes

#include "pearlwake/editor/dialogs.hpp"

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/edit/overrides.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

struct SettingValue {
    std::string name;
    std::string toml;
};

void show_setting(edit::Document& document, std::string_view key, std::string_view value) {
    edit::Sketch sketch = document.sketch();
    if (!set_setting(sketch.notes, key, value)) {
        throw InputError("", "the lines below [settings] have a fault; mend it in a text editor first");
    }
    document.show(std::move(sketch));
}

MenuItem apply_button(edit::Document& document) {
    return button("Apply", [&document] {
        document.commit();
        return stay();
    });
}

// The first value is the default. One that the file has and the list lacks joins the list.
MenuItem setting_choice(std::string label, edit::Document& document, std::string_view key,
                        std::vector<SettingValue> values, const SettingValue& present) {
    auto index = std::ranges::find(values, present.toml, &SettingValue::toml) - values.begin();
    if (index == std::ssize(values)) values.push_back(present);
    std::vector<std::string> names(values.size());
    std::ranges::transform(values, names.begin(), &SettingValue::name);
    const auto chosen = std::make_shared<int>(index);
    return choice(
        std::move(label), names, [chosen] { return *chosen; },
        [&document, key, values, chosen](int next) {
            show_setting(document, key, values[next].toml);
            *chosen = next;
        });
}

MenuItem colour_choice(edit::Document& document) {
    std::vector<SettingValue> values{{"The theme's", ""}};
    for (const auto& [name, colour] : wall_palette) values.push_back({std::string(name), toml_colour(colour)});
    const std::optional<Colour> own = document.reading().settings.wall_colour;
    return setting_choice("Colour", document, "wall_colour", values, {"Its own", own ? toml_colour(*own) : ""});
}

MenuItem rules_choice(const store::Folders& folders, edit::Document& document) {
    const auto present = [&document] {
        const std::string& own = document.reading().settings.rules;
        return own.empty() ? std::string(default_rule_set) : own;
    };
    std::vector<std::string> names;
    for (const store::Listed& set : store::list_rule_sets(folders)) names.push_back(set.name);
    if (std::ranges::count(names, present()) == 0) names.push_back(present());
    const auto chosen = std::make_shared<int>(std::ranges::find(names, present()) - names.begin());
    return choice(
        "Rules", names, [chosen] { return *chosen; },
        [&document, names, chosen](int next) {
            edit::Sketch sketch = document.sketch();
            edit::set_rule_set(sketch, names[next]);
            document.show(std::move(sketch));
            *chosen = next;
        });
}

MenuItem text_setting(Stage& stage, const store::Folders& folders, edit::Document& document, const std::string& label,
                      std::string_view key, const std::string& text) {
    const auto go_on = [&stage, &folders, &document] { return push(details_dialog(stage, folders, document)); };
    const auto done = [&document, key, text, go_on](const std::string& typed) {
        if (typed != text) show_setting(document, key, typed.empty() ? "" : toml_string(typed));
        return go_on();
    };
    const std::size_t longest = std::max(max_maze_name_characters, to_code_points(text).size());
    return button(label, [=, &stage] { return push(text_dialog(stage, label, text, longest, done, go_on)); })
        .with_value([text] { return text.empty() ? "none" : text; });
}

}  // namespace

void change_setting(edit::Document& document, std::string_view key, std::string_view value) {
    show_setting(document, key, value);
    document.commit();
}

std::unique_ptr<Scene> details_dialog(Stage& stage, const store::Folders& folders, edit::Document& document) {
    const LevelSettings& settings = document.reading().settings;
    return dialog(stage, "This maze", "",
                  {text_setting(stage, folders, document, "Name", "name", settings.name),
                   text_setting(stage, folders, document, "Author", "author", settings.author), colour_choice(document),
                   rules_choice(folders, document), apply_button(document)});
}

std::unique_ptr<Scene> resize_dialog(Stage& stage, edit::Document& document) {
    const auto resize = [&document](int width, int height) {
        edit::Sketch sketch = document.committed();
        edit::resize(sketch, width, height);
        document.show(std::move(sketch));
    };
    const auto width = [&document] { return document.sketch().cells.width(); };
    const auto height = [&document] { return document.sketch().cells.height(); };
    const SliderRange range{edit::least_sketch_side, max_maze_side, 1, ""};
    return dialog(
        stage, "Resize",
        "The right and bottom walls move. To add or remove a row or a column at the cursor, press Ctrl with an arrow.",
        {slider("Width", range, width, [=](int wide) { resize(wide, height()); }),
         slider("Height", range, height, [=](int high) { resize(width(), high); }), apply_button(document)});
}

}  // namespace pearlwake::editor

#include "pearlwake/scenes/game_choices.hpp"
#include <algorithm>

#include "pearlwake/ui/widgets/faults_panel.hpp"

namespace pearlwake::scenes {
namespace {

std::string own_rules_of(const Preferences& preferences, const std::optional<play::Maze>& maze) {
    return maze && !maze->rules.empty() ? maze->rules : preferences.game_options().default_rules;
}

}  // namespace

MenuItem rule_set_item(Preferences& preferences, const store::Folders& folders, const std::optional<play::Maze>& maze,
                       const std::function<void()>& changed) {
    const std::string own = own_rules_of(preferences, maze);
    std::vector<std::string> values{""};
    std::vector<std::string> names{own};
    for (const store::Listed& set : store::list_rule_sets(folders)) {
        // A player's set with a shipped set's name goes by its file.
        const bool is_taken = set.is_own && is_there(folders.data / "rules" / set.path.filename());
        if (set.name == own && !is_taken) continue;
        values.push_back(is_taken ? to_text(set.path) : set.name);
        names.push_back(is_taken ? "my " + set.name : set.name);
    }
    if (const std::string& chosen = preferences.settings().rule_set;
        chosen != own && std::ranges::count(values, chosen) == 0) {
        values.push_back(chosen);
        names.push_back(to_text(to_path(chosen).stem()));
    }
    return choice(
        "Rules", names,
        [&preferences, values] {
            const auto chosen = std::ranges::find(values, preferences.settings().rule_set);
            return chosen == values.end() ? 0 : static_cast<int>(chosen - values.begin());
        },
        [&preferences, values, changed](int index) {
            preferences.change_setting(&store::Settings::rule_set, values[index]);
            changed();
        });
}

std::string rule_set_description(const Preferences& preferences, const store::Folders& folders,
                                 const std::optional<play::Maze>& maze) {
    const std::string& setting = preferences.settings().rule_set;
    const std::string chosen = setting.empty() ? own_rules_of(preferences, maze) : setting;
    Diagnostic named_at = setting.empty() && maze ? maze->rules_place : Diagnostic{};
    // With no file to blame, an unknown name would count as a fault of the command line.
    if (named_at.file.empty()) named_at.file = "settings.toml";
    std::string description;
    const Diagnostics faults =
        faults_of([&] { description = play::load_rule_set(chosen, named_at, folders).description; });
    return faults.empty() ? description : "This rule set cannot be read";
}

std::vector<MenuItem> practice_aid_items(PracticeAids& aids) {
    const auto aid = [](std::string label, bool& state) {
        return toggle(std::move(label), [&state] { return state; }, [&state](bool on) { state = on; });
    };
    return {aid("Slow motion", aids.slow_motion).with_help("The game runs at half speed"),
            aid("Hunter plans", aids.overlay).with_help("Shows each hunter's target and path, and the roam clock")};
}

}  // namespace pearlwake::scenes

#include "pearlwake/store/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

constexpr int settings_format = 2;

// One line of the file.
struct SettingKey {
    std::string name;
    std::string help;
    std::function<std::string(const Settings&)> write;
    // Answers with what is allowed, if the value is not.
    std::function<std::optional<std::string>(const toml::node&, Settings&)> read;
};

SettingKey number_setting(std::string name, std::string help, int Settings::* member, int least, int most) {
    return {std::move(name), std::move(help), [member](const Settings& from) { return std::to_string(from.*member); },
            [=](const toml::node& node, Settings& to) -> std::optional<std::string> {
                const auto number = node.value_exact<std::int64_t>();
                if (!number || *number < least || *number > most) {
                    return fmt::format("a whole number from {} to {}", least, most);
                }
                to.*member = static_cast<int>(*number);
                return std::nullopt;
            }};
}

SettingKey switch_setting(std::string name, std::string help, bool Settings::* member) {
    return {std::move(name), std::move(help),
            [member](const Settings& from) { return from.*member ? "true" : "false"; },
            [member](const toml::node& node, Settings& to) -> std::optional<std::string> {
                if (!node.is_boolean()) return "true or false";
                to.*member = node.as_boolean()->get();
                return std::nullopt;
            }};
}

SettingKey text_setting(std::string name, std::string help, std::string Settings::* member) {
    return {std::move(name), std::move(help), [member](const Settings& from) { return toml_string(from.*member); },
            [member](const toml::node& node, Settings& to) -> std::optional<std::string> {
                if (!node.is_string()) return "text in double quotes";
                to.*member = node.as_string()->get();
                return std::nullopt;
            }};
}

SettingKey speed_setting() {
    SettingKey key =
        number_setting("game_speed", "Percent, from 50 to 100 in steps of 10. Slower games are marked as assisted.",
                       &Settings::game_speed, slowest_game_speed, 100);
    key.read = [read = key.read](const toml::node& node, Settings& to) -> std::optional<std::string> {
        if (node.value_or(0) % game_speed_step != 0 || read(node, to)) return "50, 60, 70, 80, 90 or 100";
        return std::nullopt;
    };
    return key;
}

SettingKey rule_set_setting(const KnownNames& known) {
    SettingKey key =
        text_setting("rule_set", "The rules that Play uses. Empty for those that the maze names.", &Settings::rule_set);
    key.read = [read = key.read, exists = known.is_rule_set](const toml::node& node,
                                                             Settings& to) -> std::optional<std::string> {
        const std::string name = node.value_or(std::string{});
        return name.empty() || exists(name) ? read(node, to) : "empty, or a rule set that exists";
    };
    return key;
}

std::string write_input_names(const InputNames& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + toml_string(name);
    return "[" + list + "]";
}

SettingKey binding_setting(std::string_view device, std::size_t control, Bindings Settings::* member,
                           const std::function<bool(const std::string&)>& is_known) {
    return {fmt::format("{}_{}", device, control_names[control]), "",
            [=](const Settings& from) { return write_input_names((from.*member)[control]); },
            [=](const toml::node& node, Settings& to) -> std::optional<std::string> {
                std::string allowed = fmt::format("a list of up to {} {} names, such as {}", max_inputs_per_control,
                                                  device, write_input_names((Settings{}.*member)[0]));
                const toml::array* list = node.as_array();
                if (list == nullptr || list->size() > max_inputs_per_control) return allowed;
                InputNames names;
                for (const toml::node& item : *list) {
                    if (!item.is_string() || !is_known(item.as_string()->get())) return allowed;
                    names.push_back(item.as_string()->get());
                }
                (to.*member)[control] = names;
                return std::nullopt;
            }};
}

std::vector<SettingKey> setting_keys(const KnownNames& known) {
    std::vector<SettingKey> keys{
        number_setting("music_volume", "Volumes, from 0 to 100.", &Settings::music_volume, 0, 100),
        number_setting("effects_volume", "", &Settings::effects_volume, 0, 100),
        switch_setting("muted", "", &Settings::muted),
        switch_setting("fullscreen", "The window. A size of 0 fits it to the desktop.", &Settings::fullscreen),
        number_setting("window_width", "", &Settings::window_width, 0, max_window_side),
        number_setting("window_height", "", &Settings::window_height, 0, max_window_side),
        switch_setting("window_maximised", "", &Settings::window_maximised),
        switch_setting("show_fps", "", &Settings::show_fps),
        text_setting("theme", "A theme's name or folder. Empty for the default.", &Settings::theme),
        speed_setting(),
        switch_setting("hunter_marks", "Give each hunter a mark of its own.", &Settings::hunter_marks),
        switch_setting("no_flashing", "Nothing blinks or flashes.", &Settings::no_flashing),
        switch_setting("rumble", "Pads shake at a catch, a snap or a bloom.", &Settings::rumble),
        switch_setting("seen_wake_hint", "Each hint is shown once. Set it to false to see it again.",
                       &Settings::seen_wake_hint),
        switch_setting("seen_bloom_hint", "", &Settings::seen_bloom_hint),
        switch_setting("seen_flash_hint", "", &Settings::seen_flash_hint),
        rule_set_setting(known),
        text_setting("player_name", "The name offered for high scores.", &Settings::player_name),
        text_setting("server_address", "The daily challenge's server. While it is empty, nothing is sent anywhere.",
                     &Settings::server_address),
    };
    const auto add_bindings = [&](std::string_view device, const char* help, auto member, const auto& is_known) {
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            keys.push_back(binding_setting(device, control, member, is_known));
            if (control == 0) keys.back().help = help;
        }
    };
    add_bindings("key", "Keys are named after their place on a US keyboard.", &Settings::keys, known.is_key);
    add_bindings("button", "Gamepad buttons are named after their place on an Xbox pad.", &Settings::buttons,
                 known.is_button);
    return keys;
}

std::string fresh_settings_text() {
    std::string text =
        fmt::format("# Pearlwake's options. The Options screen changes this file, and you can too.\nformat = {}\n",
                    settings_format);
    for (const SettingKey& key : setting_keys({})) {
        if (!key.help.empty()) text += fmt::format("\n# {}\n", key.help);
        text += fmt::format("{} = {}\n", key.name, key.write({}));
    }
    return text;
}

// Answers with the fault, if there is one.
std::optional<std::string> read_setting(std::span<const SettingKey> keys, std::string_view name,
                                        const toml::node& value, Settings& settings) {
    if (name == "format") {
        if (!value.is_integer()) return "'format' must be a whole number, without quotes";
        if (value.value_or(std::int64_t{0}) <= settings_format) return std::nullopt;
        return "a newer release of the game wrote this file, so some of its options may not work";
    }
    const auto key = std::ranges::find(keys, name, &SettingKey::name);
    if (key == keys.end()) {
        std::vector<std::string_view> names;
        for (const SettingKey& each : keys) names.emplace_back(each.name);
        return fmt::format("there is no setting '{}'; did you mean '{}'?", printable(name), nearest_name(name, names));
    }
    const auto allowed = key->read(value, settings);
    if (!allowed) return std::nullopt;
    return fmt::format("'{}' must be {}", name, *allowed);
}

// Each statement is parsed alone, so that a fault spoils no other.
Diagnostics read_statements(std::string_view text, const std::string& file, const KnownNames& known,
                            Settings& settings) {
    const std::vector<SettingKey> keys = setting_keys(known);
    std::set<std::string, std::less<>> seen;
    bool is_below_heading = false;
    Diagnostics faults;
    for (int line = 1; !text.empty() && faults.size() < max_listed_faults;) {
        const TomlStatement statement = first_toml_statement(text);
        is_below_heading = is_below_heading || statement.is_heading;
        try {
            const Toml document({statement.text, file, line});
            for (const auto& [name, value] : document.root()) {
                const bool is_repeat = !seen.emplace(name.str()).second;
                // Saving writes above the first heading, so what stands there must count.
                auto fault = is_repeat && is_below_heading ? std::nullopt : read_setting(keys, name, value, settings);
                if (is_repeat && !fault) fault = fmt::format("'{}' is set twice; remove one line", name.str());
                if (fault) faults.push_back(document.fault(name.source(), std::move(*fault)));
            }
        } catch (const InputError& error) {
            faults.push_back(error.diagnostics().front());
        }
        line += static_cast<int>(std::ranges::count(statement.text, '\n'));
        text.remove_prefix(statement.text.size());
    }
    if (!text.empty()) faults.back().message += " (after so many faults, the rest of the file is not read)";
    for (Diagnostic& fault : faults) fault.severity = Severity::warning;
    return faults;
}

bool is_absent(const Path& path) {
    std::error_code ignored;
    return std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found;
}

}  // namespace

Bindings default_keys() {
    return {{{"Up", "W"},
             {"Left", "A"},
             {"Down", "S"},
             {"Right", "D"},
             {"Space"},
             {"Escape"},
             {"Backspace"},
             {"C"},
             {"Q"},
             {"M"}}};
}

Bindings default_buttons() {
    return {{{"Up"}, {"Left"}, {"Down"}, {"Right"}, {"A"}, {"Start"}, {"LB"}, {"RB"}, {}, {"Back"}}};
}

SettingsFile::SettingsFile(Path path, const KnownNames& known) : path_(std::move(path)) {
    if (is_absent(path_)) return;
    try {
        faults_ = read_statements(upgraded_settings(read_text(path_)), to_text(path_), known, settings_);
    } catch (const InputError& error) {
        faults_ = error.diagnostics();
    }
}

void SettingsFile::save(const Settings& before, const Settings& after) const {
    if (before == after) return;
    if (path_.empty()) throw InputError("settings.toml", "the system names no home folder to keep it in");
    make_folder(path_.parent_path());
    std::string text = is_absent(path_) ? fresh_settings_text() : upgraded_settings(read_text(path_));
    for (const SettingKey& key : setting_keys({})) {
        if (key.write(before) != key.write(after)) text = with_toml_value(text, key.name, key.write(after));
    }
    write_atomically(path_, text);
}

}  // namespace pearlwake::store

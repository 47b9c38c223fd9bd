// Changing one key of a TOML file that a person also edits.
#include <fmt/format.h>

#include "pearlwake/base/toml_source.hpp"

namespace pearlwake {

std::string with_toml_value(std::string_view text, std::string_view key, std::string_view value) {
    std::string edited;
    std::size_t after_last_key = 0;
    bool found = false;
    while (!text.empty()) {
        const TomlStatement statement = first_toml_statement(text);
        if (statement.is_heading) break;
        text.remove_prefix(statement.text.size());
        if (statement.key != key) {
            edited += statement.text;
        } else if (!value.empty()) {
            const std::string_view comment = statement.fault.empty() ? statement.text.substr(statement.value_end) : "";
            edited += fmt::format("{} = {}{}", key, value, comment);
            found = true;
        }
        if (!edited.empty() && !edited.ends_with('\n')) edited += '\n';
        if (!statement.key.empty()) after_last_key = edited.size();
    }
    if (!found && !value.empty()) edited.insert(after_last_key, fmt::format("{} = {}\n", key, value));
    return edited.append(text);
}

}  // namespace pearlwake

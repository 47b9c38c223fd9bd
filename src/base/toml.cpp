#include "pearlwake/base/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "pearlwake/base/limits.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {

Toml::Toml(TomlSource source) : source_(std::move(source)) {
    if (source_.text.size() > max_text_file_bytes) {
        throw InputError(source_.file, fmt::format("this is over the limit of {} MiB", max_text_file_bytes >> 20U));
    }
    lines_ = split_lines(source_.text);
    try {
        root_ = toml::parse(screened_text());
    } catch (const toml::parse_error& error) {
        throw InputError({fault(error.source(), fmt::format("this is not TOML: {}", error.description()))});
    }
}

std::string Toml::screened_text() const {
    const std::string_view text = source_.text;
    const auto refuse = [&](std::size_t offset, std::string message) {
        Diagnostic refusal = fault_at(text, offset, source_.file, std::move(message));
        refusal.line += source_.first_line - 1;
        throw InputError({std::move(refusal)});
    };
    std::string plain;
    int tables = 0;
    for (std::size_t at = 0; at < text.size();) {
        const TomlStatement statement = first_toml_statement(text.substr(at));
        if (!statement.fault.empty()) refuse(at + statement.fault_at, statement.fault);
        tables += statement.tables;
        if (tables > max_toml_tables) refuse(at, fmt::format("this is over the limit of {} tables", max_toml_tables));
        plain += statement.plain;
        at += statement.text.size();
    }
    return plain;
}

Diagnostic Toml::fault(const toml::source_region& place, std::string message, Severity severity) const {
    constexpr std::size_t longest_quoted = 4096;
    const std::size_t line = std::max<std::size_t>(place.begin.line, 1);
    const std::string_view quoted = line <= lines_.size() ? lines_[line - 1] : "";
    return {severity,
            source_.file,
            source_.first_line + static_cast<int>(line) - 1,
            static_cast<int>(place.begin.column),
            std::move(message),
            std::string(quoted.size() <= longest_quoted ? quoted : "")};
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace pearlwake

#include "pearlwake/base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

// A very long line is shown only around the column.
std::string line_with_caret(const Diagnostic& diagnostic) {
    constexpr std::size_t most_shown = 260;
    std::u32string line = to_code_points(diagnostic.source_line);
    std::ranges::replace(line, U'\t', U' ');
    const std::size_t column = std::min(static_cast<std::size_t>(std::max(diagnostic.column, 1) - 1), line.size());
    const std::size_t first = column < most_shown ? 0 : column - (most_shown / 2);
    const std::string shown = printable(to_utf8(line.substr(first, most_shown)));
    if (diagnostic.column == 0) return fmt::format("\n    {}", shown);
    return fmt::format("\n    {}\n    {}^", shown, std::string(column - first, ' '));
}

}  // namespace

Diagnostic fault_at(std::string_view text, std::size_t offset, std::string file, std::string message) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1;
    return {.file = std::move(file),
            .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = static_cast<int>(to_code_points(before.substr(line_start)).size()) + 1,
            .message = std::move(message),
            .source_line = std::string(line_at(text.substr(line_start), 1))};
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::error; });
}

std::string describe(const Diagnostic& diagnostic) {
    std::string text = printable(diagnostic.file);
    if (diagnostic.line > 0) text += fmt::format(":{}", diagnostic.line);
    if (diagnostic.line > 0 && diagnostic.column > 0) text += fmt::format(":{}", diagnostic.column);
    if (!text.empty()) text += ": ";
    text += diagnostic.severity == Severity::error ? "error: " : "warning: ";
    text += printable(diagnostic.message);
    if (!diagnostic.source_line.empty()) text += line_with_caret(diagnostic);
    return text;
}

std::string describe(std::span<const Diagnostic> diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (!text.empty()) text += '\n';
        text += describe(diagnostic);
    }
    return text;
}

InputError::InputError(Diagnostics diagnostics)
    : std::runtime_error(describe(diagnostics)), diagnostics_(std::move(diagnostics)) {}

InputError::InputError(std::string file, std::string message)
    : InputError(Diagnostics{{.file = std::move(file), .message = std::move(message)}}) {}

}  // namespace pearlwake

// Faults in what users give us, reported the way a compiler reports them.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pearlwake {

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    int line = 0;             // from 1; 0 when the whole file is at fault
    int column = 0;           // from 1, in characters
    std::string message;      // what is wrong, and what would mend it
    std::string source_line;  // shown with a caret under the column
};
using Diagnostics = std::vector<Diagnostic>;

// A file of noise would bury its reader, so no reader lists more.
inline constexpr std::size_t max_listed_faults = 100;

// An error at a byte of `text`.
Diagnostic fault_at(std::string_view text, std::size_t offset, std::string file, std::string message);

bool has_errors(std::span<const Diagnostic> diagnostics);

// "file:line:column: error: message", then the line and a caret. No final newline.
std::string describe(const Diagnostic& diagnostic);
std::string describe(std::span<const Diagnostic> diagnostics);

// An input is at fault: exit status 1.
class InputError : public std::runtime_error {
public:
    explicit InputError(Diagnostics diagnostics);
    InputError(std::string file, std::string message);

    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    Diagnostics diagnostics_;
};

// The command line is at fault: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace pearlwake

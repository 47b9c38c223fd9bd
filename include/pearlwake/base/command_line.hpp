// The command line of all three programs: help, --version, messages and exit status. CLI11 stays behind this header.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pearlwake {

std::string_view version();

// A command is plain data. Its options write to variables that `run` reads, so `run` should own them:
//     auto file = std::make_shared<std::string>();
//     return {"check", "Find faults", "pearlwake check maze.txt", {text_option("LEVEL", "", "The maze",
//     *file).required()},
//             [file] { return check(*file); }};
struct Option {
    std::string names;        // "-l,--player-lives", or "LEVEL" for a positional argument
    std::string placeholder;  // "N"; empty for a flag and for a positional argument
    std::string help;
    // Called once for each value (a flag's is empty). Throws UsageError, saying what is allowed.
    std::function<void(const std::string&)> take;
    bool is_required = false;
    bool is_repeated = false;

    [[nodiscard]] Option required() const;
    [[nodiscard]] Option repeated() const;
};

Option flag_option(std::string names, std::string help, bool& target);
Option text_option(std::string names, std::string placeholder, std::string help, std::string& target);
Option choice_option(std::string names, std::string help, std::vector<std::string_view> choices, std::string& target);
Option number_option(std::string names, std::string help, int least, int most, std::optional<int>& target);
Option number_option(std::string names, std::string help, int least, int most, int& target);
Option seed_option(std::string help, std::optional<std::uint64_t>& target);
// WxH, each side from `least` to `most`.
Option size_option(std::string names, std::string help, int least, int most, int& width, int& height);

struct Command {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    std::function<int()> run;  // returns the exit status
};

// In roff, for man(1). Every program prints its own when given just --manual-page.
std::string manual_page(const Command& program, const std::vector<Command>& subcommands);

// Parses, runs the chosen command and reports what it throws: UsageError gives status 2, anything else 1.
int run_command_line(const Command& program, const std::vector<Command>& subcommands, int count, char** arguments);

}  // namespace pearlwake

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/base/console.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

void declare_option(CLI::App& app, const Option& option) {
    if (option.placeholder.empty() && option.names.starts_with('-')) {
        app.add_flag_callback(option.names, [&option] { option.take({}); }, option.help);
        return;
    }
    const auto take_each = [&option](const CLI::results_t& values) {
        // Pac-Go's command lines may say -l=5.
        const bool has_letter = option.names.find(',') != std::string::npos;
        for (const std::string& value : values) option.take(value.substr(has_letter && value.starts_with('=') ? 1 : 0));
        return true;
    };
    CLI::Option* added = app.add_option(option.names, take_each, option.help);
    added->type_name(option.placeholder)->required(option.is_required);
    if (option.is_repeated) {
        added->expected(1, -1)->allow_extra_args();
    } else {
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
}

// An example begins with the program's name.
void declare_command(CLI::App& app, const Command& command, const std::string& name) {
    const std::size_t name_end = std::min(command.example.find(' '), command.example.size());
    app.footer("Example:\n  " + name + command.example.substr(name_end));
    for (const Option& option : command.options) declare_option(app, option);
}

// Last first, as CLI11 takes them. As in Go, a long option may have a single dash.
std::vector<std::string> words_for(const CLI::App& app, int count, char** arguments) {
    std::vector<const CLI::App*> commands = app.get_subcommands({});
    commands.push_back(&app);
    std::vector<std::string> words;
    for (int index = count - 1; index > 0; --index) {
        const std::string word = arguments[index];
        const std::string name = "-" + word.substr(0, word.find('='));
        const auto declares = [&](const CLI::App* command) { return command->get_option_no_throw(name) != nullptr; };
        words.push_back(word.starts_with('-') && std::ranges::any_of(commands, declares) ? "-" + word : word);
    }
    return words;
}

// A mistyped subcommand passes for the program's file, so CLI11 would blame the word after it.
void refuse_unknown_subcommand(const std::string& word, const std::vector<Command>& subcommands) {
    if (subcommands.empty() || word.find_first_of("-./\\") != std::string::npos || is_there(to_path(word))) return;
    std::vector<std::string_view> names(subcommands.size());
    std::ranges::transform(subcommands, names.begin(), &Command::name);
    const std::string_view nearest = nearest_name(word, names);
    if (nearest != word)
        throw UsageError(fmt::format("there is no subcommand '{}'; did you mean '{}'?", word, nearest));
}

int parse_and_run(const std::string& name, const Command& program, const std::vector<Command>& subcommands, int count,
                  char** arguments) {
    if (count == 2 && arguments[1] == std::string_view("--manual-page")) {  // for `make install`
        fmt::print("{}", manual_page(program, subcommands));
        return 0;
    }
    CLI::App app(program.summary, name);
    app.get_formatter()->column_width(36);
    app.allow_windows_style_options(false);  // there too, /name is a path
    app.set_version_flag("--version", fmt::format("{} {}", name, version()));
    declare_command(app, program, name);
    if (!subcommands.empty()) app.require_subcommand(0, 1);
    for (const Command& command : subcommands) {
        declare_command(*app.add_subcommand(command.name, command.summary), command, name);
    }
    try {
        app.parse(words_for(app, count, arguments));
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        if (count > 1) refuse_unknown_subcommand(arguments[1], subcommands);
        throw UsageError(error.what());
    }
    for (const Command& command : subcommands) {
        if (!app.got_subcommand(command.name)) continue;
        for (const CLI::Option* misplaced : app.get_options()) {
            if (misplaced->empty()) continue;
            throw UsageError(fmt::format("write {} after '{}', not before it", misplaced->get_name(), command.name));
        }
        return command.run();
    }
    return program.run();
}

}  // namespace

int run_command_line(const Command& program, const std::vector<Command>& subcommands, int count, char** arguments) {
    use_parent_console();
    // Help names the program as it was called, which may be with a suffix.
    const std::string called = count > 0 ? to_text(to_path(arguments[0]).stem()) : "";
    const std::string& name = called.starts_with(program.name) ? called : program.name;
    try {
        const int status = parse_and_run(name, program, subcommands, count, arguments);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        return status;
    } catch (const UsageError& error) {
        fmt::print(stderr, "{}: {}\nAdd --help to see what is allowed.\n", name, printable(error.what()));
        return 2;
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", name, error.what());
    }
    return 1;
}

}  // namespace pearlwake

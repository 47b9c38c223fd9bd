#include <fmt/format.h>

#include <cctype>

#include "pearlwake/base/command_line.hpp"

namespace pearlwake {
namespace {

constexpr std::string_view common_sections = R"(.SH EXIT STATUS
0 for success, 1 when an input is at fault, 2 for wrong usage.
.SH FILES
.TP
.I PREFIX/share/pearlwake
The mazes, rules, pictures and sounds that come with the game.
.TP
.I $XDG_DATA_HOME/pearlwake
Your settings, scores and mazes; by default in ~/.local/share.
.SH SEE ALSO
.BR pearlwake (6),
.BR pearlwake\-terminal (6),
.BR pearlwake\-server (6),
and the manual in
.IR PREFIX/share/doc/pearlwake .
)";

std::string as_roff(std::string_view text) {
    std::string roff;
    for (const char letter : text) {
        // At the start of a line, a dot or an apostrophe would begin a request.
        if ((letter == '.' || letter == '\'') && (roff.empty() || roff.ends_with('\n'))) roff += "\\&";
        if (letter == '-' || letter == '\\') roff += '\\';
        roff += letter == '\\' ? 'e' : letter;
    }
    return roff;
}

std::string roff_heading(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return '"' + as_roff(text) + '"';
}

std::string synopsis(const std::string& call, const Command& command) {
    std::string line = fmt::format("\\fB{}\\fR [OPTIONS]", as_roff(call));
    for (const Option& option : command.options) {
        const bool is_positional = !option.names.starts_with('-');
        if (!is_positional && !option.is_required) continue;
        std::string word = is_positional ? option.names : option.names + ' ' + option.placeholder;
        if (option.is_repeated) word += "...";
        line += ' ' + as_roff(option.is_required ? word : '[' + word + ']');
    }
    return line + '\n';
}

std::string option_list(const std::vector<Option>& options) {
    std::string list;
    for (const Option& option : options) {
        const std::string value = option.placeholder.empty() ? "" : " \\fI" + as_roff(option.placeholder) + "\\fR";
        list += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", as_roff(option.names), value, as_roff(option.help));
    }
    return list;
}

}  // namespace

std::string manual_page(const Command& program, const std::vector<Command>& subcommands) {
    const std::string name = as_roff(program.name);
    std::string page = fmt::format(".TH {} 6 \"\" \"{} {}\"\n", roff_heading(program.name), name, version());
    page += fmt::format(".SH NAME\n{} \\- {}\n", name, as_roff(program.summary));
    page += ".SH SYNOPSIS\n" + synopsis(program.name, program);
    for (const Command& command : subcommands) page += ".br\n" + synopsis(program.name + ' ' + command.name, command);
    page += ".SH OPTIONS\n" + option_list(program.options);
    page += option_list({{"-h,--help", "", "Print the help"}, {"--version", "", "Print the version"}});
    page += fmt::format(".SH EXAMPLE\n{}\n", as_roff(program.example));
    for (const Command& command : subcommands) {
        page += fmt::format(".SH {}\n{}.\n{}.PP\nExample: {}\n", roff_heading(program.name + ' ' + command.name),
                            as_roff(command.summary), option_list(command.options), as_roff(command.example));
    }
    return page.append(common_sections);
}

}  // namespace pearlwake

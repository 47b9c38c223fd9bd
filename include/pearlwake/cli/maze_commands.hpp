// The subcommands that make and examine mazes.
#pragma once

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/level/source.hpp"

namespace pearlwake::cli {

Command check_command();
Command convert_command();
Command generate_command();
Command render_command();
Command edit_command();

inline Option format_option(std::string& target) {
    return choice_option("--format", "The level's format, where recognising it fails",
                         {level_format_names.begin(), level_format_names.end()}, target);
}

// To standard output when `output` is empty. Refuses to write over `input`.
void write_result(const std::string& output, std::string_view bytes, const std::string& input = {});
void refuse_to_overwrite(const std::string& input, const std::string& output);

}  // namespace pearlwake::cli

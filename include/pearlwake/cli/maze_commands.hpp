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

// To standard output when `output` is empty. Refuses to write over `input`.
void write_result(const std::string& output, std::string_view bytes, const std::string& input = {});
void refuse_to_overwrite(const std::string& input, const std::string& output);

}  // namespace pearlwake::cli

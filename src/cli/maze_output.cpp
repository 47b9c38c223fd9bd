#include <cstdio>

#include "pearlwake/base/files.hpp"
#include "pearlwake/cli/maze_commands.hpp"

namespace pearlwake::cli {

void refuse_to_overwrite(const std::string& input, const std::string& output) {
    std::error_code ignored;
    if (std::filesystem::equivalent(to_path(input), to_path(output), ignored)) {
        throw UsageError(output + " is the file being read; give the output another name");
    }
}

void write_result(const std::string& output, std::string_view bytes, const std::string& input) {
    if (!output.empty()) {
        refuse_to_overwrite(input, output);
        write_atomically(to_path(output), bytes);
    } else if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw InputError("standard output", "cannot write it");
    }
}

}  // namespace pearlwake::cli

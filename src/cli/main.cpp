#include "pearlwake/base/command_line.hpp"
#include "pearlwake/cli/maze_commands.hpp"
#include "pearlwake/cli/play_command.hpp"
#include "pearlwake/cli/replay_commands.hpp"
#include "pearlwake/cli/simulate.hpp"

int main(int count, char** arguments) {
    using namespace pearlwake::cli;
    return pearlwake::run_command_line(play_command(),
                                       {check_command(), convert_command(), generate_command(), render_command(),
                                        edit_command(), simulate_command(), replay_command(), stats_command()},
                                       count, arguments);
}

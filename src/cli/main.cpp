#include "pacman/base/command_line.hpp"
#include "pacman/cli/maze_commands.hpp"
#include "pacman/cli/play_command.hpp"
#include "pacman/cli/replay_commands.hpp"
#include "pacman/cli/simulate.hpp"

int main(int count, char** arguments) {
    using namespace pacman::cli;
    return pacman::run_command_line(play_command(),
                                    {check_command(), convert_command(), generate_command(), render_command(),
                                     edit_command(), simulate_command(), replay_command(), stats_command()},
                                    count, arguments);
}

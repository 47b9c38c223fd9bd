#include "pacman/base/command_line.hpp"

int main(int count, char** arguments) {
    const pacman::Command program{"pacman", "Pac-Man", "pacman --version", {}, [] { return 0; }};
    return pacman::run_command_line(program, {}, count, arguments);
}

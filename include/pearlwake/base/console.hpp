// A Windows program that opens no console window starts with no standard output either.
#pragma once

namespace pearlwake {

// Connects the output streams that were not redirected to the console that started the program, if there is one.
// Other systems need nothing.
void use_parent_console();

}  // namespace pearlwake

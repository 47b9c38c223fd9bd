// The server's log, on standard error.
#pragma once

#include <string_view>

namespace pearlwake::server {

// One line, with the time. Whatever a client put into `text` cannot start another or steer a terminal.
void log_line(std::string_view text);

}  // namespace pearlwake::server

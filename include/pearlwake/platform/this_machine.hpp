// Whether a server is on this machine, where no proxy could reach it.
#pragma once

#include <string_view>

namespace pearlwake::platform {

// `host` is as in a URL: a name, an IPv4 address or a bracketed IPv6 one. No name is looked up, and nothing is sent.
bool is_this_machine(std::string_view host);

}  // namespace pearlwake::platform

#include "pearlwake/base/command_line.hpp"

namespace pearlwake {

std::string_view version() {
    return PEARLWAKE_VERSION;
}

}  // namespace pearlwake

// Reading pack.toml.
#pragma once

#include "pearlwake/store/pack.hpp"

namespace pearlwake::store {

// Fills in what the pack's list file says, and its faults. Throws InputError if it is not TOML of a known version.
void read_pack_list(Pack& pack);

}  // namespace pearlwake::store

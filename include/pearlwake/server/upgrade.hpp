// Opens the server's database, and brings an older one up to date.
#pragma once

#include "pearlwake/store/database.hpp"

namespace pearlwake::server {

// Throws InputError.
store::Database open_ledger(const Path& file);

}  // namespace pearlwake::server

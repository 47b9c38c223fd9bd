// Replays of earlier format versions.
#pragma once

#include "json_field.hpp"

namespace pearlwake::replay {

// Makes it one of today's, checksum aside. What is damaged is left for the reader to report.
void upgrade_replay(Json& json);

}  // namespace pearlwake::replay

#include "pearlwake/base/json_limits.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake {

void check_json_depth(std::string_view json, const std::string& file) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char byte = json[at];
        if (byte == '"') in_string = !in_string;
        if (in_string) {
            if (byte == '\\') ++at;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if ((byte == '[' || byte == '{') && ++depth > max_json_depth) {
            throw InputError(
                {fault_at(json, at, file, fmt::format("the JSON is nested more than {} deep", max_json_depth))});
        }
    }
}

}  // namespace pearlwake

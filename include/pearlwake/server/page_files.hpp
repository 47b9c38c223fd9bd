// The style sheet, pictures and fonts that the pages load, which are built into the program.
#pragma once

#include <map>

#include "pearlwake/server/exchange.hpp"

namespace pearlwake::server {

class PageFiles {
public:
    PageFiles();

    [[nodiscard]] bool has(std::string_view path) const { return files_.contains(path); }
    [[nodiscard]] Response answer(const Request& request) const;

private:
    struct File {
        std::string_view bytes;
        const char* content_type;
        std::string version;
    };
    std::map<std::string_view, File> files_;
};

}  // namespace pearlwake::server

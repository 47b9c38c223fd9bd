// The browser build of the game, as a folder of files to give out.
#pragma once

#include <optional>

#include "pearlwake/server/exchange.hpp"

namespace pearlwake::server {

class WebFolder {
public:
    // Throws InputError unless it holds an index.html.
    explicit WebFolder(const Path& folder);

    // `name` is as the request spells it, percent-encoded. Throws Refusal.
    [[nodiscard]] Response answer(std::string_view name, const Request& request) const;

private:
    // Where it truly lies, if that is a readable file inside the folder.
    [[nodiscard]] std::optional<Path> find(const std::string& name) const;

    Path folder_;
};

}  // namespace pearlwake::server

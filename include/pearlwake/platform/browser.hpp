// What a web page does in place of a desktop, whose folders and file manager it lacks.
#pragma once

#include <string>
#include <string_view>

namespace pearlwake::platform {

class Browser {
public:
    virtual ~Browser() = default;

    // The file that the player picks comes as a DropEvent.
    virtual void ask_for_file() = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;
    // Shows a link to the game that carries this maze.
    virtual void offer_link(std::string_view maze) = 0;
    virtual void toggle_fullscreen() = 0;
};

}  // namespace pearlwake::platform

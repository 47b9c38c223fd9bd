// The reef on the title: a cliff for the menu, and beside it the logo, Pip with its wake, and the named hunters.
#pragma once

#include "pearlwake/view/diorama.hpp"

namespace pearlwake::scenes {

class TitlePicture {
public:
    // Fills the canvas. Returns the face of the cliff, down to the seabed. On a narrow screen that is the seabed's own
    // face, and all else lies above it.
    view::Box draw(view::Canvas& canvas, Ticks now, bool hunter_marks);

private:
    view::Diorama reef_;
};

}  // namespace pearlwake::scenes

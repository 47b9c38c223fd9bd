// Together: the players join, and choose what to play.
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToTogether::open(Services& services) const {
    return dialog(services.stage, "Together", "Two to four players on one screen", {button("Back", stay)});
}

}  // namespace pearlwake::scenes

#include "pearlwake/view/reef/patch_store.hpp"

#include <utility>

namespace pearlwake::view {

void PatchStore::note_shown(const std::shared_ptr<Patches>& patches) {
    if (std::exchange(patches->last_shown, frame_) == 0) pictures_.push_back(patches);
}

void PatchStore::make_room() {
    std::erase_if(pictures_, [this](const std::weak_ptr<Patches>& picture) {
        const std::shared_ptr<Patches> patches = picture.lock();
        if (patches && patches->last_shown + 1 >= frame_) return false;
        if (patches) *patches = {};
        return true;
    });
}

}  // namespace pearlwake::view

#include "pearlwake/editor/surveyor.hpp"

namespace pearlwake::editor {

void Surveyor::follow_stroke(edit::Document& document) {
    constexpr std::size_t most_cells_checked_at_once = 2500;
    if (document.sketch().cells.values().size() <= most_cells_checked_at_once) return;
    document.hold_survey();
    if (task_ && task_->is_done()) {
        document.offer(task_->take(), revision_);
        task_.reset();
    }
    if (task_ || document.surveyed_revision() == document.revision()) return;
    revision_ = document.revision();
    task_.emplace(executor_.start([sketch = document.sketch()] { return edit::survey_of(sketch); }));
}

}  // namespace pearlwake::editor

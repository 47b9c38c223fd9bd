// Checks a large maze in the background during a stroke, where that would take longer than a frame.
#pragma once

#include <optional>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/level/edit/document.hpp"

namespace pearlwake::editor {

class Surveyor {
public:
    explicit Surveyor(Executor executor) : executor_(executor) {}

    // On each frame of a stroke, before the document's survey is used.
    void follow_stroke(edit::Document& document);

private:
    Executor executor_;
    std::optional<Task<edit::Survey>> task_;
    int revision_ = 0;  // that the task was started on
};

}  // namespace pearlwake::editor

#include "pearlwake/level/edit/document.hpp"

#include "pearlwake/level/write_level.hpp"

namespace pearlwake::edit {

const LevelReading& Document::reading() const {
    if (!reading_) reading_ = read_level_text(write_level(source_of(shown_)), "", LevelFormat::alphabet);
    return *reading_;
}

void Document::show(Sketch sketch) {
    if (sketch == shown_) return;
    shown_ = std::move(sketch);
    reading_.reset();
    ++revision_;
}

void Document::commit() {
    constexpr std::size_t most_steps = 1000;
    if (shown_ == committed()) return;
    steps_.resize(step_ + 1);
    steps_.push_back(shown_);
    if (steps_.size() > most_steps) steps_.pop_front();
    step_ = steps_.size() - 1;
}

void Document::undo() {
    if (can_undo()) show(steps_[--step_]);
}

void Document::redo() {
    if (can_redo()) show(steps_[++step_]);
}

}  // namespace pearlwake::edit

#include "pearlwake/level/edit/document.hpp"

#include <utility>

namespace pearlwake::edit {

const Survey& Document::survey() const {
    if (!survey_ || (surveyed_revision_ != revision_ && !is_survey_held_)) {
        survey_ = survey_of(shown_);
        surveyed_revision_ = revision_;
    }
    return *survey_;
}

void Document::offer(Survey survey, int revision) {
    if (revision <= surveyed_revision_) return;
    survey_ = std::move(survey);
    surveyed_revision_ = revision;
}

void Document::show(Sketch sketch) {
    if (sketch == shown_) return;
    shown_ = std::move(sketch);
    ++revision_;
}

void Document::commit() {
    constexpr std::size_t most_steps = 1000;
    is_survey_held_ = false;
    if (shown_ == committed()) return;
    steps_.resize(step_ + 1);
    steps_.push_back(shown_);
    if (steps_.size() > most_steps) steps_.pop_front();
    step_ = steps_.size() - 1;
}

void Document::cancel() {
    is_survey_held_ = false;
    show(committed());
}

void Document::undo() {
    if (can_undo()) show(steps_[--step_]);
}

void Document::redo() {
    if (can_redo()) show(steps_[++step_]);
}

}  // namespace pearlwake::edit

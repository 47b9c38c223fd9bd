// A sketch with its past, and with what `pearlwake check` would say about it.
#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "pearlwake/level/edit/survey.hpp"

namespace pearlwake::edit {

class Document {
public:
    explicit Document(Sketch first) : shown_(first), steps_{std::move(first)} {}

    [[nodiscard]] const Sketch& sketch() const { return shown_; }
    // Without the change that is under way.
    [[nodiscard]] const Sketch& committed() const { return steps_[step_]; }
    // Grows whenever sketch() changes.
    [[nodiscard]] int revision() const { return revision_; }
    // Of sketch(). It is read again only when asked for after a change.
    [[nodiscard]] const Survey& survey() const;
    [[nodiscard]] const LevelReading& reading() const { return survey().reading; }
    // The revision that the last survey was made of.
    [[nodiscard]] int surveyed_revision() const { return surveyed_revision_; }

    // Until the next commit or cancel, survey() lags: it changes only by offer(). The maze must keep its size.
    void hold_survey() { is_survey_held_ = true; }
    // One that was made elsewhere. It is ignored if there is a newer one.
    void offer(Survey survey, int revision);

    // Any number of these, up to a commit, are one step to undo.
    void show(Sketch sketch);
    void commit();
    void cancel();

    template <class Change>
    void change(Change change) {
        Sketch changed = shown_;
        change(changed);
        show(std::move(changed));
        commit();
    }
    void replace(Sketch sketch) {
        show(std::move(sketch));
        commit();
    }

    [[nodiscard]] bool can_undo() const { return step_ > 0; }
    [[nodiscard]] bool can_redo() const { return step_ + 1 < steps_.size(); }
    void undo();
    void redo();

private:
    Sketch shown_;
    std::deque<Sketch> steps_;
    std::size_t step_ = 0;
    int revision_ = 0;
    bool is_survey_held_ = false;
    mutable std::optional<Survey> survey_;
    mutable int surveyed_revision_ = -1;
};

}  // namespace pearlwake::edit

#include "pearlwake/editor/overrides_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/edit/overrides.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/ui/widgets/text_entry.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr double rule_row_height = 22;
constexpr double rule_help_height = 76;

std::string searchable(std::string_view text) {
    std::string lower = lower_case(text);
    std::ranges::replace(lower, '_', ' ');
    return lower;
}

std::string what_rule_takes(const RuleKey& key) {
    constexpr std::array<std::string_view, 4> by_shape{"Takes {}.", "Takes a list, each {}.",
                                                       "Takes {}, or a list with one for each level.",
                                                       "Takes a list of lists, one for each level: each {}."};
    return fmt::format(fmt::runtime(by_shape[index_of(key.shape)]), describe(key.range));
}

// The parts of a row that answer a click.
struct RuleRowParts {
    view::Box reset;
    view::Box more;
    view::Box value;
    view::Box less;
    view::Box name;

    explicit RuleRowParts(view::Box row)
        : reset(row.cut_right(52)),
          more(row.cut_right(24)),
          value(row.cut_right(220)),
          less(row.cut_right(24)),
          name(row.inset(10, 0)) {}
};

class OverridesDialog : public Scene {
public:
    OverridesDialog(Stage& stage, edit::Document& document, Rules base)
        : stage_(stage), document_(document), base_(std::move(base)), list_(stage) {
        search("");
    }

    [[nodiscard]] std::string name() const override { return "Overrides"; }
    [[nodiscard]] Manner manner() const override { return {.overlay = true, .typing = true}; }

    Transition handle(const UserInput& input) override {
        if (entry_) {
            handle_entry(*entry_, input);
        } else if (input.action == Action::back) {
            document_.commit();
            return go_back(stage_);
        } else {
            handle_search(input);
            if (!keys_.empty()) handle_list(input);
        }
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_overlay_panel(canvas, 580, 456, name());
        const view::Box hints = room.cut_bottom(hints_height).moved(0, 8);
        if (entry_) {
            canvas.text(selected_key().name, room.cut_top(28), body_text(16, canvas.colours().accent));
            draw_help(canvas, room.cut_top(rule_help_height));
            entry_->draw(canvas, room.cut_top(TextEntry::height_in(room.width)));
            canvas.paragraph(refusal_, room.inset(0, 10), body_text(13, canvas.colours().danger, view::Align::centre));
            return entry_->draw_hints(hints, "Cancel");
        }
        draw_search(canvas, room.cut_top(26));
        room.cut_top(4);
        const view::Box help = room.cut_bottom(rule_help_height);
        list_.draw(canvas, room, rule_row_height,
                   [&](int index, view::Box box, bool selected) { draw_row(canvas, *keys_[index], box, selected); });
        canvas.fill({help.x, help.y, help.width, 1}, canvas.colours().border.faded(0.6));
        if (!keys_.empty()) draw_help(canvas, help.moved(0, 6));
        draw_hints(stage_, hints,
                   {{Action::left, "Change"},
                    {Action::confirm, "Type a value"},
                    {.action = Action::secondary, .text = "Reset", .key = "Del", .button = "X"},
                    {Action::back, "Done"}});
    }

private:
    [[nodiscard]] const RuleKey& selected_key() const { return *keys_[list_.selected()]; }

    [[nodiscard]] const RuleChange* override_of(const RuleKey& key) const {
        const RuleChanges& changes = document_.reading().settings.overrides;
        const auto found = std::ranges::find(changes, key.name, &RuleChange::key);
        return found == changes.end() ? nullptr : &*found;
    }

    [[nodiscard]] RuleValue value_of(const RuleKey& key) const {
        const RuleChange* change = override_of(key);
        return change != nullptr ? change->value : key.get(base_);
    }

    [[nodiscard]] std::string rule_set() const {
        const std::string& own = document_.reading().settings.rules;
        return own.empty() ? std::string(default_rule_set) : own;
    }

    // The maze's own overrides come first, and a match in the name before one in the help.
    void search(std::string words) {
        words_ = std::move(words);
        const auto has_words = [&](std::string_view text) {
            return searchable(text).find(searchable(words_)) != std::string::npos;
        };
        keys_.clear();
        for (const RuleKey& key : rule_keys()) {
            if (has_words(key.name) || has_words(key.help)) keys_.push_back(&key);
        }
        std::ranges::stable_sort(keys_, {}, [&](const RuleKey* key) {
            return std::pair{!has_words(key->name), override_of(*key) == nullptr};
        });
        list_.set_count(static_cast<int>(keys_.size()));
        list_.select(0);
    }

    void handle_search(const UserInput& input) {
        constexpr std::size_t longest = 40;
        const auto* text = input.as<platform::TextEvent>();
        if (text != nullptr && words_.size() < longest) search(words_ + text->text);
        const auto* key = input.as<platform::KeyEvent>();
        if (key == nullptr || !key->down || key->key != SDL_SCANCODE_BACKSPACE || words_.empty()) return;
        const std::u32string letters = to_code_points(words_);
        search(to_utf8(letters.substr(0, letters.size() - 1)));
    }

    void handle_list(const UserInput& input) {
        if (input.action == Action::left || input.action == Action::right) {
            return step(input.action == Action::left ? -1 : 1);
        }
        if (input.action == Action::secondary || input.pressed(SDL_SCANCODE_DELETE)) return set({});
        if (list_.handle(input) != List::Result::chosen) return;
        const RuleKey& key = selected_key();
        const RuleRowParts parts(list_.box_of(list_.selected()));
        const auto clicks = [&](view::Box part) { return input.clicked() && part.contains(input.pointer); };
        if (clicks(parts.reset)) return set({});
        if (clicks(parts.less)) return step(-1);
        if (clicks(parts.more) || (key.range.unit == RuleUnit::flag && key.shape == RuleShape::single)) return step(1);
        constexpr std::size_t longest_value = 400;
        refusal_.clear();
        entry_.emplace(stage_, edit::plain_value(key, value_of(key)), longest_value);
    }

    void handle_entry(TextEntry& entry, const UserInput& input) {
        const TextEntry::Result result = entry.handle(input);
        if (result == TextEntry::Result::editing) return;
        std::optional<RuleValue> value;
        try {
            if (result == TextEntry::Result::done) value = edit::read_typed_value(selected_key(), entry.text());
        } catch (const InputError& error) {
            refusal_ = fmt::format("That does not fit: {}.", error.diagnostics().front().message);
            stage_.sound.play(view::Sound::menu_back);
            return;
        }
        entry_.reset();
        if (value) set(value);
    }

    void step(int steps) {
        const std::optional<RuleValue> next = edit::stepped_value(selected_key(), value_of(selected_key()), steps);
        if (!next) return;
        set(*next == selected_key().get(base_) ? std::nullopt : next);
        stage_.sound.play(view::Sound::menu_move);
    }

    void set(const std::optional<RuleValue>& value) {
        if (!value && override_of(selected_key()) == nullptr) return;
        edit::Sketch sketch = document_.sketch();
        edit::set_override(sketch, selected_key(), value);
        document_.show(std::move(sketch));
    }

    void draw_search(view::Canvas& canvas, view::Box box) const {
        const view::Palette& colours = canvas.colours();
        const std::size_t count = document_.reading().settings.overrides.size();
        canvas.text(fmt::format("{} {} to the {} rules", count, count == 1 ? "change" : "changes", rule_set()),
                    box.cut_right(240), body_text(13, colours.dim_text, view::Align::right));
        canvas.fill(box, colours.background, 5);
        box = box.inset(10, 0);
        const double typed = canvas.text(words_, box, body_text(14, keys_.empty() ? colours.danger : colours.text));
        box.cut_left(words_.empty() ? 0 : typed + 1);
        canvas.fill(box.cut_left(1).inset(0, 6), colours.accent);
        if (words_.empty()) canvas.text("Type to find a rule", box.moved(4, 0), body_text(13, colours.dim_text));
    }

    void draw_row(view::Canvas& canvas, const RuleKey& key, view::Box box, bool selected) const {
        const view::Palette& colours = canvas.colours();
        const RuleRowParts parts(box);
        const bool is_own = override_of(key) != nullptr;
        const RuleValue value = value_of(key);
        canvas.text(key.name, parts.name, body_text(14, is_own ? colours.accent : colours.text));
        canvas.text(edit::plain_value(key, value), parts.value,
                    body_text(14, is_own ? colours.accent : colours.info, view::Align::centre));
        if (is_own) canvas.text("reset", parts.reset, body_text(12, colours.dim_text, view::Align::centre));
        if (!selected || !edit::stepped_value(key, value, 1)) return;
        draw_arrow(canvas, parts.less.centre(), Direction::left, colours.accent);
        draw_arrow(canvas, parts.more.centre(), Direction::right, colours.accent);
    }

    void draw_help(view::Canvas& canvas, view::Box box) const {
        const RuleKey& key = selected_key();
        box.cut_top(canvas.paragraph(fmt::format("{}.", key.help), box, body_text(13, canvas.colours().text)) + 2);
        const std::string usual = override_of(key) == nullptr ? ""
                                                              : fmt::format(" Under {} it is {}.", rule_set(),
                                                                            edit::plain_value(key, key.get(base_)));
        canvas.paragraph(what_rule_takes(key) + usual, box, body_text(12, canvas.colours().dim_text));
    }

    Stage& stage_;
    edit::Document& document_;
    Rules base_;
    std::string words_;
    std::vector<const RuleKey*> keys_;  // those that match the words
    List list_;
    std::optional<TextEntry> entry_;
    std::string refusal_;
};

}  // namespace

std::unique_ptr<Scene> overrides_dialog(Stage& stage, edit::Document& document, Rules base) {
    return std::make_unique<OverridesDialog>(stage, document, std::move(base));
}

}  // namespace pearlwake::editor

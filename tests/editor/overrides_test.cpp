#include "pearlwake/level/edit/overrides.hpp"

#include "editor/drawing.hpp"

using namespace pearlwake;

namespace {

edit::Sketch sketch_with_settings(const std::string& settings) {
    return edit::sketch_of(test::read("P..\n[settings]\n" + settings));
}

// Nothing typed removes the override.
std::string overridden(const std::string& settings, std::string_view rule, std::string_view typed) {
    edit::Sketch sketch = sketch_with_settings(settings);
    const RuleKey& key = *find_rule_key(rule);
    edit::set_override(sketch, key, typed.empty() ? std::nullopt : std::optional(edit::read_typed_value(key, typed)));
    return sketch.notes.settings;
}

}  // namespace

TEST_CASE("an override changes its own line, and brings or takes the heading") {
    CHECK(overridden("[ overrides ] # mine\nlives = 2 # few\nsight = 3\n", "lives", "5") ==
          "[ overrides ] # mine\nlives = 5 # few\nsight = 3\n");
    const std::string added = overridden("name = 'A'", "hiding_time", "6s, 2s");
    CHECK(added == "name = 'A'\n\n[overrides]\nhiding_time = [\"6s\", \"2s\"]\n");
    CHECK(overridden(added, "hiding_time", "") == "name = 'A'\n");
}

TEST_CASE("overrides in braces or with dotted keys move below a heading") {
    for (const char* settings : {"overrides = {sight = 3}\n", "overrides.sight = 3\n"}) {
        CHECK(overridden(settings, "lives", "5") == "[overrides]\nsight = 3\nlives = 5\n");
    }
}

TEST_CASE("a maze of version 1 keeps its rule set, and has one spelling of each rule") {
    CHECK(overridden("[overrides]\ndot_points = 1\n", "pearl_points", "7") ==
          "rules = \"classic\"\n[overrides]\npearl_points = 7\n");
    CHECK(overridden("version = 1\n", "lives", "5") == "version = 1\nrules = \"reef\"\n\n[overrides]\nlives = 5\n");
    CHECK(overridden("version = 1\n[overrides]\nlives = 5\n", "lives", "") == "version = 1\nrules = \"classic\"\n");

    edit::Sketch old = sketch_with_settings("[overrides]\ndot_points = 1\n");
    edit::set_rule_set(old, default_rule_set);
    CHECK(edit::Document(old).reading().settings.rules == default_rule_set);
}

TEST_CASE("every rule's value can be typed as it is shown") {
    for (const RuleKey& key : rule_keys()) {
        INFO(key.name);
        const RuleValue value = key.get(classic_rules());
        CHECK(edit::read_typed_value(key, edit::plain_value(key, value)) == value);
    }
}

TEST_CASE("a value out of range is refused, and so are settings that are not TOML") {
    for (const char* typed : {"0", "many", "2, 3"}) CHECK_THROWS_AS(overridden("", "lives", typed), InputError);
    CHECK_THROWS_AS(overridden("name = \n", "lives", "2"), InputError);
}

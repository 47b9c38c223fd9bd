// Any bytes are either refused, or are rules that can be written and read again.
#include "fuzzing.hpp"
#include "pearlwake/rules/rule_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    const std::string_view text = fuzz::text_of(bytes, size);
    test::refusal_of([&] { read_written_changes(text, "fuzz"); });
    RuleSet set;
    if (!test::refusal_of([&] { set = read_rule_set({text, "fuzz"}); }).empty()) return 0;
    const Rules rules = with_changes(classic_rules(), set.changes);
    fuzz::require(with_changes({}, read_written_changes(write_rules(all_values(rules)), "fuzz")) == rules);
    return 0;
}

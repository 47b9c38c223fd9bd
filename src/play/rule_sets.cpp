#include "pearlwake/play/rule_sets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake::play {
namespace {

constexpr int most_bases = 8;

// These two play even where their files are gone.
const Rules* built_in_set(std::string_view name) {
    if (name == classic_rule_set) return &classic_rules();
    return name == default_rule_set ? &reef_rules() : nullptr;
}

Path find_rule_set(const std::string& name, Diagnostic named_at, const store::Folders& folders) {
    const auto sets = store::list_rule_sets(folders);
    if (const auto set = std::ranges::find(sets, name, &store::Listed::name); set != sets.end()) return set->path;
    Path file = to_path(named_at.file).parent_path() / to_path(name);
    std::error_code ignored;
    if (is_regular_file(file, ignored)) return file;
    if (Path beside = Path(file) += ".toml"; is_there(beside)) return beside;
    if (const Path misnamed = Path(file) += ".toml.txt"; is_there(misnamed)) {
        throw InputError(to_text(misnamed), "a rule set's name ends in .toml; take off the .txt, which may be hidden");
    }
    if (file.has_extension() || to_path(name).has_parent_path()) return file;

    std::vector<std::string_view> names(sets.size());
    std::ranges::transform(sets, names.begin(), &store::Listed::name);
    if (names.empty()) throw InputError(to_text(folders.data / "rules"), "the game's rule sets are missing");
    named_at.message = fmt::format("there is no rule set '{}'; did you mean '{}'? Give a file, or one of {}", name,
                                   nearest_name(name, names), join(names));
    if (named_at.file.empty()) throw UsageError(named_at.message);
    throw InputError({std::move(named_at)});
}

NamedRules load_on_bases(const std::string& name, Diagnostic named_at, const store::Folders& folders, int depth) {
    if (depth > most_bases) {
        named_at.message = fmt::format("these bases lead round in a circle, or are over {} deep", most_bases);
        throw InputError({std::move(named_at)});
    }
    const Rules* built_in = built_in_set(name);
    const Path file = built_in != nullptr ? folders.data / "rules" / to_path(name + ".toml")
                                          : find_rule_set(name, std::move(named_at), folders);
    if (built_in != nullptr && !is_there(file)) return {*built_in, name};

    const RuleSet set = read_rule_set({.text = read_text(file), .file = to_text(file)});
    const NamedRules base = name == classic_rule_set ? NamedRules{classic_rules()}
                                                     : load_on_bases(set.base, set.base_place, folders, depth + 1);
    Rules rules = with_changes(base.rules, set.changes);
    constexpr std::string_view edited = " (edited)";
    const bool is_edited = base.label.ends_with(edited) || (built_in != nullptr && rules != *built_in);
    return {std::move(rules), to_text(file.stem()).append(is_edited ? edited : ""), set.description};
}

}  // namespace

NamedRules load_rule_set(const std::string& name, const Diagnostic& named_at, const store::Folders& folders) {
    return load_on_bases(name, named_at, folders, 0);
}

bool has_rule_set(const std::string& name, const store::Folders& folders) {
    return built_in_set(name) != nullptr || is_there(to_path(name)) ||
           std::ranges::count(store::list_rule_sets(folders), name, &store::Listed::name) > 0;
}

}  // namespace pearlwake::play

#include "pearlwake/play/rule_sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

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

// Beside the file that names it, at the top, or in rules/. A set may build on the shipped one whose name it has.
std::optional<std::string> find_in_pack(const std::string& name, const Diagnostic& named_at,
                                        const store::PackFiles& pack) {
    const Path naming_file = to_path(named_at.file);
    const std::string beside = to_text(naming_file.lexically_relative(pack.path_of("")).parent_path() / "");
    for (const std::string& place : {beside + name, name, "rules/" + name}) {
        const auto within = store::name_within_pack(place.ends_with(".toml") ? place : place + ".toml");
        auto found = within ? pack.find(*within) : std::nullopt;
        if (found && pack.path_of(*found) != naming_file) return found;
    }
    return {};
}

void require_shipped(const std::string& name, Diagnostic named_at, const store::Folders& folders) {
    const auto shipped = store::list_rule_sets({.data = folders.data});
    if (built_in_set(name) != nullptr || std::ranges::count(shipped, name, &store::Listed::name) > 0) return;
    named_at.message = store::name_within_pack(name)
                           ? fmt::format("there is no rule set '{}' in the pack or the game; put its file in the pack",
                                         printable(name))
                           : "this rule set lies outside the pack; copy it in, and give its name there";
    throw InputError({std::move(named_at)});
}

NamedRules load_on_bases(const std::string& name, Diagnostic named_at, const store::Folders& folders,
                         const store::PackFiles* pack, int depth) {
    if (depth > most_bases) {
        named_at.message = fmt::format("these bases lead round in a circle, or are over {} deep", most_bases);
        throw InputError({std::move(named_at)});
    }
    const auto packed = pack != nullptr ? find_in_pack(name, named_at, *pack) : std::nullopt;
    if (pack != nullptr && !packed) require_shipped(name, named_at, folders);
    const Rules* built_in = packed ? nullptr : built_in_set(name);
    const Path file = packed                ? pack->path_of(*packed)
                      : built_in != nullptr ? folders.data / "rules" / to_path(name + ".toml")
                                            : find_rule_set(name, std::move(named_at), folders);
    if (built_in != nullptr && !is_there(file)) return {*built_in, name};

    const std::string text = packed ? decode_text(pack->read(*packed), to_text(file)) : read_text(file);
    RuleSet set = read_rule_set({.text = text, .file = to_text(file)});
    if (packed) set.base_place.file = to_text(file);
    NamedRules base = built_in == &classic_rules()
                          ? NamedRules{classic_rules()}
                          : load_on_bases(set.base, set.base_place, folders, packed ? pack : nullptr, depth + 1);
    base.files.insert(base.files.begin(), file);
    Rules rules = with_changes(base.rules, set.changes);
    constexpr std::string_view edited = " (edited)";
    const bool is_edited = base.label.ends_with(edited) || (built_in != nullptr && rules != *built_in);
    return {std::move(rules), to_text(file.stem()).append(is_edited ? edited : ""), set.description,
            std::move(base.files)};
}

}  // namespace

NamedRules load_rule_set(const std::string& name, const Diagnostic& named_at, const store::Folders& folders,
                         const store::PackFiles* pack) {
    return load_on_bases(name, named_at, folders, pack, 0);
}

bool has_rule_set(const std::string& name, const store::Folders& folders) {
    return built_in_set(name) != nullptr || is_there(to_path(name)) ||
           std::ranges::count(store::list_rule_sets(folders), name, &store::Listed::name) > 0;
}

}  // namespace pearlwake::play

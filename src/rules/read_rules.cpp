// Reading rule values from TOML and from flags, with a message for every fault.
#include <fmt/core.h>
#include <toml++/toml.h>

#include <charconv>

#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/keys.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {

namespace built_in {
std::string_view classic_toml();
}

namespace {

constexpr int rules_version = 1;
constexpr std::size_t longest_list = 256;

// The whole of `text`, but for one of the allowed endings.
std::optional<std::int64_t> leading_number(std::string_view text, std::initializer_list<std::string_view> endings) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = trim(text.substr(end - text.data()));
    if (error != std::errc{} || std::ranges::find(endings, rest) == endings.end()) return {};
    return number;
}

std::optional<std::int64_t> number_from_text(const RuleRange& range, std::string_view text) {
    if (range.unit == RuleUnit::choice) return std::ranges::find(range.choices, text) - range.choices.begin();
    if (range.unit == RuleUnit::percent) return leading_number(text, {"", "%"});
    if (range.unit == RuleUnit::number) return leading_number(text, {""});
    if (range.unit == RuleUnit::flag) return {};
    if (const auto ticks = leading_number(text, {"tick", "ticks"})) return ticks;
    return parse_time(text);
}

std::optional<std::int64_t> number_from_node(const RuleRange& range, const toml::node& node) {
    if (const auto* text = node.as_string()) return number_from_text(range, text->get());
    if (range.unit == RuleUnit::flag) return node.value_exact<bool>();
    const auto number = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    // A bare number is no time: it could mean seconds or ticks.
    if (range.unit == RuleUnit::choice || (range.unit == RuleUnit::time && number != 0)) return {};
    return number;
}

bool is_within(const RuleRange& range, std::optional<std::int64_t> number) {
    return number && *number >= range.least && *number <= range.most;
}

class RuleReader {
public:
    RuleReader(const TomlSource& source, Diagnostics& diagnostics) : source_(source), diagnostics_(diagnostics) {}

    void report(const toml::source_region& where, std::string message) {
        const int line = static_cast<int>(where.begin.line);
        diagnostics_.push_back({.file = source_.file,
                                .line = line + source_.first_line - 1,
                                .column = static_cast<int>(where.begin.column),
                                .message = std::move(message),
                                .source_line = std::string(line_at(source_.text, line))});
    }

    RuleChanges read_table(const toml::table& table) {
        constexpr std::size_t most_faults = 100;
        RuleChanges changes;
        for (const auto& [name, node] : table) {
            const std::size_t faults = diagnostics_.size();
            if (faults >= most_faults) break;
            if (const RuleKey* key = find_rule_key(name.str())) {
                RuleValue value = read_value(*key, node);
                if (diagnostics_.size() == faults) changes.push_back({std::string(key->name), std::move(value)});
            } else {
                report_unknown(name);
            }
        }
        return changes;
    }

private:
    void report_unknown(const toml::key& name) {
        std::vector<std::string_view> names;
        for (const RuleKey& key : rule_keys()) names.push_back(key.name);
        report(name.source(),
               fmt::format("there is no rule '{}'; the nearest is '{}'", name.str(), nearest_name(name.str(), names)));
    }

    // Where a list is expected, a lone value counts as a list of one.
    RuleValue read_value(const RuleKey& key, const toml::node& node) {
        if (key.shape == RuleShape::single) return {{read_number(key, node)}};
        const toml::array* rows = node.as_array();
        if (key.shape != RuleShape::list_by_level || rows == nullptr || !rows->is_homogeneous<toml::array>()) {
            return {read_row(key, node)};
        }
        RuleValue value;
        if (!fits(key, *rows)) return value;
        for (const toml::node& row : *rows) value.push_back(read_row(key, row));
        return value;
    }

    Numbers read_row(const RuleKey& key, const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr) return {read_number(key, node)};
        Numbers row;
        if (!fits(key, *list)) return row;
        for (const toml::node& item : *list) row.push_back(read_number(key, item));
        return row;
    }

    bool fits(const RuleKey& key, const toml::array& list) {
        const std::size_t least = key.range.may_be_empty ? 0 : 1;
        if (list.size() >= least && list.size() <= longest_list) return true;
        report(list.source(), fmt::format("'{}' takes a list of {} to {} values", key.name, least, longest_list));
        return false;
    }

    int read_number(const RuleKey& key, const toml::node& node) {
        const auto number = number_from_node(key.range, node);
        if (is_within(key.range, number)) return static_cast<int>(*number);
        std::string message = fmt::format("'{}' takes {}", key.name, describe(key.range));
        if (key.range.unit == RuleUnit::time) message += R"(, written like "6s", "200ms" or "3 ticks")";
        if (key.range.unit == RuleUnit::choice && node.is_string()) {
            message += fmt::format("; the nearest is '{}'", nearest_name(node.as_string()->get(), key.range.choices));
        }
        report(node.source(), std::move(message));
        return key.range.least;
    }

    const TomlSource& source_;
    Diagnostics& diagnostics_;
};

}  // namespace

RuleSet read_rule_set(const TomlSource& source) {
    Diagnostics diagnostics;
    RuleReader reader(source, diagnostics);
    RuleSet set;
    try {
        toml::table table = toml::parse(source.text);
        if (const toml::node* version = table.get("version");
            version != nullptr && version->value_or(0) != rules_version) {
            reader.report(version->source(),
                          fmt::format("'version' takes the number {}; a higher one needs a newer release of the game",
                                      rules_version));
        }
        set.description = printable(table["description"].value_or(""));
        table.erase("version");
        table.erase("description");
        set.changes = reader.read_table(table);
    } catch (const toml::parse_error& error) {
        reader.report(error.source(), fmt::format("this is not TOML: {}", error.description()));
    }
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::line);
    if (!diagnostics.empty()) throw InputError(std::move(diagnostics));
    return set;
}

RuleChanges read_rule_table(const TomlSource& source, std::string_view table, Diagnostics& diagnostics) {
    try {
        const toml::table settings = toml::parse(source.text);
        const toml::table* rules = settings[table].as_table();
        return rules == nullptr ? RuleChanges{} : RuleReader(source, diagnostics).read_table(*rules);
    } catch (const toml::parse_error&) {
        return {};
    }
}

RuleChange read_rule_flag(std::string_view flag, std::string_view key, std::string_view typed) {
    const RuleRange& range = find_rule_key(key)->range;
    const auto number = number_from_text(range, typed);
    if (!is_within(range, number)) {
        const std::string_view example = range.unit == RuleUnit::time ? ", written like 200ms, 20s or 1m30s" : "";
        throw UsageError(fmt::format("{} takes {}{}, not '{}'", flag, describe(range), example, typed));
    }
    return {std::string(key), {{static_cast<int>(*number)}}};
}

Rules read_complete_rules(const TomlSource& source) {
    const RuleChanges changes = read_rule_set(source).changes;
    for (const RuleKey& key : rule_keys()) {
        if (std::ranges::find(changes, key.name, &RuleChange::key) == changes.end()) {
            throw InputError(source.file, fmt::format("the rule '{}' is missing", key.name));
        }
    }
    return with_changes({}, changes);
}

const Rules& built_in_rules() {
    static const Rules rules = read_complete_rules({built_in::classic_toml(), "classic.toml"});
    return rules;
}

}  // namespace pearlwake

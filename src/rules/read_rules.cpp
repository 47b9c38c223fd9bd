// Reading rule values from TOML and from flags, with a message for every fault.
#include <fmt/format.h>
#include <algorithm>

#include <charconv>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/rules/keys.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/rules/rule_table.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake {

namespace built_in {
std::string_view base_rules_toml();
std::string_view reef_toml();
}  // namespace built_in

namespace {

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
    RuleReader(const Toml& document, Diagnostics& diagnostics) : document_(document), diagnostics_(diagnostics) {}

    void report(const toml::source_region& where, std::string message) {
        if (diagnostics_.size() < max_listed_faults) diagnostics_.push_back(document_.fault(where, std::move(message)));
    }

    RuleChanges read_table(const toml::table& table) {
        RuleChanges changes;
        for (const auto& [name, node] : table) {
            const std::size_t faults = diagnostics_.size();
            if (faults >= max_listed_faults) break;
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

    const Toml& document_;
    Diagnostics& diagnostics_;
};

// The numbers of a value as write_value gives it, with a new row after each closing bracket.
std::optional<RuleValue> read_written_value(const RuleKey& key, std::string_view text) {
    RuleValue rows(1);
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of("[],\""), rest.size());
        if (const std::string_view item = trim(rest.substr(0, end)); !item.empty()) {
            const auto number = key.range.unit == RuleUnit::flag ? item == "true" : number_from_text(key.range, item);
            if (!is_within(key.range, number) || rows.back().size() == longest_list) return {};
            rows.back().push_back(static_cast<int>(*number));
        }
        if (rest.substr(end).starts_with("], ")) rows.emplace_back();
        if (rows.size() > longest_list) return {};
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    const bool has_gap = !key.range.may_be_empty && std::ranges::any_of(rows, &Numbers::empty);
    if (has_gap || (key.shape == RuleShape::single && rows[0].size() > 1) || write_value(key, rows) != text) return {};
    return rows;
}

}  // namespace

RuleSet read_rule_set(const TomlSource& source) {
    Toml document(source);
    toml::table& table = document.root();
    Diagnostics diagnostics;
    RuleReader reader(document, diagnostics);
    const auto version = table["version"].value_or(rules_version);
    if (table.contains("version") && (!table["version"].is_integer() || version < 1 || version > rules_version)) {
        reader.report(
            table.at("version").source(),
            fmt::format(
                "'version' takes a number up to {}, without quotes; a higher one needs a newer release of the game",
                rules_version));
    }
    RuleSet set{.description = printable(table["description"].value_or(""))};
    if (const toml::node* words = table.get("description"); words != nullptr && !words->is_string()) {
        reader.report(words->source(), "'description' takes text in quotes");
    }
    set.base = table["base"].value_or("");
    if (const toml::node* base = table.get("base")) {
        set.base_place = document.fault(base->source(), "");
        if (set.base.empty() || set.base.find_first_of("/\\:") != std::string::npos) {
            reader.report(base->source(), R"('base' takes the name of a rule set, such as "classic", not a path)");
        }
    }
    for (const std::string_view key : {"version", "description", "base"}) table.erase(key);
    const bool is_old = upgrade::rules_in(table) || version == 1;
    if (set.base.empty()) set.base = is_old ? classic_rule_set : default_rule_set;
    set.changes = reader.read_table(table);
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::line);
    if (!diagnostics.empty()) throw InputError(std::move(diagnostics));
    return set;
}

RuleChanges read_rule_table(const Toml& document, const toml::table& parent, std::string_view name,
                            Diagnostics& diagnostics) {
    const toml::table* rules = parent[name].as_table();
    return rules == nullptr ? RuleChanges{} : RuleReader(document, diagnostics).read_table(*rules);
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

RuleChanges read_written_changes(std::string_view text, const std::string& file) {
    constexpr std::string_view equals = " = ";
    RuleChanges changes;
    for (const std::string_view line : split_lines(text)) {
        const std::string_view name = line.substr(0, line.find(equals));
        const RuleKey* key = find_rule_key(name);
        if (key == nullptr) {
            throw InputError(file, fmt::format("there is no rule '{}' in this release", printable(name.substr(0, 64))));
        }
        const auto value = read_written_value(*key, line.substr(std::min(name.size() + equals.size(), line.size())));
        if (!value) throw InputError(file, fmt::format("'{}' takes {}", name, describe(key->range)));
        if (changes.size() == rule_keys().size()) throw InputError(file, "it states a rule twice");
        changes.push_back({std::string(name), *value});
    }
    return changes;
}

const Rules& classic_rules() {
    static const Rules rules =
        with_changes({}, read_rule_set({built_in::base_rules_toml(), "base-rules.toml"}).changes);
    return rules;
}

const Rules& reef_rules() {
    static const Rules rules =
        with_changes(classic_rules(), read_rule_set({built_in::reef_toml(), "reef.toml"}).changes);
    return rules;
}

}  // namespace pearlwake

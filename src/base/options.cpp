// The kinds of option that commands are made from. CLI11's validators do not serve: they read 010 as eight and 0x10
// as sixteen, and their messages do not say what a value must look like.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "pearlwake/base/command_line.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) return {};
    return number;
}

[[noreturn]] void refuse_value(const std::string& names, std::string_view allowed, std::string_view typed) {
    throw UsageError(fmt::format("{} takes {}, not '{}'", names.substr(names.rfind(',') + 1), allowed, typed));
}

template <class Number, class Target>
Option ranged_option(std::string names, std::string help, Number least, Number most, Target& target) {
    auto take = [names, least, most, &target](const std::string& typed) {
        const auto number = number_within(typed, least, most);
        if (!number) refuse_value(names, fmt::format("a whole number from {} to {}", least, most), typed);
        target = Number{*number};
    };
    return {std::move(names), "N", std::move(help), take};
}

}  // namespace

Option Option::required() const {
    Option changed = *this;
    changed.is_required = true;
    return changed;
}

Option Option::repeated() const {
    Option changed = *this;
    changed.is_repeated = true;
    return changed;
}

Option flag_option(std::string names, std::string help, bool& target) {
    return {std::move(names), "", std::move(help), [&target](const std::string&) { target = true; }};
}

Option text_option(std::string names, std::string placeholder, std::string help, std::string& target) {
    return {std::move(names), std::move(placeholder), std::move(help),
            [&target](const std::string& typed) { target = typed; }};
}

Option choice_option(std::string names, std::string help, std::vector<std::string_view> choices, std::string& target) {
    std::string placeholder = join(choices, "|");
    auto take = [names, choices = std::move(choices), &target](const std::string& typed) {
        if (std::ranges::find(choices, typed) == choices.end()) refuse_value(names, "one of " + join(choices), typed);
        target = typed;
    };
    return {std::move(names), std::move(placeholder), std::move(help), take};
}

Option number_option(std::string names, std::string help, int least, int most, std::optional<int>& target) {
    return ranged_option(std::move(names), std::move(help), least, most, target);
}

Option number_option(std::string names, std::string help, int least, int most, int& target) {
    return ranged_option(std::move(names), std::move(help), least, most, target);
}

Option seed_option(std::string help, std::optional<std::uint64_t>& target) {
    return ranged_option("--seed", std::move(help), std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
                         target);
}

Option size_option(std::string names, std::string help, int least, int most, int& width, int& height) {
    auto take = [names, least, most, &width, &height](std::string_view typed) {
        const std::size_t cross = typed.find_first_of("xX");
        const auto wide = number_within(typed.substr(0, cross), least, most);
        const auto high = number_within(typed.substr(cross + 1), least, most);
        if (cross == std::string_view::npos || !wide || !high) {
            refuse_value(names, fmt::format("WIDTHxHEIGHT, each from {} to {}", least, most), typed);
        }
        width = *wide;
        height = *high;
    };
    return {std::move(names), "WxH", std::move(help), take};
}

}  // namespace pearlwake

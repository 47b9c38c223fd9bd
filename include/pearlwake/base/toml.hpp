// The one reader of TOML. It refuses what is past its limits before the library sees it.
#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/toml_source.hpp"

namespace pearlwake {

class Toml {
public:
    // Throws InputError. The source's text must outlive this.
    explicit Toml(TomlSource source);

    [[nodiscard]] toml::table& root() { return root_; }
    [[nodiscard]] const toml::table& root() const { return root_; }

    [[nodiscard]] Diagnostic fault(const toml::source_region& place, std::string message,
                                   Severity severity = Severity::error) const;

private:
    [[nodiscard]] std::string screened_text() const;

    TomlSource source_;
    std::vector<std::string_view> lines_;
    toml::table root_;
};

}  // namespace pearlwake

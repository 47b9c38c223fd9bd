#include "pearlwake/store/backlog.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::store {

std::string cause_of(const std::exception& error) {
    const auto* of_file = dynamic_cast<const InputError*>(&error);
    return of_file != nullptr ? of_file->diagnostics().front().message : error.what();
}

std::string trouble_text(std::string_view subject, const std::exception& cause) {
    return fmt::format("{} not saved yet: {}.", subject, cause_of(cause));
}

}  // namespace pearlwake::store

#include "pearlwake/store/backlog.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::store {

std::string cause_of(const std::exception& error) {
    const auto* of_file = dynamic_cast<const InputError*>(&error);
    const std::string message = of_file != nullptr ? of_file->diagnostics().front().message : error.what();
    const std::size_t colon = message.rfind(": ");
    return colon == std::string::npos ? message : message.substr(colon + 2);
}

std::string trouble_text(std::string_view subject, const std::exception& cause) {
    return fmt::format("{} not saved yet: {}.", subject, cause_of(cause));
}

}  // namespace pearlwake::store

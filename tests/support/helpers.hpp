// Helpers for the tests of every folder. Tests run from the repository's root.
#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <string_view>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/rules/species.hpp"

namespace pearlwake::test {

// The tests' own maze. data/level.txt is there for players to change.
inline constexpr const char* test_maze_file = "tests/support/maze.txt";

// A fresh folder that is removed with its owner.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("pearlwake-test-" + std::to_string(std::random_device{}()));
};

constexpr Species species(std::string_view name) {
    return species_named(name).value();
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// The message of the InputError that `action` throws, or nothing if it throws none.
template <class Action>
std::string refusal_of(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

}  // namespace pearlwake::test

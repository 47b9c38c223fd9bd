// The editor's unsaved work. A draft never changes: each new state has a name of its own, and the state before it is
// then removed. So two windows that work on one maze cannot write over each other.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pearlwake/store/file_writer.hpp"

namespace pearlwake::store {

struct Draft {
    std::string name;
    std::string text;
    std::filesystem::file_time_type written;
};

// An empty path stands for a new maze. Nothing waits for a write, and nothing throws.
class Drafts {
public:
    explicit Drafts(const Folders& folders, Executor executor = {});

    // Newest first.
    [[nodiscard]] std::vector<Draft> of(const Path& maze) const;
    [[nodiscard]] bool has(const std::string& name) const;

    // Returns its name. The draft named `earlier`, if any, goes once this one is on the disk.
    std::string keep(const Path& maze, std::string text, const std::string& earlier = {});
    void drop(const std::string& name);

    [[nodiscard]] FileWriter& writer() { return writer_; }

private:
    struct Unwritten {
        std::map<std::string, Draft> added;
        std::set<std::string> dropped;
    };
    [[nodiscard]] std::vector<Path> folders_in_use() const;
    void write(const std::string& dropped, std::optional<Draft> added);

    Folders folders_;
    Unwritten unwritten_;  // out of date once the writer is idle
    FileWriter writer_;
};

}  // namespace pearlwake::store

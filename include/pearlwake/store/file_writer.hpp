// Writes some of the player's files in the background, and goes on trying. What the data folder still refuses at the
// end goes to the spare folder.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "pearlwake/store/backlog.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::store {

class FileWriter {
public:
    // It is told the folder to write in, and throws InputError.
    using Job = std::function<void(const Path& folder)>;

    // `subject` is for the player: "Options".
    FileWriter(Folders folders, std::string subject, Executor executor);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter() { flush(); }

    // As those of Backlog.
    void add(Job job, std::optional<std::int64_t> key = {}) { backlog_.add(std::move(job), key); }
    void poll(std::chrono::steady_clock::time_point now) { backlog_.poll(now); }
    [[nodiscard]] const std::string& trouble() const { return backlog_.trouble(); }
    [[nodiscard]] bool is_idle() const { return backlog_.jobs().empty(); }

    // Waits for one more try. False if no disk would take something.
    bool flush();

private:
    [[nodiscard]] Attempt attempt(const Backlog<Job>::Jobs& jobs, const Path& folder) const;

    Folders folders_;
    std::string subject_;
    Backlog<Job> backlog_;
};

}  // namespace pearlwake::store

#include "pearlwake/store/file_writer.hpp"

#include <utility>

#include "pearlwake/store/spare_folder.hpp"

namespace pearlwake::store {

FileWriter::FileWriter(Folders folders, std::string subject, Executor executor)
    : folders_(std::move(folders)),
      subject_(std::move(subject)),
      backlog_(executor, [this](const Backlog<Job>::Jobs& jobs) { return attempt(jobs, folders_.user); }) {}

bool FileWriter::flush() {
    backlog_.flush();
    return is_idle() || (make_spare_folder(folders_.spare) && attempt(backlog_.jobs(), folders_.spare).trouble.empty());
}

Attempt FileWriter::attempt(const Backlog<Job>::Jobs& jobs, const Path& folder) const {
    Attempt attempt;
    try {
        make_folder(folder);
        for (; attempt.kept < jobs.size(); ++attempt.kept) (*jobs[attempt.kept])(folder);
    } catch (const std::runtime_error& error) {
        attempt.trouble = trouble_text(subject_, error);
    }
    return attempt;
}

}  // namespace pearlwake::store

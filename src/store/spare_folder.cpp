#include "pearlwake/store/spare_folder.hpp"

#include <fmt/format.h>

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake::store {
namespace {

// A file that has been saved since stays as it is.
void bring_back(const Path& spare, const Path& own) {
    std::error_code ignored;
    if (!is_there(spare)) return;
    try {
        if (!is_there(own) || last_write_time(own, ignored) <= last_write_time(spare, ignored)) {
            make_folder(own.parent_path());
            write_atomically(own, read_bytes(spare, max_text_file_bytes));
        }
        std::filesystem::remove(spare, ignored);
    } catch (const InputError&) {
        return;  // at the next run
    }
}

}  // namespace

Path spare_folder_for(const Path& user_folder) {
    std::error_code error;
    const Path temporary = std::filesystem::temp_directory_path(error);
    if (error || user_folder.empty()) return {};
    return absolute_path(temporary) / fmt::format("{}-unsaved-{:016x}", folder_name, hash_text(to_text(user_folder)));
}

#ifdef _WIN32
// Each user has a temporary folder of their own.
bool is_private_folder(const Path& folder) {
    return is_there(folder);
}

bool make_spare_folder(const Path& folder) {
    std::error_code ignored;
    std::filesystem::create_directory(folder, ignored);
    return is_private_folder(folder);
}
#else
bool is_private_folder(const Path& folder) {
    struct stat facts{};
    return lstat(folder.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == geteuid() &&
           (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool make_spare_folder(const Path& folder) {
    mkdir(folder.c_str(), S_IRWXU);
    return is_private_folder(folder);
}
#endif

void bring_back_spare_files(const Folders& folders) {
    if (!is_private_folder(folders.spare)) return;
    bring_back(folders.spare / settings_file_name, folders.own(settings_file_name));
    for (const Path& draft : entries_of(folders.spare / drafts_folder_name)) {
        bring_back(draft, folders.own(drafts_folder_name) / draft.filename());
    }
}

}  // namespace pearlwake::store

#include "pearlwake/store/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/store/spare_folder.hpp"

namespace pearlwake::store {
namespace {

std::string start_of_names_for(const Path& maze) {
    return to_text(to_path(draft_name(maze)).stem());
}

}  // namespace

Drafts::Drafts(const Folders& folders, Executor executor) : folders_(folders), writer_(folders, "Drawing", executor) {}

std::vector<Path> Drafts::folders_in_use() const {
    std::vector<Path> folders;
    if (!folders_.user.empty()) folders.push_back(folders_.own(drafts_folder_name));
    if (is_private_folder(folders_.spare)) folders.push_back(folders_.spare / drafts_folder_name);
    return folders;
}

std::vector<Draft> Drafts::of(const Path& maze) const {
    const std::string start = start_of_names_for(maze);
    std::map<std::string, Draft> found;
    if (!writer_.is_idle()) found = unwritten_.added;
    for (const Path& folder : folders_in_use()) {
        for (const Path& file : entries_of(folder)) {
            const std::string name = to_text(file.filename());
            if (!name.starts_with(start) || !has(name)) continue;
            std::error_code ignored;
            try {
                found.emplace(name, Draft{name, read_bytes(file, max_text_file_bytes), last_write_time(file, ignored)});
            } catch (const InputError&) {
                continue;  // its window has just replaced it
            }
        }
    }
    std::vector<Draft> drafts;
    for (auto& [name, draft] : found) {
        if (name.starts_with(start)) drafts.push_back(std::move(draft));
    }
    std::ranges::sort(drafts, std::greater{}, &Draft::written);
    return drafts;
}

bool Drafts::has(const std::string& name) const {
    if (!writer_.is_idle() && unwritten_.added.contains(name)) return true;
    if (name.empty() || (!writer_.is_idle() && unwritten_.dropped.contains(name))) return false;
    return std::ranges::any_of(folders_in_use(), [&](const Path& folder) { return is_there(folder / to_path(name)); });
}

std::string Drafts::keep(const Path& maze, std::string text, const std::string& earlier) {
    std::random_device device;
    std::string name = fmt::format("{}-{:08x}{:08x}.txt", start_of_names_for(maze), device(), device());
    write(earlier, Draft{name, std::move(text), std::filesystem::file_time_type::clock::now()});
    return name;
}

void Drafts::drop(const std::string& name) {
    if (!name.empty()) write(name, {});
}

void Drafts::write(const std::string& dropped, std::optional<Draft> added) {
    if (writer_.is_idle()) unwritten_ = {};
    if (added) unwritten_.added.emplace(added->name, *added);
    if (!dropped.empty()) unwritten_.dropped.insert(dropped);
    unwritten_.added.erase(dropped);
    // Each job does all that is still to be done, so it replaces the one before.
    constexpr std::int64_t only_key = 0;
    const auto job = [work = unwritten_, places = folders_in_use()](const Path& folder) {
        for (const auto& [name, draft] : work.added) {
            make_folder(folder / drafts_folder_name);
            write_atomically(folder / drafts_folder_name / to_path(name), draft.text);
        }
        for (const Path& place : places) {
            std::error_code ignored;
            for (const std::string& name : work.dropped) std::filesystem::remove(place / to_path(name), ignored);
        }
    };
    writer_.add(job, only_key);
}

}  // namespace pearlwake::store

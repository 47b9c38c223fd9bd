#include "pearlwake/store/pack_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/natural_order.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/store/zip.hpp"

namespace pearlwake::store {
namespace {

constexpr std::string_view link_message = "this is a link, which a pack does not follow; put the file itself here";

bool is_system_litter(std::string_view name) {
    const std::string path = fmt::format("/{}/", name);
    return path.find("/.") != std::string::npos || path.find("/__MACOSX/") != std::string::npos || name.ends_with('~');
}

}  // namespace

std::optional<std::string> name_within_pack(std::string_view written) {
    const bool has_drive = written.size() > 1 && written[1] == ':';
    if (has_drive || written.starts_with('/') || written.starts_with('\\')) return {};
    std::vector<std::string_view> parts;
    while (!written.empty()) {
        const std::string_view part = written.substr(0, written.find_first_of("/\\"));
        written.remove_prefix(std::min(part.size() + 1, written.size()));
        if (part == "..") {
            if (parts.empty()) return {};
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    return join(parts, "/");
}

PackFiles::PackFiles(Path location) : location_(std::move(location)) {
    std::error_code ignored;
    is_zip_ = !std::filesystem::is_directory(location_, ignored);
    is_zip_ ? list_zip() : list_folder();
    enter_top_folder();
    for (Entry& entry : entries_) entry.key = natural_key(entry.name);
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.key, entry.name); });
}

void PackFiles::check_limits(std::size_t entries, std::uintmax_t bytes) const {
    if (entries > max_pack_entries) {
        throw InputError(to_text(location_),
                         fmt::format("a pack holds at most {} files and folders", max_pack_entries));
    }
    if (bytes > max_pack_bytes) {
        throw InputError(to_text(location_),
                         fmt::format("a pack holds at most {} MiB when unpacked", max_pack_bytes >> 20U));
    }
}

void PackFiles::add(const std::string& stored, bool is_link) {
    const auto name = name_within_pack(stored);
    if (!name) {
        throw InputError(to_text(location_), fmt::format("its entry '{}' lies outside the pack", printable(stored)));
    }
    if (!name->empty() && !is_system_litter(*name)) entries_.push_back({*name, {}, stored, is_link});
}

void PackFiles::list_folder() {
    std::size_t count = 0;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(location_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const bool is_link = entry->is_symlink(ignored);
        if (is_system_litter(to_text(entry->path().filename()))) {
            entry.disable_recursion_pending();
        } else if (is_link || entry->is_regular_file(ignored)) {
            if (!is_link) bytes += entry->file_size(ignored);
            add(to_text(entry->path().lexically_relative(location_)), is_link);
        }
        check_limits(++count, bytes);
    }
    if (error) throw InputError(to_text(location_), "cannot read this folder: " + error.message());
}

void PackFiles::list_zip() {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(location_, error);
    if (error) throw InputError(to_text(location_), "cannot open it: " + error.message());
    check_limits(0, size);
    const ZipReader zip(location_);
    std::uintmax_t bytes = 0;
    check_limits(zip.entry_count(), bytes);
    for (std::size_t index = 0; index < zip.entry_count(); ++index) {
        const ZipEntry entry = zip.entry(index);
        check_limits(0, entry.size);  // by itself first, so that the sum cannot wrap round
        check_limits(0, bytes += entry.size);
        if (!entry.name.ends_with('/') && !entry.name.ends_with('\\')) add(entry.name, entry.is_link);
    }
}

void PackFiles::enter_top_folder() {
    if (entries_.empty()) return;
    std::string_view shared = entries_.front().name;
    for (const Entry& entry : entries_) {
        shared = shared.substr(0, std::ranges::mismatch(shared, entry.name).in1 - shared.begin());
    }
    top_ = shared.substr(0, shared.rfind('/') + 1);
    for (Entry& entry : entries_) entry.name.erase(0, top_.size());
}

std::vector<std::string> PackFiles::names() const {
    std::vector<std::string> names(entries_.size());
    std::ranges::transform(entries_, names.begin(), &Entry::name);
    return names;
}

std::optional<std::string> PackFiles::find(std::string_view name) const {
    auto entry = std::ranges::find(entries_, name, &Entry::name);
    if (entry == entries_.end()) entry = std::ranges::find(entries_, natural_key(name), &Entry::key);
    return entry == entries_.end() ? std::nullopt : std::optional(entry->name);
}

Path PackFiles::path_of(std::string_view name) const {
    return location_ / to_path(top_ + std::string(name));
}

std::string PackFiles::read(std::string_view name, std::size_t max_bytes) const {
    const std::string file = to_text(path_of(name));
    const auto entry = std::ranges::find(entries_, name, &Entry::name);
    if (entry == entries_.end()) throw InputError(file, "the pack has no such file");
    if (entry->is_link) throw InputError(file, std::string(link_message));
    if (open_zip_) return open_zip_->read(entry->stored, max_bytes, file);
    // The zip is opened for each file: Windows would not let its owner replace one that is held open.
    if (is_zip_) return ZipReader(location_).read(entry->stored, max_bytes, file);
    return read_bytes(location_ / to_path(entry->stored), max_bytes);
}

PackFiles PackFiles::held_open() const {
    PackFiles files = *this;
    if (is_zip_) files.open_zip_ = std::make_shared<const ZipReader>(location_);
    return files;
}

}  // namespace pearlwake::store

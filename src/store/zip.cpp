#include "pearlwake/store/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/late_library.hpp"

namespace pearlwake::store {
namespace {

const LateLibrary& libzip() {
    static const LateLibrary library({"libzip.so.5", "libzip.so.4"});  // Debian 12 has the second
    return library;
}
#define PEARLWAKE_ZIP(name) PEARLWAKE_LATE(libzip(), zip_##name)

struct CloseZipEntry {
    void operator()(zip_file_t* entry) const { PEARLWAKE_ZIP(fclose)(entry); }
};

std::unique_ptr<zip_t, DiscardZip> open_zip(const std::string& file, int flags) {
    int code = 0;
    std::unique_ptr<zip_t, DiscardZip> archive(PEARLWAKE_ZIP(open)(file.c_str(), flags, &code));
    if (archive) return archive;
    zip_error_t error;
    PEARLWAKE_ZIP(error_init_with_code)(&error, code);
    const std::string cause =
        code == ZIP_ER_NOZIP ? "it is not one, or it was cut short" : PEARLWAKE_ZIP(error_strerror)(&error);
    PEARLWAKE_ZIP(error_fini)(&error);
    throw InputError(file, "cannot open it as a zip: " + cause);
}

}  // namespace

void DiscardZip::operator()(zip_t* archive) const {
    PEARLWAKE_ZIP(discard)(archive);
}

ZipReader::ZipReader(const Path& file) : file_(to_text(file)), archive_(open_zip(file_, ZIP_RDONLY)) {}

std::size_t ZipReader::entry_count() const {
    return static_cast<std::size_t>(PEARLWAKE_ZIP(get_num_entries)(archive_.get(), 0));
}

ZipEntry ZipReader::entry(std::size_t index) const {
    zip_stat_t facts;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (PEARLWAKE_ZIP(stat_index)(archive_.get(), index, 0, &facts) != 0 ||
        PEARLWAKE_ZIP(file_get_external_attributes)(archive_.get(), index, 0, &system, &attributes) != 0) {
        throw InputError(file_, fmt::format("the zip is damaged: {}", PEARLWAKE_ZIP(strerror)(archive_.get())));
    }
    // A Unix mode fills the upper half.
    constexpr zip_uint32_t kind_bits = 0170000;
    constexpr zip_uint32_t link_kind = 0120000;
    return {facts.name, facts.size, system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & kind_bits) == link_kind};
}

std::string ZipReader::read(const std::string& name, std::size_t max_bytes, const std::string& shown_as) const {
    const auto failure = [&](std::string_view cause) {
        return InputError(shown_as, fmt::format("cannot unpack it: {}", cause));
    };
    std::size_t index = 0;
    for (; index < entry_count(); ++index) {
        const char* other = PEARLWAKE_ZIP(get_name)(archive_.get(), index, 0);
        if (other != nullptr && name == other) break;
    }
    if (index == entry_count()) throw failure("it is no longer in the zip");
    const std::uint64_t size = entry(index).size;
    if (size > max_bytes) {
        throw InputError(shown_as, fmt::format("the file is over the limit of {} MiB", max_bytes >> 20U));
    }
    const std::unique_ptr<zip_file_t, CloseZipEntry> stream(PEARLWAKE_ZIP(fopen_index)(archive_.get(), index, 0));
    if (!stream) throw failure(PEARLWAKE_ZIP(strerror)(archive_.get()));

    std::string bytes(size, '\0');
    const zip_int64_t count = PEARLWAKE_ZIP(fread)(stream.get(), bytes.data(), size);
    // The checksum is tested only by a read that meets the end.
    char beyond = 0;
    const zip_int64_t excess = PEARLWAKE_ZIP(fread)(stream.get(), &beyond, 1);
    if (count < 0 || excess < 0) throw failure(PEARLWAKE_ZIP(file_strerror)(stream.get()));
    if (count != std::ssize(bytes) || excess > 0) throw failure("its size is not the one that the zip states");
    return bytes;
}

void write_zip(const Path& file, const std::map<std::string, std::string>& contents) {
    auto archive = open_zip(to_text(file), ZIP_CREATE | ZIP_TRUNCATE);
    const auto failure = [&] {
        return InputError(to_text(file), fmt::format("cannot write it: {}", PEARLWAKE_ZIP(strerror)(archive.get())));
    };
    for (const auto& [name, bytes] : contents) {
        zip_source_t* source = PEARLWAKE_ZIP(source_buffer)(archive.get(), bytes.data(), bytes.size(), 0);
        if (source == nullptr) throw failure();
        if (PEARLWAKE_ZIP(file_add)(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS) >= 0) continue;
        PEARLWAKE_ZIP(source_free)(source);
        throw failure();
    }
    if (PEARLWAKE_ZIP(close)(archive.get()) != 0) throw failure();
    [[maybe_unused]] const zip_t* freed_by_closing = archive.release();
}

#undef PEARLWAKE_ZIP

}  // namespace pearlwake::store

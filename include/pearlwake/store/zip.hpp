// The one door to libzip. Every failure is an InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "pearlwake/base/files.hpp"

struct zip;

namespace pearlwake::store {

struct ZipEntry {
    std::string name;
    std::uint64_t size = 0;  // unpacked, as the zip claims
    bool is_link = false;
};

struct DiscardZip {
    void operator()(::zip* archive) const;
};

class ZipReader {
public:
    explicit ZipReader(const Path& file);

    [[nodiscard]] std::size_t entry_count() const;
    [[nodiscard]] ZipEntry entry(std::size_t index) const;
    // Never unpacks more than the entry claims to hold. `shown_as` names it in messages.
    [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes, const std::string& shown_as) const;

private:
    std::string file_;
    std::unique_ptr<::zip, DiscardZip> archive_;
};

// Each name with its bytes. The file is replaced only once the new one is whole.
void write_zip(const Path& file, const std::map<std::string, std::string>& contents);

}  // namespace pearlwake::store

// The owner of a C file, for reading and for writing alike.
#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "pearlwake/base/files.hpp"

namespace pearlwake {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

inline File open_file(const Path& path, bool for_writing) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), for_writing ? L"wb" : L"rb"));
#else
    return File(std::fopen(path.c_str(), for_writing ? "wb" : "rb"));
#endif
}

inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace pearlwake

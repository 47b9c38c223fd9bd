#include "pearlwake/base/console.hpp"

#ifdef _WIN32
#include <windows.h>

#include <cstdio>
#endif

namespace pearlwake {

void use_parent_console() {
#ifdef _WIN32
    const auto is_redirected = [](DWORD stream) {
        const DWORD type = GetFileType(GetStdHandle(stream));
        return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
    };
    const bool keep_output = is_redirected(STD_OUTPUT_HANDLE);
    const bool keep_errors = is_redirected(STD_ERROR_HANDLE);
    // Access is denied to a program that has a console already.
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetLastError() == ERROR_ACCESS_DENIED;
    // After a double click there is none, and printing must still succeed.
    const char* device = has_console ? "CONOUT$" : "NUL";
    if (!keep_output) std::freopen(device, "w+", stdout);
    if (!keep_errors) std::freopen(device, "w+", stderr);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
#endif
}

}  // namespace pearlwake

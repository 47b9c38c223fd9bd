// On Linux, some libraries bring dozens of others, which cost milliseconds of each launch and megabytes of memory.
// Those that a game seldom needs are loaded only then. Elsewhere they are linked as usual.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

namespace pearlwake {

class LateLibrary {
public:
    // A library that has threads or handles still in use must stay.
    enum class Afterwards : std::uint8_t { stays, goes };

    // `files` are its names on different systems. Throws InputError if it is not installed.
    explicit LateLibrary(std::initializer_list<const char*> files, Afterwards afterwards = Afterwards::stays);

    // Throws InputError if it has no such function.
    [[nodiscard]] void* find(const char* function) const;

private:
    struct Unload {
        void operator()(void* handle) const;
    };

    std::unique_ptr<void, Unload> handle_;
};

}  // namespace pearlwake

// PEARLWAKE_LATE(library, zip_close)(archive)
#ifdef __linux__
#define PEARLWAKE_LATE(library, name) reinterpret_cast<decltype(&(name))>((library).find(#name))
#else
#define PEARLWAKE_LATE(library, name) (static_cast<void>(library), &(name))
#endif

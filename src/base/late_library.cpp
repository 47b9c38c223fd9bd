#include "pearlwake/base/late_library.hpp"

#ifdef __linux__
#include <dlfcn.h>
#endif

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake {

#ifdef __linux__
LateLibrary::LateLibrary(std::initializer_list<const char*> files, Afterwards afterwards) {
    for (const char* file : files) {
        handle_.reset(dlopen(file, RTLD_LAZY | (afterwards == Afterwards::stays ? RTLD_NODELETE : 0)));
        if (handle_) return;
    }
    throw InputError(*files.begin(), "a library that this needs is not installed");
}

void* LateLibrary::find(const char* function) const {
    void* address = dlsym(handle_.get(), function);
    if (address == nullptr) throw InputError(function, "the library that should have this function is too old");
    return address;
}

void LateLibrary::Unload::operator()(void* handle) const {
    dlclose(handle);
}
#else
LateLibrary::LateLibrary(std::initializer_list<const char*> /*files*/, Afterwards /*afterwards*/) {}

void LateLibrary::Unload::operator()(void* /*handle*/) const {}
#endif

}  // namespace pearlwake

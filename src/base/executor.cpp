#include "pearlwake/base/executor.hpp"

#include <algorithm>
#include <thread>

namespace pearlwake {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
Executor::Executor() : Executor(Way::in_line) {}
#else
Executor::Executor() : Executor(Way::threads) {}
#endif

int Executor::cores() const {
    return is_inline() ? 1 : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

}  // namespace pearlwake

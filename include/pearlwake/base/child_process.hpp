// Another program, with pipes to its input and from its output. Its errors go where ours do.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

namespace pearlwake {

// Nothing here blocks for longer than it is told to.
class ChildProcess {
public:
    // The system's shell runs the command. Throws InputError.
    explicit ChildProcess(const std::string& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    // Closes its input and gives it a moment to finish; then ends it, with all that it started.
    ~ChildProcess();

    // Sends what it will take of `unsent`, which shrinks, and adds what it has written to `received`. If there is
    // nothing to do at once, it waits up to `patience`. False once its output has ended.
    bool exchange(std::string& unsent, std::string& received, std::chrono::milliseconds patience);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace pearlwake

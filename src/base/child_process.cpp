// The libraries for this (reproc, Boost.Process) end only the shell, and not a hung program that it started.
#include "pearlwake/base/child_process.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace pearlwake {
namespace {

constexpr std::chrono::milliseconds time_to_finish{500};
using PipeBuffer = std::array<char, 4096>;

}  // namespace

#ifdef _WIN32

struct ChildProcess::Handles {
    using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
    Handle job{CreateJobObjectW(nullptr, nullptr), CloseHandle};
    Handle process{nullptr, CloseHandle};
    Handle input{nullptr, CloseHandle};
    Handle output{nullptr, CloseHandle};
};

ChildProcess::ChildProcess(const std::string& command) : handles_(std::make_unique<Handles>()) {
    const auto make_pipe = [&](Handles::Handle& ours, bool we_write) {
        constexpr DWORD room = 1 << 17;  // for the longest line
        HANDLE reading = nullptr;
        HANDLE writing = nullptr;
        if (CreatePipe(&reading, &writing, nullptr, room) == 0) throw InputError(command, "cannot start it");
        ours.reset(we_write ? writing : reading);
        SetHandleInformation(we_write ? reading : writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        return Handles::Handle(we_write ? reading : writing, CloseHandle);
    };
    const Handles::Handle its_input = make_pipe(handles_->input, true);
    const Handles::Handle its_output = make_pipe(handles_->output, false);
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(handles_->input.get(), &mode, nullptr, nullptr);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = its_input.get(),
                       .hStdOutput = its_output.get(),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    std::wstring line = to_path("cmd /s /c \"" + command + "\"").wstring();
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &start,
                       &started) == 0) {
        throw InputError(command, "cannot start it");
    }
    handles_->process.reset(started.hProcess);
    AssignProcessToJobObject(handles_->job.get(), started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
}

ChildProcess::~ChildProcess() {
    handles_->input.reset();
    WaitForSingleObject(handles_->process.get(), time_to_finish.count());
    TerminateJobObject(handles_->job.get(), 1);
}

// Nothing can wait for an anonymous pipe, so it is asked again and again.
bool ChildProcess::exchange(std::string& unsent, std::string& received, std::chrono::milliseconds patience) {
    const auto end = std::chrono::steady_clock::now() + patience;
    for (int tries = 0;; ++tries) {
        DWORD count = 0;
        if (!unsent.empty() && WriteFile(handles_->input.get(), unsent.data(), unsent.size(), &count, nullptr) != 0) {
            unsent.erase(0, count);
        }
        if (PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &count, nullptr) == 0) return false;
        PipeBuffer buffer;
        if (count > 0 && ReadFile(handles_->output.get(), buffer.data(), buffer.size(), &count, nullptr) != 0) {
            received.append(buffer.data(), count);
        }
        if (count > 0 || std::chrono::steady_clock::now() >= end) return true;
        Sleep(tries < 1000 ? 0 : 1);
    }
}

#else

struct ChildProcess::Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        for (const int end : {input[0], input[1], output[0], output[1]}) close(end);
    }

    // The reading end of its input stays open here too, so that writing after it has gone raises no SIGPIPE.
    std::array<int, 2> input{-1, -1};
    std::array<int, 2> output{-1, -1};
    pid_t id = -1;
};

ChildProcess::ChildProcess(const std::string& command) : handles_(std::make_unique<Handles>()) {
    auto& [input, output, id] = *handles_;
    if (pipe(input.data()) != 0 || pipe(output.data()) != 0) throw InputError(command, "cannot start it");
    for (const int end : {input[0], input[1], output[0], output[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    id = fork();
    if (id < 0) throw InputError(command, "cannot start it");
    if (id == 0) {
        // A session of its own, so that it can be ended whole, and may still write to the terminal.
        setsid();
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(1);
    }
    close(std::exchange(output[1], -1));
}

ChildProcess::~ChildProcess() {
    close(std::exchange(handles_->input[1], -1));
    const auto end = std::chrono::steady_clock::now() + time_to_finish;
    std::string nothing;
    for (std::string ignored; std::chrono::steady_clock::now() < end; ignored.clear()) {
        if (!exchange(nothing, ignored, std::chrono::milliseconds(20))) break;
    }
    kill(-handles_->id, SIGKILL);
    kill(handles_->id, SIGKILL);
    waitpid(handles_->id, nullptr, 0);
}

bool ChildProcess::exchange(std::string& unsent, std::string& received, std::chrono::milliseconds patience) {
    if (!unsent.empty()) unsent.erase(0, std::max<ssize_t>(write(handles_->input[1], unsent.data(), unsent.size()), 0));
    std::array<pollfd, 2> ends{{{handles_->output[0], POLLIN, 0}, {handles_->input[1], POLLOUT, 0}}};
    poll(ends.data(), unsent.empty() ? 1 : 2, static_cast<int>(patience.count()));
    if (ends[0].revents == 0) return true;
    PipeBuffer buffer;
    const ssize_t count = read(handles_->output[0], buffer.data(), buffer.size());
    received.append(buffer.data(), std::max<ssize_t>(count, 0));
    return count != 0;
}

#endif

}  // namespace pearlwake

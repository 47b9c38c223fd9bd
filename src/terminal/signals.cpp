#include "pearlwake/terminal/signals.hpp"

#include <array>
#include <csignal>

namespace pearlwake::terminal {
namespace {

constexpr std::array ending_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,  SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM};

void change_mask(int how, int signal_number) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal_number);
    pthread_sigmask(how, &set, nullptr);
}

bool is_pending(int signal_number) {
    sigset_t set;
    sigpending(&set);
    return sigismember(&set, signal_number) == 1;
}

}  // namespace

void hold_signals() {
    for (const int signal_number : ending_signals) change_mask(SIG_BLOCK, signal_number);
    change_mask(SIG_BLOCK, SIGTSTP);
}

int ending_signal() {
    for (const int signal_number : ending_signals) {
        if (is_pending(signal_number)) return signal_number;
    }
    return 0;
}

bool is_suspension_pending() {
    return is_pending(SIGTSTP);
}

void suspend() {
    change_mask(SIG_UNBLOCK, SIGTSTP);
    change_mask(SIG_BLOCK, SIGTSTP);
}

}  // namespace pearlwake::terminal

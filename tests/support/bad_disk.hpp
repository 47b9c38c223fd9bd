// Ways in which the disk refuses, each for as long as its object lives.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <exception>

#include "pearlwake/store/database.hpp"

namespace pearlwake::test {

class LockedDatabase {
public:
    explicit LockedDatabase(const Path& file) : other_(file) { other_.run("BEGIN IMMEDIATE"); }

private:
    store::Database other_;
};

// No file anywhere takes another byte from this process.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit nothing{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &nothing);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
    rlimit before_{};
};

// To root nothing is read-only.
class OrdinaryUser {
public:
    OrdinaryUser() { become(before_ == 0 ? nobody : before_); }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() { become(before_); }

private:
    static constexpr uid_t nobody = 65534;
    static void become(uid_t user) {
        if (seteuid(user) != 0) std::terminate();
    }
    uid_t before_ = geteuid();
};

}  // namespace pearlwake::test

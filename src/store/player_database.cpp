#include "pearlwake/store/player_database.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::store {
namespace {

// With its log, which may hold the newest games.
Path set_aside(const Path& file) {
    Path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside); ++number) {
        aside = Path(file) += fmt::format(".damaged-{}", number);
    }
    for (const char* part : {"-wal", "-shm"}) {
        std::error_code absent;
        std::filesystem::rename(Path(file) += part, Path(aside) += part, absent);
    }
    std::filesystem::rename(file, aside);
    return aside;
}

}  // namespace

class PlayerDatabase::State {
public:
    State(Path file, std::string contents, std::vector<Migration> migrations)
        : file_(std::move(file)), contents_(std::move(contents)), migrations_(std::move(migrations)) {
        open(false);
        writer_ = std::thread([this] { write_until_closed(); });
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        changed_.notify_all();
        writer_.join();
    }

    void write(Work work) {
        {
            const std::scoped_lock lock(mutex_);
            queue_.push_back(std::move(work));
        }
        changed_.notify_all();
    }

    void read(const Work& work) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return queue_.empty(); });
        }
        attempt(work, "read");
    }

    std::vector<std::string> take_notices() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(notices_, {});
    }

private:
    void open(bool is_damaged) {
        database_.reset();
        try {
            make_folder(file_.parent_path());
            if (is_damaged || !opens_sound()) {
                const Path aside = set_aside(file_);
                notify(fmt::format("{} start afresh: their file was damaged, and is set aside as {}", contents_,
                                   to_text(aside)));
                database_.emplace(file_, migrations_);
            }
        } catch (const InputError& error) {
            use_memory(error.diagnostics().front().file, error.diagnostics().front().message);
        } catch (const std::runtime_error& error) {
            use_memory(to_text(file_), error.what());
        }
    }

    bool opens_sound() {
        try {
            database_.emplace(file_, migrations_);
        } catch (const DatabaseError& error) {
            if (!error.is_damage()) throw;
        }
        return database_.has_value();
    }

    void use_memory(const std::string& place, std::string_view cause) {
        notify(fmt::format("{} cannot be saved. {}: {}", contents_, place, cause));
        database_.emplace(Path{}, migrations_);
    }

    // False if it met damage, and so there is now a new database.
    bool attempt(const Work& work, std::string_view verb) {
        const std::scoped_lock lock(database_mutex_);
        try {
            work(*database_);
        } catch (const DatabaseError& error) {
            if (error.is_damage()) {
                open(true);
                return false;
            }
            notify(fmt::format("{} cannot be {}. {}: {}", contents_, verb, to_text(file_), error.what()));
        }
        return true;
    }

    void write_until_closed() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return closing_ || !queue_.empty(); });
            if (queue_.empty()) return;
            const Work work = std::move(queue_.front());
            lock.unlock();
            const Work whole = [&work](Database& database) { database.transaction([&] { work(database); }); };
            if (!attempt(whole, "saved")) attempt(whole, "saved");
            lock.lock();
            queue_.pop_front();  // only now, so that readers wait for it
            changed_.notify_all();
        }
    }

    // A full disk fails every autosave, and is worth saying once.
    void notify(const std::string& notice) {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(last_notice_, notice) != notice) notices_.push_back(notice);
    }

    Path file_;
    std::string contents_;
    std::vector<Migration> migrations_;

    std::mutex database_mutex_;
    std::optional<Database> database_;

    std::mutex mutex_;  // for all below; never held while the disk works
    std::condition_variable changed_;
    std::deque<Work> queue_;
    std::vector<std::string> notices_;
    std::string last_notice_;
    bool closing_ = false;

    std::thread writer_;
};

PlayerDatabase::PlayerDatabase(Path file, std::string contents, std::vector<Migration> migrations)
    : state_(std::make_unique<State>(std::move(file), std::move(contents), std::move(migrations))) {}

PlayerDatabase::~PlayerDatabase() = default;

void PlayerDatabase::write(Work work) {
    state_->write(std::move(work));
}

void PlayerDatabase::read(const Work& work) {
    state_->read(work);
}

std::vector<std::string> PlayerDatabase::take_notices() {
    return state_->take_notices();
}

}  // namespace pearlwake::store

// Every game that the player has played: scores, replays, deaths, and the games to continue.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/replay/identity.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/player_database.hpp"

namespace pearlwake::store {

using GameId = std::int64_t;
inline constexpr std::size_t max_name_characters = 16;

// Scores compete only within one table.
struct Table {
    replay::Key maze = 0;
    replay::Key rules = 0;
    int start_level = 1;
    Seats seats;
    bool operator==(const Table&) const = default;
};
// It stands for the maze in the table of the Dive.
inline constexpr replay::Key dive_key = 1;

Table table_of(const Level& level, const Rules& rules, int start_level = 1, Seats seats = {});
// "Rivals for 3"; empty for one player.
std::string label_of(Seats seats);

// Only `ranked` games enter the tables; assisted ones do, with a label. The rest can still be watched.
enum class Standing : std::uint8_t { ranked, practice, cheated, computer };

// The numbers are stored.
enum class ModeKind : std::uint8_t { single_maze = 0, practice = 1, pack = 2, daily = 3, dive = 4 };

// Where a game belongs: see play::Mode.
struct Origin {
    ModeKind mode = ModeKind::single_maze;
    std::string part;  // a pack's level, or a day as YYYY-MM-DD
    bool operator==(const Origin&) const = default;
};

struct GameSummary {
    GameId id = 0;
    Table table;
    std::string maze_name;
    std::string rules_name;
    std::string name;            // the player's; empty until entered
    std::int64_t played_at = 0;  // seconds since 1970
    Score score = 0;
    int level = 1;  // reached
    int levels_cleared = 0;
    Ticks ticks_played = 0;
    bool ended_alive = false;
    int speed_percent = 100;  // below 100 the score is assisted
    Standing standing = Standing::ranked;
    bool can_continue = false;
    Origin origin;
};

// The top of a table, or of an Adventure level.
struct Best {
    Score score = 0;
    int speed_percent = 100;
};

// "", "70% speed", "practice", "cheat" or "Crew for 2, computer": what to show beside a score.
std::string label_of(const GameSummary& game);

struct Death {
    Cell cell;
    std::optional<Species> killer;
};

struct StoredGame {
    GameSummary summary;
    replay::Replay replay;
    std::vector<Death> deaths;  // not filled in by load(): the replay has them
    Path maze_file;
};

struct TableSummary {
    Table table;
    std::string maze_name;
    std::string rules_name;
    GameId latest_game = 0;
    Origin origin;               // of that game
    bool is_superseded = false;  // a different maze of this name has been played since
};

// A person's solo games on one maze, under any rules, without practice.
struct MazeHistory {
    struct Result {
        std::int64_t played_at = 0;
        Score score = 0;
        Ticks ticks_played = 0;
        bool cleared = false;
        bool ended_alive = false;
        replay::Key rules = 0;
    };
    std::vector<Result> results;  // oldest first
    std::map<replay::Key, std::string> rules_names;
    std::vector<Death> deaths;
};

// Saving returns at once, and queries show it at once. They read the file, so ask when a screen opens, not on each
// frame.
class Games {
public:
    explicit Games(const Path& file, const Path& spare_folder = {}, Executor executor = {});
    explicit Games(const Folders& folders, Executor executor = {}) : Games(file_in(folders), folders.spare, executor) {}
    static Path file_in(const Folders& folders) { return folders.own("games.sqlite"); }

    // Adds the game or brings it up to date. `continued` is the game that this one goes on from, which it replaces.
    void save(StoredGame game, std::optional<GameSummary> continued = {});
    // It keeps its score, and can no longer be continued.
    void give_up(GameId game);
    void set_name(GameId game, std::string_view name);

    // Best first; of equal scores, the earlier.
    std::vector<GameSummary> top(const Table& table, int count = 10);
    Best best(const Table& table);
    // Newest first, whatever their standing.
    std::vector<GameSummary> all();
    // Those with such a game, the last played first. The second kind is for statistics, and so only of solo games.
    enum class Counting : std::uint8_t { ranked, cheated_too };
    std::vector<TableSummary> tables(Counting counting = Counting::ranked);
    MazeHistory history(replay::Key maze);
    // The last played first.
    std::vector<GameSummary> games_to_continue();
    std::string last_name();

    // Throws InputError if the game is gone or its replay cannot be read.
    StoredGame load(GameId game);

    // Whoever owns the games polls this, and shows its trouble and notices.
    [[nodiscard]] PlayerDatabase& database() { return database_; }

private:
    PlayerDatabase database_;
};

}  // namespace pearlwake::store

#include "pearlwake/server/upgrade.hpp"

#include <array>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/server/trail.hpp"

namespace pearlwake::built_in {
std::string_view ledger_1_sql();
std::string_view ledger_2_sql();
}  // namespace pearlwake::built_in

namespace pearlwake::server {
namespace {

// Only the latest two days can still take a game, so only their games are played again.
void add_trails(store::Database& database) {
    store::Rows rows = database.query(
        "SELECT day, id, json FROM scores JOIN replays USING (id) "
        "WHERE day >= (SELECT date(max(day), '-1 day') FROM scores)");
    while (rows.next()) {
        Trail trail;
        try {
            const replay::Replay game = replay::read_replay(rows.text(2), "a stored game");
            replay::verify(game, replay::arena_of(game, "a stored game"),
                           [&](const World& world, const Events&) { trail.observe(world); });
        } catch (const InputError&) {
            continue;  // nobody can copy a damaged replay, and its score stays
        }
        database.run("INSERT INTO trails VALUES (?, ?, ?)", rows.text(0), trail.marks(), rows.integer(1));
    }
}

}  // namespace

store::Database open_ledger(const Path& file) {
    const std::array migrations{store::Migration{built_in::ledger_1_sql()},
                                store::Migration{built_in::ledger_2_sql(), add_trails}};
    try {
        return {file, migrations};
    } catch (const store::DatabaseError& error) {
        throw InputError(to_text(file), std::string("cannot keep the scores here: ") + error.what());
    }
}

}  // namespace pearlwake::server

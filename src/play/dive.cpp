#include "pearlwake/play/dive.hpp"

#include "pearlwake/base/toml.hpp"
#include "pearlwake/game/company.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/rule_table.hpp"

namespace pearlwake::built_in {
std::string_view dive_toml();
}

namespace pearlwake::play {
namespace {

RuleChanges rules_of(const Toml& document, const toml::table& entry) {
    Diagnostics faults;
    RuleChanges changes = read_rule_table(document, entry, "rules", faults);
    if (!faults.empty()) throw InputError(std::move(faults));
    return changes;
}

Level generated_reef(const toml::table& entry, Seed seed) {
    const ReefPlan plan{.hunters = entry["hunters"].value_or(""),
                        .currents = entry["currents"].value_or(0),
                        .portal_pairs = entry["portal_pairs"].value_or(0),
                        .cannons = entry["cannons"].value_or(0),
                        .name = entry["name"].value_or("")};
    Level level = load_level_text(generate_maze(seed, plan)).level;
    level.wall_colour.reset();  // the zone colours it
    return level;
}

}  // namespace

Game dive_game(Seed seed, int players) {
    const Seats crew{players};
    const Toml document({built_in::dive_toml(), "dive.toml"});
    Random seeds{seed};
    Dive dive;
    for (const toml::node& node : *document.root()["reef"].as_array()) {
        const toml::table& entry = *node.as_table();
        dive.later_reefs.push_back({level_for(crew, generated_reef(entry, seeds.next())), rules_of(document, entry)});
    }
    for (const toml::node& node : *document.root()["fitting"].as_array()) {
        const toml::table& entry = *node.as_table();
        dive.fittings.push_back({entry["name"].value_or(""), entry["help"].value_or(""), rules_of(document, entry)});
    }
    Level first = std::move(dive.later_reefs.front().level);
    dive.later_reefs.erase(dive.later_reefs.begin());
    Rules rules = with_changes(reef_rules(), rules_of(document, document.root()));
    return {.arena = std::make_shared<const Arena>(std::move(first), std::move(rules), std::move(dive)),
            .setup = {.seed = seed, .rules_name = "dive", .seats = crew},
            .origin = {store::ModeKind::dive}};
}

}  // namespace pearlwake::play

#include "upgrade.hpp"

#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake::replay {
namespace {

template <class Upgrade>
void upgrade_text(Json& object, const char* key, const Upgrade& upgraded) {
    if (!object.contains(key) || !object[key].is_string()) return;
    object[key] = std::string(upgraded(object[key].get_ref<const std::string&>()));
}

}  // namespace

void upgrade_replay(Json& json) {
    if (!json.contains("format") || json["format"] != "pacman-replay") return;
    json["format"] = format_name;
    json["hashed"] = "positions";
    upgrade_text(json, "rules", upgrade::written_rules);
    upgrade_text(json, "rules_name", upgrade::rules_label);
    if (!json.contains("level") || !json["level"].is_object()) return;
    Json& level = json["level"];
    level["sub_start"] = level["pacman_start"];
    for (Json& hunter : level["ghosts"]) upgrade_text(hunter, "kind", upgrade::word);
}

}  // namespace pearlwake::replay

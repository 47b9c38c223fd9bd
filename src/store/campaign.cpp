#include "pearlwake/store/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake::store {
namespace {

constexpr int campaign_version = 2;
constexpr std::size_t ticks_per_move = 8;
constexpr std::array<std::string_view, 10> measure_names{"score",  "hunters", "food",    "deaths", "seconds",
                                                         "blooms", "dazzles", "flashes", "wake",   "chain"};

class CampaignReader {
public:
    explicit CampaignReader(const Path& file)
        : file_(file), text_(read_text(file)), document_({text_, to_text(file)}) {}

    [[nodiscard]] Campaign read() const {
        const toml::table& root = document_.root();
        if (const int version = root["version"].value_or(0); version < 1 || version > campaign_version) {
            refuse(root.source(),
                   fmt::format("a campaign begins with a line version = {}; this release reads none higher",
                               campaign_version));
        }
        const toml::array* levels = root["level"].as_array();
        if (levels == nullptr || !levels->is_array_of_tables()) refuse(root.source(), "there is no [[level]]");
        Campaign campaign;
        for (const toml::node& level : *levels) campaign.push_back(read_chapter(*level.as_table()));
        return campaign;
    }

private:
    [[noreturn]] void refuse(const toml::source_region& place, std::string message) const {
        throw InputError({document_.fault(place, std::move(message))});
    }

    [[nodiscard]] std::string text_of(const toml::table& level, std::string_view key) const {
        if (!level[key].is_string()) refuse(level.source(), fmt::format("this level needs {} = \"...\"", key));
        return level[key].value_or("");
    }

    [[nodiscard]] Level read_picture(const toml::table& level) const {
        const std::string grid = text_of(level, "picture");
        const bool has_hunters = std::ranges::any_of(grid, [](char glyph) {
            return kind_of(tile_for(glyph).value_or(Tile::empty)) == TileKind::named_hunter_mark;
        });
        const std::string text = fmt::format("{}\n[settings]\nwalls = \"join\"\nhunters = {}\n", grid, has_hunters);
        LevelReading picture = read_level_text(text, to_text(file_));
        if (picture.playable()) return std::move(picture.level);
        Diagnostics faults = picture.diagnostics();
        for (Diagnostic& fault : faults) fault.line += static_cast<int>(level.at("picture").source().begin.line);
        throw InputError(std::move(faults));
    }

    [[nodiscard]] std::vector<Input> read_script(const toml::table& level) const {
        std::vector<Input> script;
        Direction held = Direction::none;
        for (const char move : text_of(level, "moves")) {
            const std::size_t index = std::string_view("uldrf").find(move);
            if (index == std::string_view::npos) refuse(level.at("moves").source(), "a move is u, l, d, r or f");
            if (move != 'f') held = all_directions[index];
            script.insert(script.end(), ticks_per_move, {held, move == 'f'});
        }
        return script;
    }

    [[nodiscard]] StarGoal read_goal(const toml::node& node) const {
        if (const toml::table* goal = node.as_table(); goal != nullptr && goal->size() == 1) {
            const auto measure = std::ranges::find(measure_names, upgrade::word(goal->begin()->first.str()));
            const toml::node& value = goal->begin()->second;
            const int amount = value.is_number() ? value.value_or(-1) : -1;
            if (measure != measure_names.end() && amount >= 0) {
                return {static_cast<Measure>(measure - measure_names.begin()), amount};
            }
        }
        refuse(node.source(), fmt::format("a goal is like {{ score = 5000 }}, with one of {}", join(measure_names)));
    }

    [[nodiscard]] Chapter read_chapter(const toml::table& level) const {
        Chapter chapter{.id = text_of(level, "file"),
                        .intro = text_of(level, "intro"),
                        .picture = read_picture(level),
                        .script = read_script(level)};
        chapter.file = file_.parent_path() / to_path(chapter.id);
        const toml::array* goals = level["goals"].as_array();
        if (goals == nullptr || goals->size() != chapter.goals.size()) {
            refuse(level.source(), "this level needs two goals, like goals = [{ score = 5000 }, { deaths = 0 }]");
        }
        std::ranges::transform(*goals, chapter.goals.begin(), [&](const toml::node& goal) { return read_goal(goal); });
        return chapter;
    }

    Path file_;
    std::string text_;
    Toml document_;
};

std::int64_t reached(Measure measure, const World& world) {
    switch (measure) {
        case Measure::score: return world.score;
        case Measure::hunters: return world.hunters_caught;
        case Measure::food: return world.food_taken;
        case Measure::deaths: return world.deaths;
        case Measure::seconds: return (std::int64_t{world.ticks_played} + ticks_per_second - 1) / ticks_per_second;
        case Measure::blooms: return world.blooms;
        case Measure::dazzles: return world.dazzles;
        case Measure::flashes: return world.flashes;
        case Measure::wake: return world.longest_wake;
        case Measure::chain: return world.longest_chain;
    }
    return 0;
}

}  // namespace

GoalState StarGoal::state(const World& world) const {
    const bool is_lost = !world.won && (world.phase == Phase::game_over || world.phase == Phase::finished);
    if (is_lost || world.cheated) return GoalState::failed;
    if (measure != Measure::deaths && measure != Measure::seconds) {
        return reached(measure, world) >= amount ? GoalState::met : GoalState::open;
    }
    if (reached(measure, world) > amount) return GoalState::failed;
    return world.won ? GoalState::met : GoalState::open;
}

std::string StarGoal::progress(const World& world) const {
    if (measure == Measure::deaths) return fmt::format("{} lost", world.deaths);
    if (measure == Measure::seconds) {
        const int left = std::max(amount - (world.ticks_played / ticks_per_second), 0);
        return fmt::format("{}:{:02}", left / 60, left % 60);
    }
    return fmt::format("{}/{}", std::min<std::int64_t>(reached(measure, world), amount), amount);
}

std::string goal_text(StarGoal goal) {
    const auto so_many = [&](std::string_view one, std::string_view several) {
        return fmt::format("{} {}", goal.amount, goal.amount == 1 ? one : several);
    };
    switch (goal.measure) {
        case Measure::score: return "Score " + so_many("point", "points");
        case Measure::hunters: return "Catch " + so_many("hunter", "hunters");
        case Measure::food: return "Find " + so_many("lunch or treasure", "lunches or treasures");
        case Measure::seconds: return "Win within " + so_many("second", "seconds");
        case Measure::blooms: return "Make " + so_many("coral head", "coral heads") + " bloom";
        case Measure::dazzles: return "Dazzle " + so_many("hunter", "hunters");
        case Measure::flashes: return "Flash " + so_many("time", "times");
        case Measure::wake: return "Trail " + so_many("bead", "beads");
        case Measure::chain: return "Chain " + so_many("bloom", "blooms");
        case Measure::deaths: break;
    }
    return goal.amount == 0 ? "Lose no life" : "Lose at most " + so_many("life", "lives");
}

Campaign read_campaign(const Path& file) {
    return CampaignReader(file).read();
}

Arena picture_arena(const Chapter& chapter, const Arena& level) {
    Level picture = chapter.picture;
    picture.wall_colour = level.level().wall_colour;
    Rules rules = level.rules();
    rules.first_ready_pause = 0;
    rules.catch_pause = 0;
    rules.hunter_speed.values = {60};
    rules.release = Release::at_once;
    rules.schedule.values = {{0}};
    rules.treasure_appears = TreasureAppears::never;
    return {std::move(picture), std::move(rules)};
}

Stars stars_earned(const Chapter& chapter, const World& world) {
    Stars stars;
    stars[0] = world.won;
    for (std::size_t goal = 0; goal < chapter.goals.size(); ++goal) {
        stars[goal + 1] = world.won && chapter.goals[goal].state(world) == GoalState::met;
    }
    return stars;
}

}  // namespace pearlwake::store

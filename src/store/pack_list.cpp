#include "pack_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml.hpp"
#include "pearlwake/rules/upgrade.hpp"

namespace pearlwake::store {
namespace {

constexpr std::array<std::string_view, 6> pack_keys{"version", "name", "author", "rules", "theme", "level"};
constexpr std::array<std::string_view, 5> chapter_keys{"file", "intro", "picture", "moves", "goals"};
constexpr std::size_t ticks_per_move = 8;
constexpr std::array<std::string_view, 10> measure_names{"score",  "hunters", "food",    "deaths", "seconds",
                                                         "blooms", "dazzles", "flashes", "wake",   "chain"};

class PackListReader {
public:
    explicit PackListReader(Pack& pack)
        : pack_(pack),
          file_(to_text(pack.files->path_of(pack.list_file))),
          text_(decode_text(pack.files->read(pack.list_file), file_)),
          document_({text_, file_}) {}

    void read() {
        const toml::table& root = document_.root();
        if (const toml::node* stated = root.get("version")) {
            if (const int version = stated->value_or(0); version < 1 || version > pack_version) {
                refuse(stated->source(), fmt::format("this release reads packs up to version = {}", pack_version));
            }
        }
        warn_of_unknown_keys(root, pack_keys);
        noting_faults([&] { pack_.name = printable(text_of(root, "name")); });
        noting_faults([&] { pack_.author = printable(text_of(root, "author")); });
        noting_faults([&] { pack_.rules = text_of(root, "rules"); });
        if (root.contains("rules")) pack_.rules_place = document_.fault(root.at("rules").source(), "");
        noting_faults([&] { read_theme(root); });
        if (!root.contains("level")) return;
        const toml::array* levels = root["level"].as_array();
        if (levels == nullptr || !levels->is_array_of_tables()) {
            refuse(root.at("level").source(), "each level begins with a line [[level]], in two pairs of brackets");
        }
        for (const toml::node& level : *levels) noting_faults([&] { add_chapter(*level.as_table()); });
    }

private:
    [[noreturn]] void refuse(const toml::source_region& place, std::string message) const {
        throw InputError({document_.fault(place, std::move(message))});
    }

    void note(Diagnostic fault) {
        // The first error is never crowded out by warnings.
        const bool is_first_error = fault.severity == Severity::error && !has_errors(pack_.faults);
        if (pack_.faults.size() < max_listed_faults || is_first_error) pack_.faults.push_back(std::move(fault));
    }

    // So that one fault does not hide the next.
    template <class Step>
    void noting_faults(const Step& step) {
        try {
            step();
        } catch (const InputError& error) {
            for (const Diagnostic& fault : error.diagnostics()) note(fault);
        }
    }

    void warn_of_unknown_keys(const toml::table& table, std::span<const std::string_view> known) {
        for (const auto& [key, value] : table) {
            if (pack_.faults.size() >= max_listed_faults) return;
            if (std::ranges::count(known, key.str()) > 0) continue;
            note(document_.fault(key.source(),
                                 fmt::format("'{}' means nothing here; the nearest key is '{}'", printable(key.str()),
                                             nearest_name(key.str(), known)),
                                 Severity::warning));
        }
    }

    // Empty if the key is not there.
    [[nodiscard]] std::string text_of(const toml::table& table, std::string_view key) const {
        const toml::node* value = table.get(key);
        if (value != nullptr && !value->is_string()) {
            refuse(value->source(), fmt::format("'{}' takes text in quotes", key));
        }
        return table[key].value_or("");
    }

    [[nodiscard]] std::string name_at(const toml::table& table, std::string_view key) const {
        const auto name = name_within_pack(text_of(table, key));
        if (!name) refuse(table.at(key).source(), "this lies outside the pack; copy it in, and give its name there");
        return *name;
    }

    void read_theme(const toml::table& root) {
        const std::string name = name_at(root, "theme");
        if (name.empty()) return;
        for (const std::string& folder : {name + "/", "themes/" + name + "/"}) {
            const auto is_inside = [&](const std::string& file) { return file.starts_with(folder); };
            if (std::ranges::any_of(pack_.files->names(), is_inside)) pack_.theme_folder = folder;
        }
        if (!pack_.theme_folder.empty()) return;
        refuse(root.at("theme").source(), fmt::format("the pack has no folder '{}'", printable(name)));
    }

    [[nodiscard]] Level read_picture(const toml::table& level) const {
        const std::string grid = text_of(level, "picture");
        const bool has_hunters = std::ranges::any_of(grid, [](char glyph) {
            return kind_of(tile_for(glyph).value_or(Tile::empty)) == TileKind::named_hunter_mark;
        });
        const std::string text = fmt::format("{}\n[settings]\nwalls = \"join\"\nhunters = {}\n", grid, has_hunters);
        LevelReading picture = read_level_text(text, file_);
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

    void read_goals(const toml::table& level, Chapter& chapter) const {
        if (!level.contains("goals")) return;
        const toml::array* goals = level["goals"].as_array();
        if (goals == nullptr || goals->size() >= stars_per_level) {
            refuse(level.at("goals").source(),
                   "a level has up to two goals, like goals = [{ score = 5000 }, { deaths = 0 }]");
        }
        for (const toml::node& goal : *goals) chapter.goals.push_back(read_goal(goal));
    }

    void add_chapter(const toml::table& level) {
        warn_of_unknown_keys(level, chapter_keys);
        const std::string name = name_at(level, "file");
        if (name.empty()) refuse(level.source(), "this level needs file = \"...\"");
        Chapter chapter{.id = pack_.files->find(name).value_or(name)};
        chapter.file = pack_.files->path_of(chapter.id);
        chapter.listed_at = document_.fault(level.at("file").source(), "");
        noting_faults([&] { chapter.intro = text_of(level, "intro"); });
        if (level.contains("picture")) noting_faults([&] { chapter.picture = read_picture(level); });
        noting_faults([&] { chapter.script = read_script(level); });
        noting_faults([&] { read_goals(level, chapter); });
        pack_.levels.push_back(std::move(chapter));
    }

    Pack& pack_;
    std::string file_;
    std::string text_;
    Toml document_;
};

}  // namespace

void read_pack_list(Pack& pack) {
    PackListReader(pack).read();
}

}  // namespace pearlwake::store

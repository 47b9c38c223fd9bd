#include "pearlwake/play/packs.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <string>

#include "pearlwake/play/maze_message.hpp"
#include "pearlwake/play/mode.hpp"
#include "pearlwake/play/pack_draft.hpp"
#include "pearlwake/store/zip.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::play {
namespace {

using PackContents = std::map<std::string, std::string>;

std::string cove(std::string_view settings = "") {
    return fmt::format("#######\n#....P#\n#######\n[settings]\nhunters = false\n{}\n", settings);
}

std::string order_of(const store::Pack& pack) {
    std::string order;
    for (const store::Chapter& chapter : pack.levels) order += chapter.id + " ";
    return order;
}

struct PackShelf {
    test::ScratchFolder home;
    store::Folders folders{.data = "data", .user = home / "user"};

    Path put(const std::string& name, const PackContents& contents) const {
        if (name.ends_with(".zip")) {
            store::write_zip(home / name, contents);
            return home / name;
        }
        for (const auto& [file, text] : contents) {
            store::make_folder((home / name / to_path(file)).parent_path());
            write_atomically(home / name / to_path(file), text);
        }
        return home / name;
    }
    [[nodiscard]] std::string faults_in(const Path& pack) const {
        return describe(check_pack(pack, folders).all_faults());
    }
    [[nodiscard]] int lives_in(const Path& path, int level) const {
        const store::Pack pack = store::load_pack(path);
        return prepare_pack_game(pack, pack.levels.at(level), folders).arena->rules().lives;
    }
};

}  // namespace

TEST_CASE_METHOD(PackShelf, "without a list, a pack's mazes play in natural order", "[packs]") {
    const std::string top = GENERATE(as<std::string>{}, "", "coves/");
    const Path pack = put(GENERATE(as<std::string>{}, "coves", "coves.zip"), {{top + "10.txt", cove()},
                                                                              {top + "2.txt", cove()},
                                                                              {top + "README.txt", "Enjoy"},
                                                                              {top + ".DS_Store", "?"},
                                                                              {"__MACOSX/" + top + "._2.txt", "?"}});
    CHECK(order_of(store::load_pack(pack)) == "2.txt 10.txt ");
    CHECK(store::load_pack(pack).name == "coves");
    CHECK(faults_in(pack).empty());
}

TEST_CASE_METHOD(PackShelf, "a zip's backslashes, capitals and split accents do not hide a maze", "[packs]") {
    const Path pack = put("a.zip", {{"top\\pack.toml", "[[level]]\r\nfile = 'deep/caf\u00e9.txt'\r\n"},
                                    {"top\\deep\\Cafe\u0301.txt", cove()}});
    CHECK(faults_in(pack).empty());
}

TEST_CASE_METHOD(PackShelf, "the stored sample of a pack opens, with its order, rules and goals", "[packs]") {
    const Path sample = "tests/samples/pack-2.zip";
    const store::Pack pack = store::load_pack(sample);
    CHECK(pack.name == "Three coves");
    CHECK(order_of(pack) == "west.txt east.txt deep/north.txt ");
    CHECK(pack.levels[0].star_count() == 1);
    CHECK(pack.levels[1].star_count() == 2);
    CHECK(pack.theme_folder == "dusk/");
    CHECK(lives_in(sample, 0) == 7);
    CHECK(lives_in(sample, 2) == 8);
    CHECK(prepare_pack_game(pack, pack.levels[0], folders).arena->rules().levels_to_win == 1);
}

TEST_CASE_METHOD(PackShelf, "a pack reaches no file outside itself", "[packs]") {
    put("user/rules", {{"mine.toml", "lives = 9"}});
    put("", {{"out.txt", cove()}, {"out.toml", "lives = 9"}});
    const auto [file, text, fault] = GENERATE(table<std::string, std::string, std::string>({
        {"pack.toml", "[[level]]\nfile = '../out.txt'", "pack.toml:2:8: error: this lies outside"},
        {"pack.toml", "[[level]]\nfile = '/out.txt'", "pack.toml:2:8: error: this lies outside"},
        {"pack.toml", "[[level]]\nfile = 'C:\\out.txt'", "pack.toml:2:8: error: this lies outside"},
        {"pack.toml", "theme = '..'", "pack.toml:1:9: error: this lies outside"},
        {"pack.toml", "rules = '../out'", "pack.toml:1:9: error: this rule set lies outside"},
        {"b.txt", cove("rules = '../out.toml'"), "b.txt:6:9: error: 'rules' must be the name"},
        {"b.txt", cove("rules = 'mine'"), "b.txt:6:9: error: there is no rule set 'mine'"},
        {"own.toml", "base = 'mine'", "own.toml:1:8: error: there is no rule set 'mine'"},
        {"own.toml", "base = '../out'", "own.toml:1:8: error: 'base' takes the name"},
    }));
    const std::string faults =
        faults_in(put(GENERATE(as<std::string>{}, "pack", "pack.zip"), {{"a.txt", cove()}, {file, text}}));
    INFO(faults);
    CHECK(test::mentions(faults, fault));
}

TEST_CASE_METHOD(PackShelf, "links, climbing entries and outsize packs are refused", "[packs]") {
    const Path folder = put("pack", {{"a.txt", cove()}});
    std::filesystem::create_symlink(put("out", {{"b.txt", cove()}}) / "b.txt", folder / "b.txt");
    CHECK(test::mentions(faults_in(folder), "b.txt: error: this is a link"));
    CHECK(test::mentions(faults_in(put("up.zip", {{"../a.txt", cove()}})), "'../a.txt' lies outside"));

    PackContents many;
    while (many.size() <= store::max_pack_entries) many[std::to_string(many.size())] = "";
    CHECK(test::mentions(faults_in(put("many.zip", many)), "at most 2000 files"));
    std::filesystem::resize_file(folder / "a.txt", store::max_pack_bytes + 1);
    CHECK(test::mentions(faults_in(folder), "at most 64 MiB"));
}

TEST_CASE_METHOD(PackShelf, "a check lists every fault of a pack", "[packs]") {
    const std::string faults = faults_in(
        put("pack.zip", {{"pack.toml", "nam = 'x'\n[[level]]\nfile = 'gone.txt'\n[[level]]\nfile = 'a.txt'\ngoals = 1"},
                         {"a.txt", "#####\n#P?.#\n#####\n[settings]\n"},
                         {"spare.txt", cove()},
                         {"own.toml", "livs = 1\nlives = -1"}}));
    INFO(faults);
    for (const char* place : {"pack.toml:1:1: warning", "pack.toml:3:8: error", "pack.toml:6:9: error",
                              "a.txt:2:3: error", "spare.txt: warning", "own.toml:1:1: error", "own.toml:2:9: error"}) {
        CHECK(test::mentions(faults, place));
    }
}

TEST_CASE_METHOD(PackShelf, "each pack has its own progress, which follows it when it moves", "[packs]") {
    store::Saves saves(folders, {});
    const auto open = [&](const std::string& place, const std::string& name) {
        return open_pack(put(place, {{"pack.toml", "name = '" + name + "'"}, {"a.txt", cove()}}), folders, saves);
    };
    open("one", "One")->add_game(0, World{{.score = 70, .won = true}});
    CHECK(open("moved.zip", "One")->record(0).best.score == 70);
    CHECK(open("two", "Two")->star_count() == 0);

    const auto progress = open("moved.zip", "One");
    const store::StoredGame left{.summary = {.origin = origin_of(*progress, 0)}};
    CHECK(std::get<PackLevel>(mode_of(left, {}, folders, saves)).record().cleared());
}

TEST_CASE_METHOD(PackShelf, "an exported pack has its order and its author's rule sets", "[packs]") {
    put("user/rules", {{"kind.toml", "base = 'kinder'"}, {"kinder.toml", "lives = 9"}});
    const Path mazes = put("user/mazes", {{"a.txt", cove()}, {"b.txt", cove("rules = 'kind'")}, {"c.txt", cove()}});
    PackDraft draft(folders, make_pack(folders, "My coves"));
    CHECK(test::mentions(test::refusal_of([&] { draft.export_zip(); }), "no maze"));
    for (const char* maze : {"a.txt", "b.txt", "c.txt"}) draft.add_maze(mazes / maze);
    draft.swap_levels(0, 1);
    draft.take_out(2);
    const Path zip = draft.export_zip();
    std::filesystem::remove_all(folders.own_rules());
    CHECK(order_of(store::load_pack(zip)) == "b.txt a.txt ");
    CHECK(faults_in(zip).empty());
    CHECK(lives_in(zip, 0) == 9);
}

TEST_CASE_METHOD(PackShelf, "ordering levels keeps what the author wrote in the list", "[packs]") {
    const std::string first = "# Easy\n[[level]]\nfile = 'a.txt'\nintro = 'Hello'\n";
    const std::string second = "[[level]]\nfile = 'b.txt'\n";
    const Path pack = put("pack", {{"pack.toml", first + "\n" + second}, {"a.txt", cove()}, {"b.txt", cove()}});
    PackDraft(folders, pack).swap_levels(0, 1);
    CHECK(read_text(pack / "pack.toml") == second + "\n" + first + "\n");
}

TEST_CASE_METHOD(PackShelf, "a maze is found in a chat's message", "[packs]") {
    const std::string message =
        GENERATE(cove(), "Sam 10:42\ntry this!\n\n" + cove() + "good luck", "look ```text\n" + cove() + "``` hard?",
                 "```hi``` and ```" + cove() + "```",
                 std::string("> #######\r\n> #....P#\r\n> #######\r\n> [settings]\r\n> hunters = false"));
    CHECK(load_level_text(maze_in_message(message, folders)).level.tiles == load_level_text(cove()).level.tiles);
    CHECK(test::mentions(test::refusal_of([&] { maze_in_message("see you at six", folders); }), "no maze"));
    CHECK(test::mentions(test::refusal_of([&] { maze_in_message(cove("rules = 'theirs'"), folders); }), "no rule set"));
}

TEST_CASE_METHOD(PackShelf, "a copied maze takes its name and its author's rules along", "[packs]") {
    const Path file =
        put("own", {{"kind.toml", "lives = 9"}, {"inlet.txt", cove("rules = 'kind'\n[overrides]\nsight = 4")}}) /
        "inlet.txt";
    const LevelReading pasted =
        load_level_text(maze_in_message(maze_as_message(load_level(file), file, folders), folders));
    CHECK(pasted.level.name == "inlet");
    CHECK(prepare_game(maze_of(pasted, {}), {}, folders).arena->rules() ==
          prepare_game({.maze_file = to_text(file)}, folders).arena->rules());
}

}  // namespace pearlwake::play

#include "pearlwake/store/settings.hpp"

#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::store;

namespace {

Settings unusual_settings() {
    Settings settings{10,      20, true, true, 640,   480,    false,          true,
                      "paper", 70, true, true, false, "hunt", "Zoë \"Ж\" #1", "https://example.org"};
    settings.keys[static_cast<int>(Control::up)] = {"I", "\\"};
    settings.buttons[static_cast<int>(Control::fire)] = {};
    return settings;
}

}  // namespace

TEST_CASE("every setting is remembered", "[settings]") {
    const test::ScratchFolder folder;
    SettingsFile file(folder / "settings.toml");
    CHECK(file.settings() == Settings{});
    file.save({}, unusual_settings());

    const SettingsFile again(folder / "settings.toml");
    CHECK(describe(again.faults()).empty());
    CHECK(again.settings() == unusual_settings());
}

TEST_CASE("settings saved by release 1.0 still open", "[settings]") {
    const SettingsFile sample("tests/samples/settings-1.toml");
    CHECK(describe(sample.faults()).empty());
    Settings expected = unusual_settings();
    expected.theme.clear();  // it was a shipped theme that is gone
    expected.rumble = true;
    CHECK(sample.settings() == expected);
}

TEST_CASE("a faulty line of the settings costs only itself", "[settings]") {
    const std::string faulty =
        GENERATE("music_volume = 101", "music_volume = loud", "music_volum = 5", "theme = \"open", "game_speed = 55",
                 "key_up = [\"Nonesuch\"]", "key_up = [\"Up\"", "muted = 1");
    const test::ScratchFolder folder;
    write_atomically(folder / "s.toml",
                     "\xEF\xBB\xBFshow_fps = true\r\n" + faulty + "\r\nkey_fire = [\r\n  \"X\",\r\n]");
    const SettingsFile file(folder / "s.toml", {.is_key = [](const std::string& name) { return name != "Nonesuch"; }});

    Settings expected;
    expected.show_fps = true;
    expected.keys[static_cast<int>(Control::fire)] = {"X"};
    CHECK(file.settings() == expected);
    REQUIRE(file.faults().size() == 1);
    CHECK(file.faults()[0].line == 2);
    CHECK(file.faults()[0].source_line == faulty);
}

TEST_CASE("saving keeps comments, faults, and edits made meanwhile", "[settings]") {
    const test::ScratchFolder folder;
    SettingsFile file(folder / "s.toml");
    write_atomically(folder / "s.toml", "# mine\ntheme = 'é'  # why\noops\nmuted = yes\nshow_fps = true\n");
    Settings changed;
    changed.theme = "paper";
    changed.muted = true;
    changed.game_speed = 50;
    file.save({}, changed);
    CHECK(read_text(folder / "s.toml") ==
          "# mine\ntheme = \"paper\"  # why\noops\nmuted = true\nshow_fps = true\ngame_speed = 50\n");
}

TEST_CASE("settings that cannot be read are never overwritten", "[settings]") {
    const test::ScratchFolder folder;
    const std::string utf16("\xFF\xFE#\0\n\0", 6);
    write_atomically(folder / "s.toml", utf16);
    SettingsFile file(folder / "s.toml");
    CHECK(test::mentions(describe(file.faults()), "UTF-8"));
    CHECK_THROWS_AS(file.save({}, unusual_settings()), InputError);
    CHECK(read_bytes(folder / "s.toml", 100) == utf16);
}

TEST_CASE("bytes that are not UTF-8 cost no other setting, and are kept", "[settings]") {
    const test::ScratchFolder folder;
    write_atomically(folder / "s.toml",
                     "# r\xE9glages\nformat = 1 # \xE8\nplayer_name = \"Zo\xEB\"\nmuted = true # \xE0\n");
    const SettingsFile file(folder / "s.toml");
    CHECK(file.settings().muted);
    REQUIRE(file.faults().size() == 1);
    CHECK(test::mentions(describe(file.faults()), "s.toml:3:18: warning: this is not UTF-8"));
    file.save(file.settings(), {});
    CHECK(read_text(folder / "s.toml") ==
          "# r\xE9glages\nformat = 2 # \xE8\nplayer_name = \"Zo\xEB\"\nmuted = false # \xE0\n");
}

TEST_CASE("a setting that stands twice is named, and noise is cut short", "[settings]") {
    const test::ScratchFolder folder;
    std::string text = "muted = true\nmuted = false\n";
    for (int line = 0; line < 1000; ++line) text += "noise\n";
    write_atomically(folder / "s.toml", text);
    const SettingsFile file(folder / "s.toml");
    CHECK(test::mentions(file.faults().at(0).message, "set twice"));
    CHECK(file.faults().size() == max_listed_faults);
}

#include "pearlwake/scenes/browser_files.hpp"

#include "pearlwake/base/text.hpp"
#include "pearlwake/play/maze_message.hpp"
#include "pearlwake/play/pack_draft.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/store/keeping.hpp"
#include "pearlwake/store/pack.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"

namespace pearlwake::scenes {
namespace {

// The maze carries its rules, since whoever follows the link may lack them.
Transition offer_link(Stage& stage, const store::Folders& folders, const Path& file) {
    const LevelReading reading = read_level(file);
    if (!reading.playable()) throw InputError(reading.diagnostics());
    stage.browser->offer_link(play::maze_in_message(play::maze_as_message(reading, file, folders), folders));
    return stay();
}

Transition ask_to_delete(Stage& stage, const Path& file) {
    const auto remove = [file] {
        std::filesystem::remove_all(file);
        return stay();
    };
    return push(dialog(stage, "Delete it?", printable(to_text(file.filename())) + " will be gone from this browser.",
                       {button("Keep it", stay), button("Delete it", remove)}));
}

}  // namespace

MenuItem open_file_item(Stage& stage) {
    const auto ask = [&stage] {
        stage.browser->ask_for_file();
        return stay();
    };
    return button("Open a file", ask).with_help("A maze, a pack, a rule set or a replay");
}

std::unique_ptr<Scene> file_dialog(Stage& stage, const store::Folders& folders, const store::Listed& file) {
    const Path path = file.path;
    std::vector<MenuItem> items{open_file_item(stage)};
    if (!path.empty()) {
        items.push_back(button("Download this", [&stage, &folders, path] {
            download(stage, is_directory(path) ? play::PackDraft(folders, path).export_zip() : path);
            return stay();
        }));
    }
    if (!path.empty() && !store::looks_like_pack(path)) {
        items.push_back(button("Make a link", [&stage, &folders, path] { return offer_link(stage, folders, path); }));
    }
    if (file.is_own) items.push_back(button("Delete this", [&stage, path] { return ask_to_delete(stage, path); }));
    return dialog(stage, "Files", printable(to_text(path.filename())), std::move(items));
}

void download(Stage& stage, const Path& file) {
    download(stage, to_text(file.filename()), read_bytes(file, store::max_pack_bytes));
}

void download(Stage& stage, const std::string& name, std::string_view bytes) {
    stage.browser->download(name, bytes);
    stage.toast("Downloading " + printable(name), Tone::good);
}

Transition open_and_keep(Stage& stage, const store::Folders& folders, const Preferences& preferences,
                         const Path& file) {
    const Path kept = store::keep_copy(folders, file);
    if (kept.parent_path() != folders.own_rules()) return open_dropped_file(preferences, kept);
    stage.toast("The rule set " + printable(to_text(kept.stem())) + " is kept", Tone::good);
    return stay();
}

}  // namespace pearlwake::scenes

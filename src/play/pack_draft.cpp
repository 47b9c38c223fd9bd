#include "pearlwake/play/pack_draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml_source.hpp"
#include "pearlwake/play/packs.hpp"
#include "pearlwake/play/rule_sets.hpp"
#include "pearlwake/store/zip.hpp"

namespace pearlwake::play {
namespace {

// One that every system allows.
std::string pack_file_stem(std::string_view name) {
    std::string stem = lower_case(trim(name));
    const auto is_awkward = [](char mark) {
        return std::string_view(R"( ./\:*?"<>|~)").find(mark) != std::string::npos;
    };
    std::ranges::replace_if(stem, is_awkward, '-');
    return stem.empty() ? "pack" : stem;
}

std::string level_entry(std::string_view file) {
    return fmt::format("[[level]]\nfile = {}\n", toml_string(file));
}

}  // namespace

Path make_pack(const store::Folders& folders, const std::string& name) {
    store::make_folder(folders.own_mazes());
    Path folder = unused_path(folders.own_mazes() / to_path(pack_file_stem(name)));
    store::make_folder(folder);
    write_atomically(folder / store::pack_list_name,
                     fmt::format("version = {}\nname = {}\n", store::pack_version, toml_string(name)));
    return folder;
}

PackDraft::PackDraft(store::Folders folders, const Path& folder)
    : folders_(std::move(folders)), pack_(store::read_pack(folder)) {
    if (pack_.files->is_zip()) throw InputError(to_text(folder), "to change a zip, unpack it into your mazes folder");
}

void PackDraft::read_again() {
    pack_ = store::read_pack(pack_.files->location());
}

Path PackDraft::list_file() const {
    return pack_.files->path_of(pack_.list_file.empty() ? store::pack_list_name : pack_.list_file);
}

PackDraft::ListText PackDraft::read_list() const {
    const std::string file = to_text(list_file());
    const auto is_in_list = [&](const Diagnostic& fault) {
        return fault.severity == Severity::error && fault.file == file;
    };
    if (std::ranges::any_of(pack_.faults, is_in_list)) throw InputError(pack_.faults);

    const std::string text = pack_.list_file.empty() ? "" : decode_text(pack_.files->read(pack_.list_file), file);
    ListText list;
    std::string comments;  // those just above a heading move with it
    const auto last_part = [&]() -> std::string& { return list.levels.empty() ? list.head : list.levels.back(); };
    for (std::string_view rest = text; !rest.empty();) {
        const TomlStatement statement = first_toml_statement(rest);
        rest.remove_prefix(statement.text.size());
        if (statement.is_heading && statement.text.find("level.") == std::string::npos) list.levels.emplace_back();
        comments += statement.text;
        if (!statement.text.starts_with('#') || rest.empty()) last_part() += std::exchange(comments, {});
    }
    const bool lists_levels = !pack_.levels.empty() && pack_.levels.front().listed_at.line > 0;
    if (!lists_levels) {
        for (const store::Chapter& chapter : pack_.levels) list.levels.push_back(level_entry(chapter.id));
    }
    if (list.levels.size() != pack_.levels.size()) {
        throw InputError(file, "to change it here, give each level a line [[level]], and use no other headings");
    }
    return list;
}

void PackDraft::save(const ListText& list) {
    std::string text = list.head;
    for (const std::string& level : list.levels) {
        while (!text.empty() && !text.ends_with("\n\n")) text += '\n';
        text += level;
    }
    write_atomically(list_file(), text);
    read_again();
}

void PackDraft::set_text(std::string_view key, std::string_view text) {
    ListText list = read_list();
    list.head = with_toml_value(list.head, key, text.empty() ? "" : toml_string(text));
    save(list);
}

void PackDraft::copy_rule_sets(const std::string& name, const Path& naming_file) const {
    if (name.empty()) return;
    for (const Path& file : load_rule_set(name, {.file = to_text(naming_file)}, folders_).files) {
        if (file.parent_path() == folders_.data / "rules") continue;
        const std::string text = read_bytes(file, max_text_file_bytes);
        const Path copy = pack_.files->path_of(to_text(file.filename()));
        if (!is_there(copy)) write_atomically(copy, text);
        if (read_bytes(copy, max_text_file_bytes) == text) continue;
        throw InputError(to_text(file), "the pack has another rule set of this name; rename or remove one of them");
    }
}

void PackDraft::add_maze(const Path& file) {
    ListText list = read_list();
    const LevelReading reading = load_level(file);
    copy_rule_sets(reading.settings.rules, file);
    const std::string text = read_bytes(file, max_text_file_bytes);
    const std::string name = to_text(file.filename());
    Path copy = pack_.files->path_of(name);
    const bool was_taken_out = is_there(copy) && std::ranges::count(pack_.levels, name, &store::Chapter::id) == 0 &&
                               read_bytes(copy, max_text_file_bytes) == text;
    if (!was_taken_out) copy = unused_path(copy);
    write_atomically(copy, text);
    list.levels.push_back(level_entry(to_text(copy.filename())));
    save(list);
}

void PackDraft::swap_levels(int one, int other) {
    ListText list = read_list();
    std::swap(list.levels.at(one), list.levels.at(other));
    save(list);
}

void PackDraft::take_out(int level) {
    ListText list = read_list();
    // An empty list would stand for every maze in the folder.
    if (list.levels.size() == 1) throw InputError(to_text(list_file()), "a pack needs a maze; add another first");
    list.levels.erase(list.levels.begin() + level);
    save(list);
}

Path PackDraft::export_zip() {
    read_again();
    // In the editor, a maze may have been given one of the player's rule sets since it was added.
    for (const store::Chapter& chapter : pack_.levels) {
        const std::string rules = store::read_pack_level(pack_, chapter).settings.rules;
        const bool is_packed = pack_.files->find(rules + ".toml") || pack_.files->find("rules/" + rules + ".toml");
        if (!is_packed && std::ranges::count(store::list_rule_sets(folders_), rules, &store::Listed::name) > 0) {
            copy_rule_sets(rules, chapter.file);
        }
    }
    read_again();
    if (Diagnostics faults = check_pack(pack_.files->location(), folders_).all_faults(); has_errors(faults)) {
        throw InputError(std::move(faults));
    }
    const std::string stem = pack_file_stem(pack_.name);
    std::map<std::string, std::string> contents;
    for (const std::string& name : pack_.files->names()) {
        if (store::is_maze_in(pack_, name) && std::ranges::count(pack_.levels, name, &store::Chapter::id) == 0)
            continue;
        contents[fmt::format("{}/{}", stem, name)] = pack_.files->read(name, store::max_pack_bytes);
    }
    store::make_folder(folders_.own("exports"));
    Path zip = folders_.own("exports") / to_path(stem + ".zip");
    store::write_zip(zip, contents);
    return zip;
}

}  // namespace pearlwake::play

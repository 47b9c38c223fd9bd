#include "pearlwake/view/sound_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/platform/sound_file.hpp"
#include "pearlwake/view/upgrade.hpp"

namespace pearlwake::view {
namespace {

// Of two files with one name, the earlier ending is used.
constexpr std::array<std::string_view, 3> audio_endings{".ogg", ".wav", ".mp3"};

// One of a theme's two folders of audio.
class AudioFolder {
public:
    AudioFolder(const Path& theme_folder, std::string_view name, const Diagnostics& refused, Diagnostics& faults)
        : faults_(faults) {
        if (!theme_folder.empty()) files_ = entries_of(theme_folder / name);
        std::erase_if(files_, [&](const Path& file) {
            return std::ranges::count(audio_endings, to_text(file.extension())) == 0 ||
                   std::ranges::count(refused, to_text(file), &Diagnostic::file) > 0;
        });
    }

    [[nodiscard]] const std::vector<Path>& files() const { return files_; }

    // `fault_of` says why a file will not do.
    std::optional<Path> find(std::string_view stem, const auto& fault_of) {
        std::optional<Path> found;
        for (const std::string_view ending : audio_endings) {
            const Path name = std::string(stem) + std::string(ending);
            const auto file = std::ranges::find(files_, name, [](const Path& path) { return path.filename(); });
            if (file == files_.end()) continue;
            if (found) {
                report(*file, fmt::format("this file is not used, since there is {}", to_text(found->filename())));
            } else if (const std::optional<std::string> fault = fault_of(*file)) {
                report(*file, "cannot be played: " + *fault);
            } else {
                found = *file;
            }
        }
        return found;
    }

    void report_unless_named(const Path& file, std::span<const std::string_view> names, std::string_view kind) {
        const std::string stem = to_text(file.stem());
        if (std::ranges::count(names, stem) > 0) return;
        report(file, fmt::format("the game has no {} of this name; did you mean '{}{}'?", kind,
                                 nearest_name(stem, names), to_text(file.extension())));
    }

private:
    void report(const Path& file, std::string message) {
        // One file may stand for several sounds.
        if (std::ranges::count(faults_, to_text(file), &Diagnostic::file) > 0) return;
        if (faults_.size() == max_listed_faults) return;
        faults_.push_back({.severity = Severity::warning, .file = to_text(file), .message = std::move(message)});
    }

    std::vector<Path> files_;
    Diagnostics& faults_;
};

void find_sounds(const Path& shipped, AudioFolder own, SoundFiles& found) {
    std::vector<std::string_view> names;
    for (const SoundInfo& row : all_sounds) {
        names.push_back(row.name);
        std::optional<Path> file = own.find(row.name, platform::sound_fault);
        if (const auto former = former_name(row.sound); former && !file)
            file = own.find(*former, platform::sound_fault);
        found.sounds[index_of(row.sound)] = {file.value_or(shipped / fmt::format("{}.ogg", row.name)), !file};
    }
    for (const Path& file : own.files()) {
        if (!is_former_sound_name(to_text(file.stem()))) own.report_unless_named(file, names, "sound");
    }
}

// A theme's mixes are never blended with the game's.
TuneFiles files_of_tune(const Path& shipped, AudioFolder& own, const TuneInfo& tune) {
    const std::optional<Path> first = own.find(tune.name, platform::music_fault);
    const auto fault_of_mix = [&](const Path& mix) -> std::optional<std::string> {
        return first ? platform::mix_fault(mix, *first) : fmt::format("it needs {}.ogg beside it", tune.name);
    };
    TuneFiles files{{first.value_or(shipped / (tune.mix_name(1) + ".ogg"))}, first ? 0 : tune.semitones};
    for (int layers = 2; layers <= tune.layers; ++layers) {
        const std::optional<Path> mix = own.find(tune.mix_name(layers), fault_of_mix);
        files.mixes.push_back(first ? mix.value_or(files.mixes.back()) : shipped / (tune.mix_name(layers) + ".ogg"));
    }
    return files;
}

void find_tunes(const Path& shipped, AudioFolder own, SoundFiles& found) {
    std::vector<std::string> mix_names;
    for (std::size_t index = 0; index < all_tunes.size(); ++index) {
        const TuneInfo& tune = all_tunes[index];
        found.tunes[index] = files_of_tune(shipped, own, tune);
        for (int layers = 1; layers <= tune.layers; ++layers) mix_names.push_back(tune.mix_name(layers));
    }
    const std::vector<std::string_view> names(mix_names.begin(), mix_names.end());
    for (const Path& file : own.files()) own.report_unless_named(file, names, "tune");
}

}  // namespace

SoundFiles find_sound_files(const Path& assets, const Path& theme_folder, const Diagnostics& refused) {
    SoundFiles found;
    find_sounds(assets / "sounds", {theme_folder, "sounds", refused, found.faults}, found);
    find_tunes(assets / "music", {theme_folder, "music", refused, found.faults}, found);
    return found;
}

}  // namespace pearlwake::view

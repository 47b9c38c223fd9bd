// Feeds the level readers. Whatever they accept must survive converting and opening in the editor.
#include "fuzzing.hpp"
#include "pearlwake/level/edit/sketch.hpp"
#include "pearlwake/level/write_level.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    using fuzz::require;
    // The length chooses the format, so that each reader is reached from any starting file.
    const auto format =
        size % 8 < level_format_names.size() ? std::optional(static_cast<LevelFormat>(size % 8)) : std::nullopt;
    const LevelReading first = read_level_text(fuzz::text_of(bytes, size), "fuzz", format);
    require(first.faults.empty() || !describe(first.diagnostics()).empty());
    if (first.figures.width == 0) return 0;
    const std::string edited = write_level(edit::source_of(edit::sketch_of(first)));
    if (!first.playable()) return 0;

    const std::string written = write_level(converted(first));
    const LevelReading second = read_level_text(written, "fuzz");
    require(second.playable() && second.figures == first.figures && second.level == first.level);
    require(write_level(converted(second)) == written);
    require(read_level_text(edited, "fuzz").level == first.level);
    return 0;
}

// Any bytes, as a zip or as a pack.toml, give a pack with a maze or an error; and as a chat message, a maze or an
// error.
#include "fuzzing.hpp"
#include "pearlwake/play/maze_message.hpp"
#include "pearlwake/play/packs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    static const test::ScratchFolder folder;
    const store::Folders folders{.data = "data"};
    const std::string_view text = fuzz::text_of(bytes, size);
    const bool is_zip = text.starts_with("PK");
    if (!is_zip) std::ofstream(folder / "pack.toml", std::ios::binary) << text;
    const play::PackReport report = play::check_pack(is_zip ? fuzz::file_with(text) : folder.path(), folders);
    fuzz::require(!report.mazes.empty() || has_errors(report.faults));
    test::refusal_of([&] { fuzz::require(read_level_text(play::maze_in_message(text, folders), "maze").playable()); });
    return 0;
}

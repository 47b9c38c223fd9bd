// A pack's folder as its author changes it. Each change is saved at once, and keeps the rest of pack.toml as it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/store/pack.hpp"

namespace pearlwake::play {

inline constexpr std::size_t max_pack_name = 32;

// An empty pack in the player's mazes folder. Throws InputError.
Path make_pack(const store::Folders& folders, const std::string& name);

// All of these throw InputError.
class PackDraft {
public:
    PackDraft(store::Folders folders, const Path& folder);

    [[nodiscard]] const store::Pack& pack() const { return pack_; }
    void read_again();

    // "name" or "author".
    void set_text(std::string_view key, std::string_view text);
    // Copies it in as the last level, with those of its rule sets that the game does not ship.
    void add_maze(const Path& file);
    void swap_levels(int one, int other);
    // Its file stays in the folder, but not in the zip.
    void take_out(int level);

    // To exports/ in the player's data folder. A pack with errors is refused, with all of them.
    Path export_zip();

private:
    // The text of pack.toml, cut before each [[level]].
    struct ListText {
        std::string head;
        std::vector<std::string> levels;
    };
    [[nodiscard]] Path list_file() const;
    [[nodiscard]] ListText read_list() const;
    void save(const ListText& list);
    void copy_rule_sets(const std::string& name, const Path& naming_file) const;

    store::Folders folders_;
    store::Pack pack_;
};

}  // namespace pearlwake::play

// Each reader's time and memory on a large input, and how they grew from one of a tenth the size.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <new>
#include <string>

#include "bench/timing.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/daily/messages.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/stats/trace.hpp"
#include "pearlwake/store/pack.hpp"
#include "pearlwake/store/settings.hpp"
#include "pearlwake/terminal/glyphs.hpp"
#include "pearlwake/view/theme_file.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace {

struct Heap {
    std::size_t used = 0;
    std::size_t peak = 0;
};

Heap& heap() {
    static Heap counts;
    return counts;
}

// Each block begins with its size.
constexpr std::size_t block_header = alignof(std::max_align_t);

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these are the allocator
[[gnu::noinline]] void* operator new(std::size_t size) {
    auto* block = static_cast<char*>(std::malloc(size + block_header));
    if (block == nullptr) throw std::bad_alloc();
    *reinterpret_cast<std::size_t*>(block) = size;
    heap().peak = std::max(heap().peak, heap().used += size);
    return block + block_header;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    char* block = static_cast<char*>(memory) - block_header;
    heap().used -= *reinterpret_cast<std::size_t*>(block);
    std::free(block);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace pearlwake::bench {
namespace {

using Reader = std::function<void(const std::string&)>;

// `make` is given 1, and then 10.
void measure(std::string_view name, const std::function<std::string(int)>& make, const Reader& read) {
    const auto cost_at = [&](int scale) {
        const std::string text = make(scale);
        const std::size_t before = heap().peak = heap().used;
        // The least processor time of several runs, since a ratio would magnify the noise of a busy machine.
        double time = HUGE_VAL;
        for (int run = 0; run < 7; ++run) {
            const std::clock_t began = std::clock();
            test::refusal_of([&] { read(text); });
            time = std::min(time, 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        }
        return std::pair{time, static_cast<double>(heap().peak - before)};
    };
    const auto [small_time, small_memory] = cost_at(1);
    const auto [time, memory] = cost_at(10);
    figure(name, time, "ms", "1000");
    figure("Its time, against a tenth of the input", time / small_time, "times", "About 10");
    figure("Its memory", memory / (1 << 20), "MiB", "256");
    figure("Its memory, against a tenth of the input", memory / small_memory, "times", "About 10");
}

// At ten times, just under the limit of a text file. In `piece`, {} is a number that counts up.
std::function<std::string(int)> filled(const std::string& start, const std::string& piece,
                                       const std::string& end = "") {
    return [=](int scale) {
        std::string text = start;
        for (int count = 0; std::ssize(text) < scale * 100'000L; ++count)
            text += fmt::format(fmt::runtime(piece), count);
        return text + end;
    };
}

void measure_mazes() {
    const Reader read = [](const std::string& text) { read_level_text(text, "maze"); };
    const std::string grid = "#####\n#P.G#\n#####\n";
    measure(
        "A maze of 128x128",
        [](int scale) {
            return scale == 1 ? generate_maze(1, {.size = {40, 41}}) : generate_maze(1, {.size = {128, 128}});
        },
        read);
    measure("A maze with 1 MB of unknown settings", filled(grid + "[settings]\n", "k{} = 1\n"), read);
    measure("A maze with 1 MB of comments", filled(grid, "; {}\n"), read);
    measure("A maze with 1 MB of blank lines", filled("%%%%\n%P.%\n%%%%\n", "\n"), read);
    measure("A spreadsheet of 1 MB", filled("", "#,.,#\n"), read);
    measure(
        "A PacPac file of 1 MB, half in one row",
        [](int scale) {
            std::string text = "map:\n" + std::string(scale * 50'000L, '1');
            for (int row = 0; row < scale * 25'000; ++row) text += "\n1";
            return text;
        },
        read);
}

void measure_toml() {
    const test::ScratchFolder folder;
    const auto file_of = [&](const std::string& text) {
        const Path file = folder / (std::to_string(hash_text(text)) + ".toml");
        if (!is_there(file)) write_atomically(file, text);
        return file;
    };
    measure("A rule file of 1 MB", filled("", "k{} = [1, 2]\n"),
            [](const std::string& text) { read_rule_set({text}); });
    measure("A theme.toml of 1 MB", filled("", "k{} = 1\n"), [](const std::string& text) {
        view::Theme theme;
        view::apply_theme_file(theme, text, "theme");
    });
    measure("A settings.toml of 1 MB", filled("muted = true\n", "# {}\n"),
            [&](const std::string& text) { store::SettingsFile{file_of(text)}; });
    const std::string level = "[[level]]\nfile = '{}'\nintro = '" + std::string(500, 'a') +
                              "'\npicture = '#P.#'\nmoves = 'r'\ngoals = [{{score = 1}}, {{deaths = 0}}]\n";
    measure("A pack.toml of 1 MB", filled("version = 2\n", level),
            [&](const std::string& text) { store::load_pack(file_of(text)); });
}

void measure_json() {
    measure("A glyph file of 1 MB", filled("{", "\"k{}\": [],", "\"z\": 0}"),
            [](const std::string& text) { terminal::read_glyphs(text, "glyphs"); });
    measure("A script of inputs of 1 MB", filled("{\"inputs\": [", "[{}, \"up\"],", "[999999, \"up\"]]}"),
            [](const std::string& text) { stats::read_script(text, "script"); });
    Rules endless = classic_rules();
    endless.invincible = true;
    const auto game_of = [&](int minutes) {
        return test::record_game(test::test_arena(endless), minutes * 60 * ticks_per_second);
    };
    measure(
        "A replay of ten hours", [&](int scale) { return replay::write_replay(game_of(60 * scale)); },
        [](const std::string& text) { replay::read_replay(text, "replay"); });
    measure(
        "A submission of two hours", [&](int scale) { return daily::write_submission({"A", game_of(12 * scale)}); },
        [](const std::string& text) { daily::read_submission(text); });
}

}  // namespace
}  // namespace pearlwake::bench

int main() {
    pearlwake::bench::measure_mazes();
    pearlwake::bench::measure_toml();
    pearlwake::bench::measure_json();
}

// Decides what is heard: the title's tune in the menus, and in a game what its cues ask for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/platform/mixer.hpp"
#include "pearlwake/view/sound_cues.hpp"
#include "pearlwake/view/sound_files.hpp"

namespace pearlwake::view {

class SoundDirector {
public:
    // Nothing is opened or read before the first sound, or the second poll().
    explicit SoundDirector(Path assets);

    // The theme's sounds and music replace the defaults; an empty path means no theme. A file that cannot be played
    // is reported, and the default stays. Call it again when a file has changed.
    Diagnostics use_theme(const Path& theme_folder);
    // In percent.
    void set_volumes(int music, int effects, bool muted);
    // Once a frame. Returns what the player should be told.
    std::vector<std::string> poll(platform::Clock::time_point now);

    void play(Sound sound, float side = 0);
    // Lets the music's volume be heard, if no music is playing.
    void sample_music();
    // Call it after every step of a game that is shown.
    void follow(const World& world, const Arena& arena, const Events& events);
    // Ends the loop and the jingle, and holds the music, as when a game is paused. follow() takes them up again.
    void hush();
    // The title's tune comes back, once any jingle has ended.
    void leave_game();

private:
    struct Mix {
        Tune tune;
        int layers;

        bool operator==(const Mix&) const = default;
    };

    Diagnostics find_files();
    void set_loop(std::optional<Sound> loop);
    void set_mix(std::optional<Mix> mix);
    void send_music();

    Path assets_;
    Path theme_folder_;
    Diagnostics refused_;  // files that turned out not to play
    SoundFiles files_;
    platform::Mixer mixer_;
    SoundCues cues_;
    std::optional<Sound> loop_;
    std::optional<Mix> mix_;
    Tune key_ = Tune::title;  // the last that played
    bool told_of_silence_ = false;
};

}  // namespace pearlwake::view

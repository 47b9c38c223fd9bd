// The game that plays itself on the idle title: the best stored one, or else the novice's.
#pragma once

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/play/game.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/view/game_view.hpp"

namespace pearlwake::scenes {

class Demo {
public:
    // `usual` is what Play would begin.
    Demo(Stage& stage, store::Games& games, const play::Game& usual);

    // False once it has shown enough.
    bool advance(int ticks);
    void draw(view::Canvas& canvas);

private:
    Events step();

    Stage& stage_;
    std::shared_ptr<const Arena> arena_;
    replay::Replay recorded_;
    std::unique_ptr<bot::Bot> novice_;
    World world_;
    store::Best best_;
    std::string caption_ = "The computer plays";
    view::GameView view_;
};

}  // namespace pearlwake::scenes

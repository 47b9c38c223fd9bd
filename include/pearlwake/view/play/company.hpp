// What a game for several adds to the picture: who is who, how each stands, and the news of the rounds.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

// Who steers a sub or a hunter; 0 for one that nobody does.
inline int player_of(const World& world, ActorId actor) {
    return world.pilots[actor].is_player() ? world.pilots[actor].player : 0;
}

// Under the actors: the owner's mark on each head in bloom, and a ring round each hunter that a player steers.
void draw_claims(const PlayStage& stage);
// Over them: bubbles, stars and each player's mark.
void draw_players(const PlayStage& stage);
// In a contest with rounds: who is the sub, who took the round, and who has won.
void draw_round_news(const PlayStage& stage);

// For the scoreboard. A crew's multipliers; and a player's score, wake and rounds in a contest that has them.
void draw_crew_wakes(const PlayStage& stage, Box box);
void draw_standing(const PlayStage& stage, Box box, int player);

}  // namespace pearlwake::view

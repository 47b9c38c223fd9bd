// How to play, in six pictures.
#pragma once

#include <array>

#include "pearlwake/ui/stage.hpp"
#include "pearlwake/view/diorama.hpp"

namespace pearlwake::scenes::help {

class Lessons {
public:
    static constexpr int count = 6;

    void draw(ui::Stage& stage, view::Box room);

private:
    std::array<view::Diorama, count> reefs_;
};

}  // namespace pearlwake::scenes::help

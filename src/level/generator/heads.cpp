// Coral heads grow from scattered blocks, then trade blocks until their sizes vary and few corridors run straight.
#include <algorithm>
#include <array>
#include <vector>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/blocks.hpp"
#include "pearlwake/level/generator/choice.hpp"

namespace pearlwake::generator {
namespace {

// A ring has two cells for each side of a block on the head's outline.
constexpr int shortest_outline = 6;
constexpr int longest_outline = 12;
// In blocks. Their mean gives about twenty heads at 35 x 19.
constexpr std::array wanted_sizes{2, 2, 3, 3, 4, 5, 5, 6, 6, 7, 7, 8};

struct Head {
    int wanted_size = 0;
    int size = 0;
    int outline = 0;
    int coast = 0;  // how much of its outline faces the surrounding rock

    [[nodiscard]] int misfit() const { return std::max({0, shortest_outline - outline, outline - longest_outline}); }

    [[nodiscard]] int cost() const {
        const bool is_box = (size == 4 && outline == 8) || (size == 6 && outline == 10);
        const bool is_spindly = size >= 4 && outline == (2 * size) + 2;
        const int lonely = std::max(0, coast - 4);
        return (20 * misfit()) + ((size - wanted_size) * (size - wanted_size)) + (is_box || is_spindly ? 4 : 0) +
               (3 * lonely * lonely);
    }
};

// For a straight corridor that passes this many blocks.
int cost_of_straight(int length) {
    const int excess = std::max(0, length - 3);
    return 2 * excess * excess;
}

class Garden {
public:
    Garden(Blocks& blocks, Random& random)
        : blocks_(&blocks),
          random_(&random),
          water_(cells_where(blocks, [](int owner) { return owner == unclaimed; })) {}

    void sow() {
        std::vector<Cell> sown;
        for (int room = static_cast<int>(water_.size()); room > 1; room -= heads_.back().wanted_size) {
            const Cell block = far_from(sown, water_, *random_);
            if ((*blocks_)[block] != unclaimed) continue;
            start_head(block, any_of(wanted_sizes, *random_));
            sown.push_back(block);
        }
    }

    void spread() {
        shuffle(water_, *random_);
        for (bool grew = true; grew;) {
            grew = false;
            for (const Cell block : water_) grew = ((*blocks_)[block] == unclaimed && join_neediest(block)) || grew;
        }
        for (const Cell block : water_) {
            if ((*blocks_)[block] == unclaimed) start_head(block, wanted_sizes.front());
        }
    }

    // Offers each block to a neighbour. A trade may make things worse by less than `slack`.
    void trade(int slack) {
        for (const Cell block : water_) {
            const int giver = (*blocks_)[block];
            const int taker = (*blocks_)[block.moved(any_of(all_directions, *random_))];
            if (taker == giver || taker == shore) continue;
            const Head smaller = changed(giver, block, -1);
            const Head larger = changed(taker, block, 1);
            const int change = smaller.cost() + larger.cost() - heads_[giver].cost() - heads_[taker].cost() +
                               change_in_straights(block, giver, taker);
            if (change > random_->below(slack)) continue;
            if (!keeps_whole(*blocks_, block, giver) || !keeps_whole(*blocks_, block, taker)) continue;
            heads_[giver] = smaller;
            heads_[taker] = larger;
            (*blocks_)[block] = taker;
        }
    }

    [[nodiscard]] int head_count() const { return static_cast<int>(heads_.size()) - 1; }

    [[nodiscard]] bool fits() const {
        return std::all_of(heads_.begin() + 1, heads_.end(), [](const Head& head) { return head.misfit() == 0; });
    }

private:
    // The head once it has gained (1) or lost (-1) the block.
    [[nodiscard]] Head changed(int owner, Cell block, int gain) const {
        Head head = heads_[owner];
        head.size += gain;
        for (const Direction way : all_directions) {
            const int neighbour = (*blocks_)[block.moved(way)];
            head.outline += neighbour == owner ? -gain : gain;
            if (neighbour == shore) head.coast += gain;
        }
        return head;
    }

    void claim(Cell block, int owner) {
        heads_[owner] = changed(owner, block, 1);
        (*blocks_)[block] = owner;
    }

    void start_head(Cell block, int wanted_size) {
        heads_.push_back({.wanted_size = wanted_size});
        claim(block, head_count());
    }

    bool join_neediest(Cell block) {
        const auto need = [&](int owner) { return heads_[owner].wanted_size - heads_[owner].size; };
        int neediest = unclaimed;
        for (const Direction way : all_directions) {
            const int owner = (*blocks_)[block.moved(way)];
            if (owner == shore || owner == unclaimed || !keeps_whole(*blocks_, block, owner)) continue;
            if (neediest == unclaimed || need(owner) > need(neediest)) neediest = owner;
        }
        if (neediest != unclaimed) claim(block, neediest);
        return neediest != unclaimed;
    }

    // How far the corridor on one side of a block goes on beyond it. The rock's frame ends every corridor.
    [[nodiscard]] int straight_beyond(Cell block, Direction side, Direction along) const {
        int length = 0;
        for (Cell next = block.moved(along); (*blocks_)[next] != (*blocks_)[next.moved(side)];
             next = next.moved(along)) {
            ++length;
        }
        return length;
    }

    [[nodiscard]] int change_in_straights(Cell block, int giver, int taker) const {
        int change = 0;
        for (const Direction side : all_directions) {
            const int neighbour = (*blocks_)[block.moved(side)];
            if (neighbour != giver && neighbour != taker) continue;
            const int one = straight_beyond(block, side, clockwise(side));
            const int other = straight_beyond(block, side, opposite(clockwise(side)));
            const int opening = cost_of_straight(one + 1 + other) - cost_of_straight(one) - cost_of_straight(other);
            change += neighbour == giver ? opening : -opening;
        }
        return change;
    }

    Blocks* blocks_;
    Random* random_;
    std::vector<Cell> water_;
    std::vector<Head> heads_{Head{}};  // by owner; the first stands for the rock
};

}  // namespace

bool grow_heads(Blocks& blocks, Random& random) {
    constexpr int rounds = 60;
    constexpr int most_slack = 12;
    Garden garden(blocks, random);
    garden.sow();
    garden.spread();
    const int fewest_heads = (blocks.width() - 2) * (blocks.height() - 2) / 8;  // 16 at 35 x 19
    if (garden.head_count() < fewest_heads) return false;
    for (int round = rounds; round > 0; --round) garden.trade(1 + (most_slack * round / rounds));
    for (int round = 0; round < 4 * rounds && !garden.fits(); ++round) garden.trade(most_slack / 2);
    return garden.fits();
}

}  // namespace pearlwake::generator

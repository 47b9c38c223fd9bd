// Released seeds depend on every choice here, and on the order in which numbers are drawn.
#include "pearlwake/level/generator/plan.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>

namespace pearlwake::generator {
namespace {

constexpr int no_piece = -1;
using Shape = std::vector<Cell>;

struct ShapeRow {
    std::string_view picture;  // rows, parted by '/'
    int weight;
};

constexpr std::array<ShapeRow, 8> shape_table{{{"##", 3},
                                               {"###", 2},
                                               {"##/#.", 4},
                                               {"###/.#.", 6},
                                               {"###/#..", 2},
                                               {"###/..#", 2},
                                               {".#./###/.#.", 3},
                                               {"###/.#./.#.", 1}}};

// In each of its four turns, once for each unit of weight, with its first block in reading order at the origin.
std::vector<Shape> all_shapes() {
    std::vector<Shape> shapes;
    for (const ShapeRow& row : shape_table) {
        Shape shape;
        Cell at;
        for (const char glyph : row.picture) {
            if (glyph == '#') shape.push_back(at);
            at = glyph == '/' ? Cell{0, at.y + 1} : at.moved(Direction::right);
        }
        for (int turn = 0; turn < 4; ++turn) {
            for (Cell& block : shape) block = {-block.y, block.x};
            const Cell first = *std::ranges::min_element(shape, {}, [](Cell one) { return std::pair{one.y, one.x}; });
            for (Cell& block : shape) block = {block.x - first.x, block.y - first.y};
            shapes.insert(shapes.end(), row.weight, shape);
        }
    }
    return shapes;
}

std::vector<int> lines_from(const std::vector<int>& gaps) {
    std::vector<int> lines{1};
    for (const int gap : gaps) lines.push_back(lines.back() + gap);
    return lines;
}

class Planner {
public:
    Planner(MazeSize size, Random& random) : random_(&random) {
        // A small maze has room only for walls one cell thick.
        plan_ = {.size = size, .pitch = size.width >= 25 && size.height >= 27 ? 3 : 2};
    }

    Plan plan() {
        space_columns();
        space_rows();
        plan_.piece_of = Grid<int>(std::ssize(plan_.columns) - 1, std::ssize(plan_.rows) - 1, no_piece);
        place_den();
        place_tunnels();
        place_buttresses();
        for (const Cell block : plan_.piece_of.cells()) {
            if (is_free(block)) fill_from(block);
        }
        return std::move(plan_);
    }

private:
    bool chance(int percent) { return random_->below(100) < percent; }
    [[nodiscard]] int height() const { return plan_.piece_of.height(); }
    [[nodiscard]] bool is_free(Cell block) const {
        return plan_.piece_of.contains(block) && plan_.piece_of[block] == no_piece;
    }

    void space_columns() {
        const int span = plan_.size.width - 3;
        const int middle = plan_.pitch + ((span - plan_.pitch) % 2);
        const int half = (span - middle) / 2;
        std::vector<int> gaps(half / plan_.pitch, plan_.pitch);
        // Two spare cells make a column of their own. Its blocks are too thin to stand alone.
        has_thin_column_ = half % plan_.pitch == 2;
        if (has_thin_column_) gaps.insert(gaps.begin(), 2);
        if (half % plan_.pitch == 1) ++gaps.front();
        gaps.push_back(middle);
        plan_.columns = lines_from(gaps);
    }

    void space_rows() {
        const int span = plan_.size.height - 3;
        std::vector<int> gaps(span / plan_.pitch, plan_.pitch);
        plan_.den_row = (static_cast<int>(gaps.size()) - 2) / 2;
        if (span % plan_.pitch >= 1) ++gaps[random_->below(plan_.den_row)];
        if (span % plan_.pitch == 2) ++gaps[random_->between(plan_.den_row + 2, std::ssize(gaps) - 1)];
        plan_.rows = lines_from(gaps);
    }

    // A block beside the middle column stands for two.
    [[nodiscard]] int mirrored_size(const Shape& blocks) const {
        const auto in_middle = std::ranges::count(blocks, plan_.middle(), &Cell::x);
        return static_cast<int>(in_middle == 0 ? std::ssize(blocks) : (2 * std::ssize(blocks)) - in_middle);
    }

    void add_piece(const Shape& blocks, bool on_border = false) {
        for (const Cell block : blocks) plan_.piece_of[block] = static_cast<int>(plan_.on_border.size());
        plan_.on_border.push_back(on_border);
    }

    void place_den() {
        const int x = plan_.middle();
        const int y = plan_.den_row;
        add_piece({{x - 1, y}, {x, y}, {x - 1, y + 1}, {x, y + 1}});
    }

    [[nodiscard]] Shape from_left_edge(int y, int length) const {
        Shape blocks;
        for (int x = 0; x < length; ++x) blocks.push_back({x, y});
        return blocks;
    }

    // A tunnel runs between two pieces of the outer wall.
    void place_tunnels() {
        const int count = std::max(height() / 9, height() >= 9 && chance(35) ? 2 : 1);
        for (int index = 0; index < count; ++index) {
            const int centre = (((2 * index) + 1) * height() + count) / (2 * count);
            const int row = std::clamp(centre + random_->between(-1, 1), 2, height() - 2);
            if (!plan_.tunnels.empty() && row < plan_.tunnels.back() + 3) continue;
            plan_.tunnels.push_back(row);
            const int length = plan_.middle() >= 4 && chance(has_thin_column_ ? 70 : 35) ? 2 : 1;
            add_piece(from_left_edge(row - 1, length), true);
            add_piece(from_left_edge(row, length), true);
        }
    }

    // Clear of the corners, of the tunnels' mouths and of other pieces, any of which would leave a dead end.
    void try_buttress(const Shape& blocks, Direction along) {
        const Cell first = blocks.front();
        const bool has_room = std::ranges::all_of(blocks, [&](Cell block) {
            const Cell after = block.moved(along);
            return is_free(block) && is_free(block.moved(opposite(along))) &&
                   (is_free(after) || after.x > plan_.middle());
        });
        const auto is_mouth = [&](int row) { return first.x == 0 && (row == first.y || row == first.y + 1); };
        if (has_room && std::ranges::none_of(plan_.tunnels, is_mouth)) add_piece(blocks, true);
    }

    // Stubs of the outer wall break up the long run around the edge.
    void place_buttresses() {
        for (int x = plan_.middle(); x >= 2; --x) {
            if (chance(x == plan_.middle() ? 55 : 22)) try_buttress({{x, 0}}, Direction::right);
            if (chance(x == plan_.middle() ? 25 : 15)) try_buttress({{x, height() - 1}}, Direction::right);
        }
        for (int y = 2; y < height() - 2; ++y) {
            if (chance(30)) try_buttress({{0, y}}, Direction::down);
        }
    }

    [[nodiscard]] bool suits(const Shape& blocks) const {
        const auto in_shape = [&](Cell block) { return std::ranges::find(blocks, block) != blocks.end(); };
        const auto stays_free = [&](Cell block) { return is_free(block) && !in_shape(block); };
        const auto is_stranded = [&](Cell block) {
            if (!stays_free(block)) return false;
            if (has_thin_column_ && block.x == 0) return !stays_free(block.moved(Direction::right));
            return std::ranges::none_of(all_directions, [&](Direction way) { return stays_free(block.moved(way)); });
        };
        constexpr int largest_piece = 5;
        return mirrored_size(blocks) <= largest_piece && std::ranges::all_of(blocks, [&](Cell block) {
                   const bool is_too_thin = has_thin_column_ && block.x == 0 && !in_shape({1, block.y});
                   return is_free(block) && !is_too_thin && std::ranges::none_of(all_directions, [&](Direction way) {
                              return is_stranded(block.moved(way));
                          });
               });
    }

    void fill_from(Cell first) {
        const auto placed = [&](Shape shape) {
            for (Cell& block : shape) block = {block.x + first.x, block.y + first.y};
            return shape;
        };
        constexpr int tries = 40;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Shape blocks = placed(shapes_[random_->below(static_cast<int>(shapes_.size()))]);
            if (suits(blocks)) return add_piece(blocks);
        }
        for (const Direction way : {Direction::right, Direction::down}) {
            if (is_free(first.moved(way))) return add_piece({first, first.moved(way)});
        }
        add_piece({first});
    }

    Random* random_;
    Plan plan_;
    bool has_thin_column_ = false;
    std::vector<Shape> shapes_ = all_shapes();
};

}  // namespace

Plan plan_maze(MazeSize size, Random& random) {
    return Planner(size, random).plan();
}

}  // namespace pearlwake::generator

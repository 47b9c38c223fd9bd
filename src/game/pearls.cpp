#include "pearlwake/game/pearls.hpp"

#include <utility>

namespace pearlwake {
namespace {

// Of equals, the first head is the ripest.
void note_head(PearlSurvey& survey, int head, int pearls_to_go) {
    if (pearls_to_go == 0) return;
    if (survey.ripest_head >= 0 && std::pair{survey.ripest_pearls, survey.ripest_head} < std::pair{pearls_to_go, head})
        return;
    survey.ripest_head = head;
    survey.ripest_pearls = pearls_to_go;
}

void find_ripest_head(PearlSurvey& survey, const World& world, const Coral& coral) {
    survey = {.sum = survey.sum};
    for (int head = 0; head < std::ssize(coral.heads); ++head) {
        if (!world.bloomed[head]) note_head(survey, head, coral.pearls_left(world, head));
    }
}

}  // namespace

[[gnu::noinline]] bool remove_pearl(World& world, const Arena& arena, Cell cell) {
    PearlSurvey& survey = world.survey;
    world.items.remove(cell);
    --world.pearls_left;
    survey.sum = {survey.sum.x - cell.x, survey.sum.y - cell.y};
    bool clears_a_ring = false;
    for (const int head : arena.coral().heads_beside(cell)) {
        if (world.bloomed[head]) continue;
        const int pearls_to_go = arena.coral().pearls_left(world, head);
        clears_a_ring |= pearls_to_go == 0;
        note_head(survey, head, pearls_to_go);
    }
    if (clears_a_ring) find_ripest_head(survey, world, arena.coral());
    return clears_a_ring;
}

void lay_pearl(World& world, const Arena& arena, Cell cell) {
    world.items.add(cell);
    ++world.pearls_left;
    world.survey.sum = {world.survey.sum.x + cell.x, world.survey.sum.y + cell.y};
    find_ripest_head(world.survey, world, arena.coral());
}

void lay_all_pearls(World& world, const Arena& arena) {
    arena.items().for_each([&](Cell cell) {
        if (is_pearl_or_crystal(arena.place(cell).tile)) world.items.add(cell);
    });
    world.pearls_left = arena.pearl_count();
    world.survey = survey_pearls(world, arena);
    world.notes_are_stale = true;
}

PearlSurvey survey_pearls(const World& world, const Arena& arena) {
    PearlSurvey survey;
    world.items.for_each([&](Cell cell) {
        if (is_pearl_or_crystal(arena.place(cell).tile)) survey.sum = {survey.sum.x + cell.x, survey.sum.y + cell.y};
    });
    find_ripest_head(survey, world, arena.coral());
    return survey;
}

}  // namespace pearlwake

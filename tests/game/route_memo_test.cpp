#include "pearlwake/game/route_memo.hpp"

#include <memory>

#include "support/catch.hpp"

namespace pearlwake::test {

TEST_CASE("the memo of routes saves searches, and never gives one question another's answer") {
    const auto memo = std::make_unique<RouteMemo>();
    Random dice{7};
    int searches = 0;
    int wrong_answers = 0;
    constexpr int questions = 400'000;
    for (int asked = 0; asked < questions; ++asked) {
        const auto place = [&] { return dice.below(12) * (Arena::max_places / 12); };
        const auto up_to = [&](int most) { return static_cast<std::uint8_t>(dice.between(0, most)); };
        const RouteMemo::Question question{place(), place(), {up_to(15)}, {up_to(7), up_to(1)}, up_to(1) == 1};
        Random answers;
        for (const int part : std::initializer_list<int>{question.from, question.target, question.first_steps.bits,
                                                         question.devices.keys, question.devices.switch_position,
                                                         question.crosses_rock}) {
            answers = {answers.next() + part};
        }
        const auto right = static_cast<Direction>(answers.below(5));
        const auto search = [&] {
            ++searches;
            return right;
        };
        wrong_answers += memo->answer(question, search) == right ? 0 : 1;
        wrong_answers += memo->answer(question, search) == right ? 0 : 1;
    }
    CHECK(wrong_answers == 0);
    CHECK(searches < questions);
}

}  // namespace pearlwake::test

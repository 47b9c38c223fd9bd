// Feeds what the game and the server say to each other. A replay is also tried inside a submission.
#include "pearlwake/daily/messages.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    const std::string text(fuzz::text_of(bytes, size));
    daily::read_error(text);
    test::refusal_of([&] { daily::read_receipt(text); });
    test::refusal_of([&] { daily::read_submission(text); });
    test::refusal_of([&] { daily::read_submission(R"({"name":"A","replay":)" + text + "}"); });
    daily::Board board;
    if (!test::refusal_of([&] { board = daily::read_board(text); }).empty()) return 0;
    fuzz::require(daily::read_board(daily::write_board(board)) == board);
    return 0;
}

// Any bytes are either refused, or are a campaign with a level.
#include "pearlwake/store/campaign.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    const Path file = fuzz::file_with(fuzz::text_of(bytes, size));
    test::refusal_of([&] { fuzz::require(!store::read_campaign(file).empty()); });
    return 0;
}

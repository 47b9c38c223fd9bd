// Any bytes are settings, with a bounded list of faults.
#include "pearlwake/store/settings.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace pearlwake;
    const store::SettingsFile file(fuzz::file_with(fuzz::text_of(bytes, size)));
    fuzz::require(file.faults().size() <= max_listed_faults + 1);
    return 0;
}

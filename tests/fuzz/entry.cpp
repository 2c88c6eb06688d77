#include "fuzz/exercise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    coop::fuzz({data, size});
    return 0;
}

// Settings, progress and the coin rush's bests: every input is read as each.

#include "saves/store/saves.hpp"

#include "fuzz/exercise.hpp"

namespace coop {
namespace {

template <class Saved>
Saved read_back(std::string_view bytes) {
    Saved saved, copy;
    if (parse_saved(bytes, saved) != Reading::Good) require(saved == Saved{}, "a bad file changes nothing");
    require(parse_saved(format_saved(saved), copy) == Reading::Good && copy == saved, "what is saved is read back");
    return saved;
}

}  // namespace

void fuzz(std::string_view bytes) {
    read_back<Settings>(bytes);
    read_back<RushBests>(bytes);
    for (const auto& [level, record] : read_back<Progress>(bytes))
        require(improved(record, record) == record, "a record is no better than itself");
}

}  // namespace coop

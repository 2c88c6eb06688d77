#include "fuzz/exercise.hpp"
#include "saves/replay/parts.hpp"

namespace coop {
namespace {

/// Without a matching checksum no changed replay would be read any further.
std::string resealed(std::string_view bytes) {
    try {
        Json json = parse_json(bytes);
        json.erase("checksum");
        json["checksum"] = checksum_of(json);
        return dumped(json);
    } catch (const std::exception&) {
        return std::string(bytes);
    }
}

}  // namespace

void fuzz(std::string_view bytes) {
    const LoadedReplay loaded = parse_replay(resealed(bytes));
    require(loaded.replay || !loaded.error.empty(), "a replay that is refused has an error");
    if (loaded.replay) verify_replay(play_briefly(loaded.replay->level, loaded.replay->first, loaded.replay->keys));
}

}  // namespace coop

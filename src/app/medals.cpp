#include "app/medals.hpp"

namespace coop {

std::int64_t ticks_for(Medal medal, std::int32_t par) {
    constexpr std::array<std::int64_t, 4> halves{0, 5, 3, 2};
    return par * halves[static_cast<std::size_t>(medal)] / 2;
}

Medal medal_for(std::int32_t ticks, std::int32_t par) {
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (ticks > 0 && ticks <= ticks_for(medal, par)) return medal;
    }
    return Medal::None;
}

Art medal_art(Medal medal) {
    return {Names<4>{"medal-none", "medal-bronze", "medal-silver", "medal-gold"}[static_cast<std::size_t>(medal)]};
}

}  // namespace coop

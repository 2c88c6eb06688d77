#include "app/medals.hpp"

namespace coop {
namespace {

struct MedalRow {
    std::string_view sprite;
    std::int64_t percent_of_par;
};

MedalRow medal_row(Medal medal) {
    switch (medal) {
        case Medal::Gold: return {"medal-gold", 100};
        case Medal::Silver: return {"medal-silver", 150};
        case Medal::Bronze: return {"medal-bronze", 250};
        case Medal::None: break;
    }
    return {"medal-none", 0};
}

}  // namespace

std::int64_t ticks_for(Medal medal, std::int32_t par) { return par * medal_row(medal).percent_of_par / 100; }

Medal medal_for(std::int32_t ticks, std::int32_t par) {
    for (const Medal medal : all_medals) {
        if (ticks > 0 && ticks <= ticks_for(medal, par)) return medal;
    }
    return Medal::None;
}

Medal next_medal_for(std::int32_t ticks, std::int32_t par) {
    Medal next = Medal::None;
    for (const Medal medal : all_medals) {
        if (ticks > ticks_for(medal, par)) next = medal;
    }
    return next;
}

Art medal_art(Medal medal) { return {medal_row(medal).sprite}; }

}  // namespace coop

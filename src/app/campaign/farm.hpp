// What the campaign's coins buy: a farm that grows, and hats. Nothing is spent and nothing is stored. Each purchase
// comes once the best hauls of all the levels add up to its price, and none affects play.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "app/campaign/campaign.hpp"
#include "render/hats.hpp"

namespace coop {

enum class FarmPart : std::uint8_t {
    None,
    Coop,
    Fence,
    Vegetables,
    Hay,
    Orchard,
    Pond,
    Sheep,
    Barn,
    Sunflowers,
    Ducks,
    Pigs,
    Scarecrow,
    Windmill,
    Cows,
    Silo,
    Tractor,
    House,
    Statue
};

/// A part of the farm, or else a hat.
struct Purchase {
    std::int64_t price = 0;
    FarmPart part = FarmPart::None;
    const char* part_name = nullptr;
    Hat hat = Hat::None;
};

/// The cheapest first.
std::span<const Purchase> all_purchases();
std::span<const Purchase> bought_with(std::int64_t coins);
/// Null once everything has been bought.
const Purchase* next_purchase(std::int64_t coins);
/// In the player's language.
std::string purchase_name(const Purchase& purchase);

struct Farm {
    std::int64_t coins = 0;
    int chicks = 0;  ///< That have been brought home.
};

Farm farm_of(const Campaign& campaign);

/// What a win on `stop` has just bought. `before` is the level's record as it stood before that win.
std::span<const Purchase> bought_by_win(const Campaign& campaign, const Stop& stop, const Record& before);
/// The same as a sentence for the results, or an empty string.
std::string farm_news(const Campaign& campaign, const Stop& stop, const Record& before);

/// The total, and what comes next at what price.
std::string farm_caption(const Farm& farm);

}  // namespace coop

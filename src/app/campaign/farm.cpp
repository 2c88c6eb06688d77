#include "app/campaign/farm.hpp"

#include <algorithm>
#include <array>

#include "language/translate.hpp"
#include "render/hud.hpp"

namespace coop {
namespace {

constexpr Purchase hat_for(std::int64_t price, Hat hat) { return {.price = price, .hat = hat}; }

// A test holds these to what the campaign pays.
constexpr auto price_list = std::to_array<Purchase>({
    {20, FarmPart::Coop, translatable("Henhouse")},
    hat_for(150, Hat::Straw),
    {300, FarmPart::Fence, translatable("Fence")},
    {450, FarmPart::Vegetables, translatable("Vegetable patch")},
    hat_for(600, Hat::Cap),
    {750, FarmPart::Hay, translatable("Haystacks")},
    {900, FarmPart::Pond, translatable("Pond")},
    hat_for(1100, Hat::Party),
    {1300, FarmPart::Orchard, translatable("Apple trees")},
    {1500, FarmPart::Sheep, translatable("Sheep")},
    {1750, FarmPart::Barn, translatable("Barn")},
    hat_for(2000, Hat::Bobble),
    {2250, FarmPart::Sunflowers, translatable("Sunflowers")},
    {2500, FarmPart::Ducks, translatable("Ducks")},
    hat_for(2750, Hat::Cowboy),
    {3000, FarmPart::Pigs, translatable("Pigs")},
    {3300, FarmPart::Windmill, translatable("Windmill")},
    {3600, FarmPart::Scarecrow, translatable("Scarecrow")},
    hat_for(3900, Hat::Top),
    {4200, FarmPart::Cows, translatable("Cows")},
    {4500, FarmPart::Silo, translatable("Silo")},
    hat_for(4800, Hat::Wizard),
    {5100, FarmPart::Tractor, translatable("Tractor")},
    {5400, FarmPart::House, translatable("Farmhouse")},
    hat_for(5700, Hat::Crown),
    {6000, FarmPart::Statue, translatable("Golden hen")},
});
static_assert(std::ranges::is_sorted(price_list, {}, &Purchase::price));

/// A file may claim any haul, and the sum must not overflow.
std::int64_t counted_haul(std::int64_t haul) { return std::min<std::int64_t>(haul, 999'999'999); }

}  // namespace

std::span<const Purchase> all_purchases() { return price_list; }

std::span<const Purchase> bought_with(std::int64_t coins) {
    const auto count = std::ranges::upper_bound(price_list, coins, {}, &Purchase::price) - price_list.begin();
    return all_purchases().first(static_cast<std::size_t>(count));
}

const Purchase* next_purchase(std::int64_t coins) {
    const std::size_t bought = bought_with(coins).size();
    return bought < price_list.size() ? &price_list[bought] : nullptr;
}

std::string purchase_name(const Purchase& purchase) {
    return purchase.hat == Hat::None ? tr(purchase.part_name) : hat_name(purchase.hat);
}

Farm farm_of(const Campaign& campaign) {
    Farm farm;
    for (const World& world : campaign) {
        for (const Stop& stop : world.stops) {
            farm.coins += counted_haul(stop.haul_with(stop.record));
            farm.chicks += stop.chicks_home_with(stop.record);
        }
    }
    return farm;
}

std::span<const Purchase> bought_by_win(const Campaign& campaign, const Stop& stop, const Record& before) {
    const std::int64_t now = farm_of(campaign).coins;
    const std::int64_t gain = counted_haul(stop.haul_with(stop.record)) - counted_haul(stop.haul_with(before));
    return bought_with(now).subspan(bought_with(std::min(now, now - gain)).size());
}

std::string farm_news(const Campaign& campaign, const Stop& stop, const Record& before) {
    std::string names;
    for (const Purchase& purchase : bought_by_win(campaign, stop, before))
        names += (names.empty() ? "" : ", ") + purchase_name(purchase);
    // Translators: a list of hats and parts of the farm, such as "Barn, Top hat".
    return names.empty() ? names : tr("New on your farm: {things}", {{"things", names}});
}

std::string farm_caption(const Farm& farm) {
    const Placeholder coins{"coins", count_text(static_cast<std::uint64_t>(farm.coins))};
    const Purchase* next = next_purchase(farm.coins);
    if (next == nullptr) return tr("Coins: {coins}. Your farm is complete!", {coins});
    // Translators: the thing is a hat or a part of the farm, which comes when the player has that many coins.
    return tr("Coins: {coins}. Next: {thing}, at {price}.",
              {coins, {"thing", purchase_name(*next)}, {"price", count_text(static_cast<std::uint64_t>(next->price))}});
}

}  // namespace coop

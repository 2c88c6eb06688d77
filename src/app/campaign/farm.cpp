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
    {50, FarmPart::Coop, translatable("Henhouse")},
    hat_for(300, Hat::Straw),
    {600, FarmPart::Fence, translatable("Fence")},
    {850, FarmPart::Vegetables, translatable("Vegetable patch")},
    hat_for(1100, Hat::Cap),
    {1500, FarmPart::Hay, translatable("Haystacks")},
    {2000, FarmPart::Pond, translatable("Pond")},
    hat_for(2500, Hat::Party),
    {3000, FarmPart::Orchard, translatable("Apple trees")},
    {3700, FarmPart::Sheep, translatable("Sheep")},
    {4400, FarmPart::Barn, translatable("Barn")},
    hat_for(5200, Hat::Bobble),
    {6000, FarmPart::Sunflowers, translatable("Sunflowers")},
    {6800, FarmPart::Ducks, translatable("Ducks")},
    hat_for(7700, Hat::Cowboy),
    {8600, FarmPart::Pigs, translatable("Pigs")},
    {9600, FarmPart::Windmill, translatable("Windmill")},
    {10700, FarmPart::Scarecrow, translatable("Scarecrow")},
    hat_for(11800, Hat::Top),
    {13000, FarmPart::Cows, translatable("Cows")},
    {14200, FarmPart::Silo, translatable("Silo")},
    hat_for(15500, Hat::Wizard),
    {17000, FarmPart::Tractor, translatable("Tractor")},
    {18500, FarmPart::House, translatable("Farmhouse")},
    hat_for(20000, Hat::Crown),
    {22000, FarmPart::Statue, translatable("Golden hen")},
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

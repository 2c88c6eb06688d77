#include "app/campaign/farm_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

// The farm is drawn in its own units, as a strip. To fold it, the two ends come round in front of the middle half,
// which therefore has all that is tall.
constexpr Point farm_strip{1200, 126};
constexpr float lawn_top = 62, fold_depth = 62;

struct Plot {
    FarmPart part;
    std::string_view sprite;
    Point foot, size;
    bool flip = false;
    Colour tint;
};

/// From back to front.
constexpr auto farm_plots = std::to_array<Plot>({
    {FarmPart::Silo, "farm-silo", {662, 88}, {31, 88}},
    {FarmPart::Orchard, "farm-apples", {474, 84}, {58, 56}},
    {FarmPart::Orchard, "farm-apples", {522, 82}, {50, 49}, true},
    {FarmPart::Barn, "farm-barn", {602, 92}, {104, 91}},
    {FarmPart::Windmill, "farm-windmill", {790, 97}, {84, 100}},
    {FarmPart::House, "farm-house", {380, 92}, {100, 82}},
    {FarmPart::Hay, "farm-hay", {704, 90}, {42, 37}},
    {FarmPart::Hay, "farm-hay", {734, 96}, {32, 28}},
    {FarmPart::Statue, "farm-plinth", {860, 102}, {48, 30}},
    {FarmPart::Statue, "chicken-idle", {860, 74}, {58, 58}, true, ink::gold},
    {FarmPart::Orchard, "farm-apples", {438, 102}, {50, 49}},
    {FarmPart::Coop, "exit-open", {534, 108}, {50, 50}},
    {FarmPart::Tractor, "farm-tractor", {684, 112}, {52, 39}},
    {FarmPart::Sunflowers, "farm-sunflower", {152, 96}, {22, 41}},
    {FarmPart::Sunflowers, "farm-sunflower", {172, 92}, {22, 41}, true},
    {FarmPart::Sunflowers, "farm-sunflower", {190, 98}, {22, 41}},
    {FarmPart::Scarecrow, "farm-scarecrow", {80, 84}, {42, 52}},
    {FarmPart::Vegetables, "farm-patch", {80, 112}, {100, 42}},
    {FarmPart::Pigs, "farm-pig", {266, 94}, {40, 29}, true},
    {FarmPart::Pigs, "farm-pig", {228, 108}, {44, 32}},
    {FarmPart::Pond, "farm-pond", {968, 116}, {124, 47}},
    {FarmPart::Ducks, "farm-duck", {984, 94}, {27, 18}, true},
    {FarmPart::Ducks, "farm-duck", {952, 102}, {30, 20}},
    {FarmPart::Sheep, "farm-sheep", {1056, 90}, {37, 27}},
    {FarmPart::Cows, "farm-cow", {1150, 90}, {52, 38}, true},
    {FarmPart::Sheep, "farm-sheep", {1074, 112}, {40, 29}, true},
    {FarmPart::Cows, "farm-cow", {1128, 112}, {56, 41}},
});

Point farm_size(bool folded) { return folded ? Point{farm_strip.x / 2, farm_strip.y + fold_depth} : farm_strip; }

Point folded_place(Point at) {
    const float quarter = farm_strip.x / 4;
    if (at.x < quarter) return at + Point{0, fold_depth};
    return at.x < 3 * quarter ? at - Point{quarter, 0} : at + Point{-2 * quarter, fold_depth};
}

void draw_lawn(Canvas& canvas, Rect lawn, float unit) {
    const float round = 22 * unit, rim = 2.5F * unit;
    canvas.fill(lawn, ink::outline, round);
    canvas.fill(lawn.grown(-rim), rgb(0xa87a4c), round - rim);
    lawn.h -= 6 * unit;
    canvas.fill(lawn.grown(-rim), rgb(0x8fd062), round - rim);
}

void draw_farmland(Canvas& canvas, Rect rect, const Farm& farm, bool folded) {
    const float unit = rect.w / farm_size(folded).x;
    const auto standing = [&](Point foot, Point size) {
        return Rect{(foot.x - size.x / 2) * unit, (foot.y - size.y) * unit, size.x * unit, size.y * unit} +
               rect.corner();
    };
    const Purchase* next = next_purchase(farm.coins);
    const auto draw = [&](FarmPart part, Sprite sprite) {
        if (std::ranges::count(bought_with(farm.coins), part, &Purchase::part) == 0)
            sprite.tint = ink::black.faded(next != nullptr && next->part == part ? 0.4F : 0.11F);
        canvas.sprite(sprite);
    };
    draw_lawn(canvas, {rect.x, rect.y + lawn_top * unit, rect.w, rect.h - lawn_top * unit}, unit);
    for (int x = 40; x < static_cast<int>(farm_size(folded).x); x += 40)
        draw(FarmPart::Fence, {{"farm-fence"}, standing({static_cast<float>(x), lawn_top + 10}, {40, 24})});
    for (const Plot& plot : farm_plots) {
        const Rect to = standing(folded ? folded_place(plot.foot) : plot.foot, plot.size);
        draw(plot.part, {.art = {plot.sprite}, .to = to, .tint = plot.tint, .flip = plot.flip});
    }
    // Steps of the golden ratio spread any number of chicks evenly, and a newcomer moves none of the others.
    for (int n = 0; n < farm.chicks; ++n) {
        const float share = std::fmod(0.3F + 0.618034F * static_cast<float>(n), 1.F);
        Point foot{24 + share * (farm_strip.x - 48), farm_strip.y - 9 - static_cast<float>(n % 3) * 3};
        if (folded) foot = folded_place(foot);
        foot.x = std::clamp(foot.x, 20.F, farm_size(folded).x - 20);
        canvas.sprite({.art = {"chick"}, .to = standing(foot, {15, 15}), .flip = n % 2 == 1});
    }
}

}  // namespace

Element farm_view(const Farm& farm) {
    return Element([farm](const Canvas& canvas, Rect across, Layout& layout) {
        const bool folded = across.w < 760;
        const Point size = farm_size(folded);
        const auto paint = [farm, folded](Canvas& on, Rect rect) { draw_farmland(on, rect, farm, folded); };
        return column({picture(size.x / size.y, across.w, paint), footnote(farm_caption(farm))}, -6)
            .place(canvas, across, layout);
    });
}

void FarmScreen::come_to_top() {
    farm_ = farm_of(app.campaign());
    edition_ = app.profile.edition();
}

bool FarmScreen::update(double /*seconds*/, bool /*on_top*/) {
    if (edition_ != app.profile.edition()) come_to_top();  // Another window has won a level.
    return false;
}

Element FarmScreen::hat_card(Hat hat, std::int64_t price) {
    const bool is_owned = price <= farm_.coins, is_worn = hat == hat_with_id(app.profile.settings.hat);
    const auto choose = [this, hat, price, is_owned] {
        if (!is_owned) {
            return app.tell(trn("Bring home {n} more coin for this hat.", "Bring home {n} more coins for this hat.",
                                price - farm_.coins));
        }
        app.profile.settings.hat = hat_id(hat);
        app.profile.save_settings();
    };
    const Element model = drawing(76, [hat, is_owned](Canvas& canvas, Rect rect) {
        const Rect body{rect.centre().x - 29, rect.bottom() - 58, 58, 58};
        draw_in_hat(canvas, {{"chicken-idle"}, body, is_owned ? ink::white : rgb(0x9c8a70)}, hat);
        if (!is_owned) canvas.sprite({{"map-lock"}, around(body.centre() + Point{0, 8}, 24, 24)});
    });
    // Translators: this is the hat that the chicken has on.
    const std::string worn = tr("Worn");
    const std::string standing = is_worn ? worn
                                 : is_owned
                                     ? tr("Yours")
                                     : tr("At {price}", {{"price", count_text(static_cast<std::uint64_t>(price))}});
    return card({hat_name(hat), {}, choose},
                column({model, paragraph(hat_name(hat), TextStyle::Note),
                        paragraph(standing, TextStyle::Note, is_worn ? ink::barn : ink::soft)},
                       0));
}

Page FarmScreen::page() {
    Elements hats{hat_card(Hat::None, 0)};
    for (const Purchase& purchase : all_purchases()) {
        if (purchase.hat != Hat::None) hats.push_back(hat_card(purchase.hat, purchase.price));
    }
    // The farm is largest in two rows, but on a phone held sideways that would leave no room for the hats.
    const bool is_low = app.display.area.h < 500;
    const Element farm = is_low ? farm_view(farm_) : at_most(750 / app.display.text_scale, farm_view(farm_));
    return {.heading = tr("Farm and hats"),
            .body = column({farm, at_most(1244, grid(std::move(hats), app.display.is_small() ? 106 : 124, 6))}),
            .footer = tr("Each level counts its best haul of coins. Nothing here changes how a level plays."),
            .has_back = true};
}

void FarmScreen::draw_behind(Canvas& canvas) {
    draw_backdrop(canvas, {}, find_theme("", Mode::Fly), Mode::Fly, View{}.covering(canvas.area), 0);
}

}  // namespace coop

#include "render/hats.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "language/translate.hpp"

namespace coop {
namespace {

struct HatRow {
    std::string_view id;  ///< Its sprite is `hat-ID`.
    const char* name;
};

/// In the order of `Hat`.
constexpr auto hat_rows = std::to_array<HatRow>({{"", translatable("No hat")},
                                                 {"straw", translatable("Straw hat")},
                                                 {"cap", translatable("Baseball cap")},
                                                 {"party", translatable("Party hat")},
                                                 {"bobble", translatable("Bobble hat")},
                                                 {"cowboy", translatable("Cowboy hat")},
                                                 {"top", translatable("Top hat")},
                                                 {"wizard", translatable("Wizard's hat")},
                                                 {"crown", translatable("Crown")}});

/// In the chicken's sprites' units. The head meets a hat this far below its centre.
constexpr Point hat_size{28, 26};
constexpr float brim_depth = 9;

/// Where a hat sits in a sprite of the chicken, measured from that sprite's centre.
struct HatSeat {
    Art chicken;
    Point at;
    float tilt = 0;
    float sprite_size = 36;
};

/// A row with no frame serves for every frame, and the first row for any sprite that has none.
constexpr auto hat_seats = std::to_array<HatSeat>({{{"chicken-idle"}, {4.8F, -8}},
                                                   {{"chicken-run", 0}, {5.5F, -7.6F}, -3},
                                                   {{"chicken-run", 2}, {5.7F, -7.5F}, -2},
                                                   {{"chicken-run"}, {5.3F, -9.1F}, 2},
                                                   {{"chicken-flap", 0}, {3.8F, -8.3F}, -4},
                                                   {{"chicken-flap"}, {4.1F, -9.1F}, -8},
                                                   {{"chicken-glide"}, {6.7F, -7.2F}, 8},
                                                   {{"chicken-dash"}, {7.1F, -6.7F}, 14},
                                                   {{"chicken-hurt"}, {1.3F, -8.6F}, -26},
                                                   {{"chicken-fly"}, {10.6F, -9.7F}, 0, 48}});

HatSeat hat_seat_on(Art art) {
    for (const HatSeat& seat : hat_seats) {
        if (seat.chicken.name == art.name && (seat.chicken.frame < 0 || seat.chicken.frame == art.frame)) return seat;
    }
    return hat_seats.front();
}

Point turned_clockwise(Point way, float degrees) {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    return {way.x * std::cos(angle) - way.y * std::sin(angle), way.x * std::sin(angle) + way.y * std::cos(angle)};
}

}  // namespace

std::string_view hat_id(Hat hat) { return hat_rows[static_cast<std::size_t>(hat)].id; }

Hat hat_with_id(std::string_view id) {
    const auto found = std::ranges::find(hat_rows, id, &HatRow::id);
    return found == hat_rows.end() ? Hat::None : static_cast<Hat>(found - hat_rows.begin());
}

std::string hat_name(Hat hat) { return tr(hat_rows[static_cast<std::size_t>(hat)].name); }

void draw_in_hat(Canvas& canvas, const Sprite& chicken, Hat hat) {
    canvas.sprite(chicken);
    if (hat == Hat::None) return;
    const HatSeat seat = hat_seat_on(chicken.art);
    const auto scaled = [&](Point units, Point size) {
        return Point{units.x * size.x, units.y * size.y} * (1 / seat.sprite_size);
    };
    const float side = chicken.flip ? -1.F : 1.F;
    const Point drawn{chicken.to.w, chicken.to.h}, size = scaled(hat_size, drawn);
    const Point offset = scaled(seat.at + turned_clockwise({0, -brim_depth}, seat.tilt), {side * drawn.x, drawn.y});
    canvas.sprite({.art = {hat_id(hat), -1, "hat"},
                   .to = around(chicken.to.centre() + turned_clockwise(offset, chicken.angle), size.x, size.y),
                   .tint = chicken.tint,
                   .angle = chicken.angle + side * seat.tilt,
                   .flip = chicken.flip,
                   .natural = scaled(hat_size, chicken.natural)});
}

}  // namespace coop

#include "render/score_chase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/parts/rivals.hpp"
#include "game/parts/train.hpp"
#include "language/translate.hpp"
#include "render/notice.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr int popup_ticks = 45, coins_of_warning = 5;

void draw_rimmed(Canvas& canvas, const std::string& text, Point at, float size, Colour colour, float opacity = 1) {
    for (const Point rim : {Point{-1, -1}, {1, -1}, {-1, 2}, {1, 2}})
        canvas.text(text, at + rim, size, ink::outline.faded(opacity), Align::Centre);
    canvas.text(text, at, size, colour.faded(opacity), Align::Centre);
}

}  // namespace

Lurking lurking_mood(const Level& level, const State& state, ThingId hawk) {
    if (level.thing(hawk).lurks == 0) return Lurking::No;
    const Player& prey = prey_of(level, state, hawk);
    if (prey.streak == 0) return Lurking::Awake;
    return prey.streak_ticks <= stirring_ticks ? Lurking::Stirring : Lurking::Asleep;
}

Lurking lurking_in(const Level& level, const State& state) {
    for (const ThingId id : level.ids(Kind::Hawk)) {
        if (level.thing(id).lurks != 0 && is_live(state, id)) return lurking_mood(level, state, id);
    }
    return Lurking::No;
}

std::int64_t next_reshaping(const Level& level, const State& state) {
    std::int64_t next = 0;
    for (const ThingId id : level.ids(Kind::Gate)) {
        const std::int64_t score = level.thing(id).score;
        if (score > state.score && (next == 0 || score < next)) next = score;
    }
    return next;
}

bool is_about_to_move(const State& state, const Thing& gate) {
    return gate.score > state.score && std::ranges::any_of(state.players, [&](const Player& player) {
               return gate.score - state.score <= std::int64_t{coins_of_warning} * multiplier(player);
           });
}

void ring_the_last_coins(Canvas& canvas, const View& view, const Frame& frame, int tick) {
    constexpr std::size_t few = 4;
    const Level& level = frame.level;
    if (!level.has_trails) return;
    std::vector<ThingId> left;
    for (const ThingId id : level.ids(Kind::Coin)) {
        if (!is_live(frame.now, id) || level.thing(id).trail == 0 || level.thing(id).scares > 0) continue;
        if (left.size() == few) return;
        left.push_back(id);
    }
    const float through = static_cast<float>(tick % 40) / 40;
    for (const ThingId id : left) {
        const Rect coin = frame.place(view, id);
        canvas.sprite({.art = {"ring"},
                       .to = coin.grown(coin.w * (1.2F - through)),
                       .tint = ink::white.faded(through),
                       .natural = {coin.w * 2, coin.h * 2}});
    }
}

void draw_trains(Canvas& canvas, const View& view, const Frame& frame, int tick) {
    constexpr Fixed longest_link = px(48);
    const float size = 15 * view.zoom;
    for (const Player& player : frame.now.players) {
        const auto at = [&](std::int32_t ago) { return footprint(frame.level, frame.now, player.id, ago); };
        // The footprints on either side of a teleport or a wrap are not joined.
        const auto place = [&](std::int32_t n) {
            const Vec now = at(train_lag(n)), before = at(train_lag(n) + 1);
            return view.place(now) + (view.place(before) - view.place(now)) *
                                         (length(now - before) < longest_link ? 1 - frame.between : 0);
        };
        const std::int32_t coins = coins_in_sight(player);
        const Colour string = frame.has_several() ? frame.colour_of(player.id) : ink::barn;
        for (std::int32_t n = 1; n < coins; ++n) {
            if (length(at(train_lag(n)) - at(train_lag(n - 1))) < longest_link)
                canvas.line(place(n - 1), place(n), string, 4 * view.zoom);
        }
        for (std::int32_t n = coins - 1; n >= 0; --n) {
            const float hop = std::sin(static_cast<float>(tick % 3600) * 0.2094F - static_cast<float>(n) * 0.6F);
            const Rect coin = around(place(n) + Point{0, 1.5F * view.zoom * hop}, size, size);
            if (frame.has_several()) canvas.sprite({{"disc"}, coin.grown(view.zoom), string});
            canvas.sprite({{"coin", 0}, coin});
        }
    }
}

void draw_takings(Canvas& canvas, const View& view, const Frame& frame, const Player& player, bool with_tag) {
    const Level& level = frame.level;
    if (player.train == 0 || frame.now.status != Status::Playing) return;
    const float size = canvas.size_of(TextStyle::Label);
    if (const std::int32_t times = train_multiplier(level.tuning, player); times > 1) {
        const Rect chicken = frame.place(view, player.id);
        // One of several has its mark overhead.
        const float y = frame.has_several() ? chicken.bottom() + size * 0.7F : chicken.y - 24 * view.zoom - size / 2;
        // Translators: over the chicken, when no more coins can follow it.
        const std::string text = player.train >= full_train(level.tuning) ? tr("Full!") : fmt::format("×{}", times);
        const float margin = canvas.measure(text, size) / 2 + 2;
        const float x = std::max(canvas.area.x + margin, std::min(chicken.centre().x, canvas.area.right() - margin));
        draw_rimmed(canvas, text, {x, y}, size, ink::gold);
    }
    if (!with_tag) return;
    const std::string text = fmt::format("+{}", train_worth(level.tuning, player));
    // The tags of several players are stacked.
    const auto below =
        std::ranges::count_if(std::span(frame.now.players).subspan(player.id + 1), std::identity{}, &Player::train);
    const float height = size * 1.3F, mark = frame.has_several() ? height : 0;
    each_live(level, frame.now, Kind::Exit, [&](ThingId id) {
        const Rect coop = frame.place(view, id);
        const Rect tag =
            around({coop.centre().x, coop.y - coop.h * 0.75F - size * 0.7F - height * static_cast<float>(below)},
                   canvas.measure(text, size) + size + mark, height);
        if (!tag.overlaps(canvas.area)) return;
        canvas.fill(tag, ink::outline.faded(0.7F), tag.h / 2);
        if (frame.has_several()) draw_seat_mark(canvas, frame.seating[player.id], {tag.x, tag.y, mark, mark});
        canvas.text(text, tag.centre() + Point{mark / 2, 0}, size, ink::gold, Align::Centre);
    });
}

void draw_pace(Canvas& canvas, const Level& level, const State& state, const Player& player,
               std::optional<std::int64_t> best_so_far, std::int64_t best) {
    const std::int64_t hoped = state.score + train_worth(level.tuning, player);
    const std::int64_t aim = std::max(level.medals.back(), best);
    if (aim == 0) return;
    const float size = canvas.size_of(TextStyle::Note), height = size * 1.7F;
    const float width = std::min(canvas.area.w - 2 * notice_margin(canvas), canvas.is_small() ? 320.F : 720.F);
    const Rect panel{canvas.area.centre().x - width / 2, canvas.area.bottom() - height - 4, width, height};
    canvas.taken.push_back(panel);
    canvas.fill(panel, ink::outline.faded(0.78F), height / 2);
    const float figures = best_so_far ? size * 4.5F : 0;
    const Rect track{panel.x + height / 2, panel.centre().y - 4, panel.w - height - figures, 8};
    const double end = std::max(1.1 * static_cast<double>(aim), static_cast<double>(hoped));
    const auto along = [&](std::int64_t score) {
        return static_cast<float>(track.w * static_cast<double>(score) / end);
    };
    canvas.fill(track, ink::soft);
    canvas.fill({track.x, track.y, along(hoped), track.h}, ink::cream.faded(0.55F));
    canvas.fill({track.x, track.y, along(state.score), track.h}, ink::gold);
    for (std::size_t n = 0; n < level.medals.size() && level.medals[n] > 0; ++n) {
        const float medal = height * (state.score >= level.medals[n] ? 1.2F : 0.8F);
        canvas.sprite({{score_medals[n]}, around({track.x + along(level.medals[n]), track.centre().y}, medal, medal)});
    }
    if (!best_so_far) return;
    constexpr Colour ghost = rgb(0xcfe0ff);
    canvas.fill(around({track.x + along(*best_so_far), track.centre().y}, 4, height - 4), ghost);
    const std::int64_t lead = state.score - *best_so_far;
    canvas.text(fmt::format("{:+}", lead), {panel.right() - height / 2, panel.centre().y}, size,
                lead > 0 ? rgb(0x9be88a) : ghost, Align::Right);
}

ScorePopups::ScorePopups(const State& state) {
    for (const Player& player : state.players) scores_[player.id] = player.score;
}

void ScorePopups::advance(const Level& level, const State& state, std::span<const Event> events) {
    for (Popup& popup : all_) ++popup.age;
    std::erase_if(all_, [](const Popup& popup) { return popup.age >= popup_ticks; });
    for (const Player& player : state.players) {
        const std::int64_t points = player.score - std::exchange(scores_[player.id], player.score);
        if (points <= 0 || (level.tuning.streak == 0 && level.tuning.train == 0)) continue;
        const auto source = std::ranges::find_if(events, [&](const Event& event) {
            const bool pays = event.what == (level.tuning.train > 0 ? Happened::Banked : Happened::Collected) ||
                              event.what == Happened::Beat || event.what == Happened::Dazed;
            return pays && (event.player == player.id || event.player == nothing);
        });
        if (source == events.end()) continue;
        Popup popup{in_pixels(source->box.centre()), points, player.id, source->what == Happened::Banked};
        // The coop has room for one number, and a player's bankings in quick succession add up in it.
        const auto last = std::ranges::find(all_, true, &Popup::is_banked);
        if (popup.is_banked && last != all_.end()) {
            if (last->player == player.id) popup.points += last->points;
            all_.erase(last);
        }
        all_.push_back(popup);
    }
}

bool ScorePopups::shows_a_bank() const { return std::ranges::any_of(all_, &Popup::is_banked); }

void ScorePopups::draw(Canvas& canvas, const View& view, const Frame& frame) const {
    for (const Popup& popup : all_) {
        const float through = static_cast<float>(popup.age) / popup_ticks, opacity = std::min(1.F, 3 * (1 - through));
        const Point at = view.place(popup.at) - Point{0, 18 + 26 * through * (2 - through)};
        const bool big = popup.points >= top_multiplier;
        const float size = canvas.size_of(popup.points >= 100 ? TextStyle::Heading
                                          : big               ? TextStyle::Title
                                                              : TextStyle::Label);
        const std::string text = fmt::format("+{}", popup.points);
        draw_rimmed(canvas, text, at, size, big && !frame.has_several() ? ink::gold : frame.colour_of(popup.player),
                    opacity);
        // A bank may be anyone's, but a coin was plainly taken by the chicken that is on it.
        if (!frame.has_several() || frame.level.tuning.train == 0) continue;
        const Point beside = at - Point{canvas.measure(text, size) / 2 + 12, 0};
        draw_seat_mark(canvas, frame.seating[popup.player], around(beside, 20, 20), opacity);
    }
}

}  // namespace coop

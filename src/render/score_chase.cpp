#include "render/score_chase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "render/palette.hpp"

namespace coop {
namespace {

constexpr int popup_ticks = 45, coins_of_warning = 5;

}  // namespace

Lurking lurking_mood(const Level& level, const State& state, ThingId hawk) {
    if (level.thing(hawk).lurks == 0) return Lurking::No;
    const Player& prey = nearest_player(level, state, box_of(level, state, hawk).centre());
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

void ScorePopups::advance(const Level& level, const State& state, std::span<const Event> events) {
    for (Popup& popup : all_) ++popup.age;
    std::erase_if(all_, [](const Popup& popup) { return popup.age >= popup_ticks; });
    const std::int64_t points = state.score - std::exchange(score_, state.score);
    if (points <= 0 || level.tuning.streak == 0) return;
    const auto source = std::ranges::find_if(events, [](const Event& event) {
        return event.what == Happened::Collected || event.what == Happened::Beat || event.what == Happened::Dazed;
    });
    if (source != events.end()) all_.push_back({in_pixels(source->box.centre()), points});
}

void ScorePopups::draw(Canvas& canvas, const View& view) const {
    for (const Popup& popup : all_) {
        const float through = static_cast<float>(popup.age) / popup_ticks, opacity = std::min(1.F, 3 * (1 - through));
        const Point at = view.place(popup.at) - Point{0, 18 + 26 * through * (2 - through)};
        const bool big = popup.points >= top_multiplier;
        const float size = canvas.size_of(big ? TextStyle::Title : TextStyle::Label);
        const std::string text = fmt::format("+{}", popup.points);
        for (const Point rim : {Point{-1, -1}, {1, -1}, {-1, 2}, {1, 2}})
            canvas.text(text, at + rim, size, ink::outline.faded(opacity), Align::Centre);
        canvas.text(text, at, size, (big ? ink::gold : ink::white).faded(opacity), Align::Centre);
    }
}

}  // namespace coop

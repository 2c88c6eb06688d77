#include "lab/part_tags.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "game/parts/attacks.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/presence.hpp"
#include "language/translate.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

/// Why a thing is away. Nothing for a gate that is simply open, whose line to its switch says why.
std::optional<std::string> absence_text(const State& state, const Thing& thing) {
    const auto is_on = [&](std::int32_t colour) { return (state.colours_on & bit_of_colour(colour)) != 0; };
    // Translators: these are tags on a thing that is not there yet, or not any more.
    if (state.score < thing.after) return tr("waits for score {score}", {{"score", thing.after}});
    if (thing.until > 0 && state.score >= thing.until) return tr("went at score {score}", {{"score", thing.until}});
    if (thing.while_colour != 0 && !is_on(thing.while_colour))
        return tr("waits for {colour} on", {{"colour", colour_label(thing.while_colour - 1)}});
    if (is_on(thing.unless_colour))
        return tr("waits for {colour} off", {{"colour", colour_label(thing.unless_colour - 1)}});
    if (is_due(state, thing)) return has(thing.kind, Solid) ? tr("waits") : tr("waits for the chicken to leave");
    if (thing.blink_on == 0) return std::nullopt;
    return tr("comes in {ticks}", {{"ticks", ticks_until_blink(thing, state.tick)}});
}

/// By AttackMove.
constexpr std::array told_attacks{
    // Translators: tags on an enemy. {ticks} is a number of ticks.
    translatable("charges in {ticks}"), translatable("leaps in {ticks}"), translatable("throws in {ticks}")};

std::string attack_text(const Attack& attack, const Attacking& now) {
    const Placeholder ticks{"ticks", now.ticks_left};
    if (now.stage == Attacking::Tell) return tr(told_attacks[static_cast<std::size_t>(attack.move)], {ticks});
    if (now.stage == Attacking::Rest) return tr("rests for {ticks}", {ticks});
    return attack.move == Leap ? tr("lands in {ticks}", {ticks}) : tr("charges");
}

}  // namespace

std::vector<std::string> part_status(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    std::vector<std::string> lines;
    if (is_away(state, id)) {
        if (std::optional<std::string> why = absence_text(state, thing)) lines.push_back(std::move(*why));
    }
    if (!is_live(state, id)) return lines;
    if (const Attack* attack = attack_of(level, state, id))
        lines.push_back(attack_text(*attack, state_of(state, id).attacking));
    if (thing.blink_on > 0) lines.push_back(tr("goes in {ticks}", {{"ticks", ticks_until_blink(thing, state.tick)}}));
    const Emitter& emitter = level.emitter(thing.emit);
    if (emitter.every > 0 && is_running(level, emitter, state.tick) &&
        (emitter.total == 0 || state_of(state, id).emitted < emitter.total))
        lines.push_back(tr("emits in {ticks}", {{"ticks", ticks_until_emission(thing, emitter, state.tick)}}));
    if (const Emitted* emitted = is_emitted(id) ? find_emitted(state, id) : nullptr; emitted && emitted->life > 0)
        lines.push_back(tr("goes in {ticks}", {{"ticks", emitted->life - emitted->age}}));
    return lines;
}

void draw_part_tags(const OverlayContext& context) {
    constexpr std::size_t most_tags = 60;
    const Frame& frame = context.frame;
    std::vector<Rect> taken;
    const auto tag = [&](ThingId id) {
        const Rect rect = frame.place(context.view, id);
        const Rect space = around({rect.centre().x, rect.y - 10}, 200, 18);
        if (taken.size() == most_tags || !rect.overlaps(context.canvas.area)) return;
        if (std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(space); })) return;
        std::vector<std::string> lines = part_status(frame.level, frame.now, id);
        if (lines.empty()) return;
        taken.push_back(space);
        draw_tag(context.canvas, std::move(lines.front()), space.centre(), ink::white);
    };
    for (const ThingState& kept : frame.now.thing_states) {
        if (kept.attacking.stage != Attacking::Idle) tag(kept.id);
    }
    std::ranges::for_each(frame.level.conditional, tag);
    std::ranges::for_each(frame.level.clocked_emitters, tag);
}

}  // namespace coop

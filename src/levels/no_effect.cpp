// A new rule is a row in `key_rules`, `thing_rules` or `part_rules`.
#include "levels/no_effect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>

#include "game/reach.hpp"
#include "game/state.hpp"
#include "levels/survey.hpp"
#include "levels/thing_keys.hpp"

namespace coop {
namespace {

/// Whether walls leave no gap along the edge of the bounds that lies at `line` on `axis`.
bool is_walled_edge(const Level& level, Axis axis, Fixed line) {
    const Axis across = other(axis);
    std::vector<std::pair<Fixed, Fixed>> spans;
    for (const Thing& thing : level.things) {
        const Vec from = thing.box.corner(), to = from + thing.box.size();
        if (is_permanent_solid(thing) && from[axis] <= line && line <= to[axis])
            spans.emplace_back(from[across], to[across]);
    }
    std::ranges::sort(spans);
    Fixed walled = level.bounds.corner()[across];
    for (const auto& [from, to] : spans) {
        if (from <= walled) walled = std::max(walled, to);
    }
    return walled >= (level.bounds.corner() + level.bounds.size())[across];
}

/// In any mode the chicken can go out below, so it takes walls, not a lack of gravity, to put a pit out of use.
bool has_sealed_pit(const Survey& survey) {
    const Level& level = survey.level;
    const auto starts_below = [&](const Thing& thing) {
        return (has(thing.kind, KeptOut) || thing.emit != 0) && thing.box.bottom() > level.bounds.bottom();
    };
    return level.edges == Edges::Pit && is_walled_edge(level, Axis::Y, level.bounds.bottom()) &&
           std::ranges::none_of(level.things, starts_below);
}

bool has_sealed_wrap(const Survey& survey) {
    const Level& level = survey.level;
    const Box bounds = level.bounds;
    return level.edges == Edges::Wrap && is_walled_edge(level, Axis::X, bounds.left()) &&
           is_walled_edge(level, Axis::X, bounds.right()) && is_walled_edge(level, Axis::Y, bounds.top()) &&
           is_walled_edge(level, Axis::Y, bounds.bottom());
}

/// Every place from which `thing` can act.
Box area_of_action(const Level& level, const Thing& thing) {
    return grown(route_hull(level, thing), thing.speed > 0 ? thing.range : 0);
}

bool has_route(const Level& level, const Thing& thing) { return route_hull(level, thing) != thing.box; }

bool loops_or_waits_in_vain(const Survey& survey, const Thing& thing) {
    return (thing.loop != 0 || thing.wait > 0) && (thing.speed == 0 || !has_route(survey.level, thing));
}

bool is_tough_in_vain(const Survey& survey, const Thing& thing) {
    // With the goal "beat" there is a graver warning already.
    return has(thing.kind, Prey) && (thing.hits > 1 || thing.value > 0) && !can_pay(survey, thing.kind) &&
           survey.level.goal != Goal::Beat;
}

bool is_out_of_play(const Survey& survey, const Thing& thing) {
    // Some kinds are pushed back in, a teleporter still receives, and a prize out there is an error already.
    if (has(thing.kind, KeptOut | Pickup) || thing.kind == Kind::Teleporter || thing.kind == Kind::Exit) return false;
    return thing.emit == 0 && thing.attacks == 0 && !overlaps(area_of_action(survey.level, thing), survey.in_play);
}

template <Kind Needed>
bool has_no(const Survey& survey) {
    return survey.lacks(Needed);
}

bool has_no_gravity(const Survey& survey) { return survey.level.gravity() == 0; }
bool has_no_dash(const Survey& survey) { return survey.level.tuning.dash == 0; }

struct KeyRule {
    std::string_view key;  ///< Of the level or of its `physics`.
    bool (*holds)(const Survey&);
    std::string_view why;  ///< Follows "'key' has no effect".
};

/// Asked only of keys that the file gives, and that belong to the level's mode. The first rule that holds is told.
// clang-format off
constexpr auto key_rules = std::to_array<KeyRule>({
    {"par", [](const Survey& s) { return s.level.goal == Goal::Endless || s.level.goal == Goal::None; },
     "in a level that cannot be won; remove it, or change the goal"},
    {"par", [](const Survey& s) { return s.level.goal == Goal::Jackpot; },
     "in a jackpot, which always takes the same time; set 'medals' in its place"},
    {"medals", [](const Survey& s) { return !is_played_for_score(s.level); },
     "unless the goal is jackpot or endless; set 'par' in its place, or change the goal"},
    {"target", [](const Survey& s) { return s.level.goal != Goal::Score; }, "with this goal; set goal = \"score\", or remove it"},
    {"edges", has_sealed_pit, "while walls close the whole bottom edge; leave a gap to fall through, or remove it"},
    {"edges", has_sealed_wrap, "while walls close all four edges; leave a gap to wrap through, or remove it"},
    {"max_fall", has_no_gravity, "with no gravity; set gravity too, or remove it"},
    {"stomp", has_no_gravity, "with no gravity; set gravity too, or remove it"},
    {"stomp", has_no<Kind::Fox>, "with no fox to stomp; add one, or remove it"},
    {"dash_time", has_no_dash, "with no dash; set dash too, or remove it"},
    {"dash_rest", has_no_dash, "with no dash; set dash too, or remove it"},
    {"flap", [](const Survey& s) { return s.level.tuning.flaps == 0; }, "with no flaps; set flaps too, or remove it"},
    {"egg_rest", [](const Survey& s) { return s.level.tuning.egg_life == 0 && s.level.tuning.recoil == 0; },
     "while eggs neither fly nor kick; raise egg_life or recoil, or remove it"},
    {"diagonal", [](const Survey& s) { return s.level.tuning.speed == 0 && s.level.tuning.dash == 0; },
     "with no speed and no dash; raise one, or remove it"},
    {"streak", has_no<Kind::Coin>, "with no coin; add some, or remove it"},
    {"train", has_no<Kind::Coin>, "with no coin; add some, or remove it"},
    {"train", has_no<Kind::Exit>, "but to stop coins from scoring, with no exit to bring them to; add one, or remove it"},
    {"pace", [](const Survey& s) { return s.level.tuning.streak == 0; }, "with no streak; set streak too, or remove it"},
    {"rivalry", [](const Survey& s) { return s.level.tuning.train == 0 && has_no<Kind::Hawk>(s); },
     "with no train to knock loose and no hawk; set train too, or remove it"},
    {"boost", has_no<Kind::Trampoline>, "with no trampoline; add one, or remove it"},
    {"magnet_range", has_no<Kind::Magnet>, "with no magnet; add one, or remove it"},
    {"magnet_time", has_no<Kind::Magnet>, "with no magnet; add one, or remove it"},
});
// clang-format on

struct ThingRule {
    std::optional<Kind> kind;  ///< Empty for every kind.
    bool (*holds)(const Survey&, const Thing&);
    std::string_view message;  ///< See `warn_of_idle_thing` for what it may name.
};

/// The first rule that holds for a thing is told.
// clang-format off
constexpr auto thing_rules = std::to_array<ThingRule>({
    {{}, is_out_of_play, "this {kind} has no effect, as it is always outside the bounds; move it or set larger bounds"},
    {Kind::Key, [](const Survey& s, const Thing& t) { return s.lacks(Kind::Door, t) && t.sets == 0 && t.emit == 0; },
     "this key has no effect, as it has no door; add a door with color = \"{colour}\", or remove it"},
    {Kind::Gate, [](const Survey& s, const Thing& t) { return !has_colour_of(s.turned_on, t) && t.after == 0 && !is_optional(t) && (t.score == 0 || t.score > s.top_score); },
     "this gate never moves, as it has no switch; add a switch with color = \"{colour}\", or give it a 'score' that can be reached"},
    {Kind::Hawk, [](const Survey& s, const Thing& t) { return t.lurks != 0 && s.level.tuning.streak == 0; },
     "this hawk's 'lurks' has no effect, as there is never a streak; set 'streak' in physics, or remove it"},
    {Kind::Switch, [](const Survey& s, const Thing& t) { return !has_colour_of(s.heeded, t) && t.emit == 0; },
     "this switch has no effect, as it has no gate; add a gate with color = \"{colour}\", or remove it"},
    {Kind::Exit, [](const Survey& s, const Thing& t) { return s.level.goal == Goal::Jackpot && t.emit == 0 && s.level.tuning.train == 0; },
     "this exit has no effect, as a jackpot ends only when its time is up; remove it, or change the goal"},
    {Kind::Bale, [](const Survey& s, const Thing&) { return !can_strike(s.level); },
     "nothing can break this bale, which takes an egg (fly mode) or a dash (walk mode, with 'dash' in physics); give the chicken one, or use a wall"},
    {Kind::Sign, [](const Survey&, const Thing& t) { return t.text == 0 && t.emit == 0; },
     "this sign has no effect, as it has no 'text'; give it some, as in {{ type = \"sign\", text = \"Hello\" }}"},
    {Kind::Wind, [](const Survey&, const Thing& t) { return t.power == 0 && t.emit == 0; },
     "this wind has no effect, as its 'power' is 0; raise it"},
    {{}, loops_or_waits_in_vain,
     "this {kind}'s 'loop' or 'wait' has no effect, as it follows no route; give it a 'path' and a speed, or remove them"},
    {{}, [](const Survey&, const Thing& t) { return t.path != 0 && t.speed == 0; },
     "this {kind}'s 'path' has no effect while its speed is 0; give it a speed, or remove the path"},
    {{}, [](const Survey&, const Thing& t) { return t.hits == 1 && t.rage != whole; },
     "this {kind}'s 'rage' has no effect, as one hit beats it; raise 'hits', or remove it"},
    {{}, is_tough_in_vain,
     "this {kind}'s 'hits' or 'value' has no effect, as the chicken has no way to hit it; give the chicken eggs (fly mode) or a dash (walk mode)"},
    {Kind::Magnet, [](const Survey& s, const Thing& t) { return s.lacks(Kind::Coin) && t.sets == 0 && t.emit == 0; },
     "this magnet has no effect, as there is no coin to pull; add one, or remove it"},
    {Kind::Chicken, [](const Survey& s, const Thing& t) { return t.angle != 0 && s.level.mode != Mode::Fly; },
     "the chicken's 'angle' has no effect outside fly mode; set mode = \"fly\", or remove it"},
    {Kind::Hawk, [](const Survey&, const Thing& t) { return t.speed == 0 && t.attacks == 0 && t.range > properties::range.fallback; },
     "this hawk's 'range' has no effect while its speed is 0; give it a speed, or remove the range"},
    {Kind::Puddle, [](const Survey&, const Thing& t) { return t.slow == whole && t.emit == 0; },
     "this puddle has no effect, as 'slow' multiplies the speed and is 1; lower it"},
    {Kind::Switch, [](const Survey&, const Thing& t) { return t.hold != 0 && t.time > 0; },
     "this switch's 'time' has no effect, as it must be held; remove 'time' or 'hold'"},
    {Kind::Switch, [](const Survey& s, const Thing& t) { return t.hold == 0 && has_colour_of(s.held, t); },
     "this switch has no effect, as {colour} is on only while a 'hold' switch is held; give it hold = true, or another color"},
    {Kind::Coin, [](const Survey&, const Thing& t) { return !has(t, Loose) && (t.drag != whole || t.max_speed > 0 || t.bounce != whole / 2); },
     "this coin's 'bounce', 'drag' or 'max_speed' has no effect, as it is not loose; give it 'gravity', 'vx' or 'vy'"},
});
// clang-format on

// ---- The parts, whose rules hold for emitted things too.

bool has_idle_phase(const Survey& survey, const Thing& thing) {
    return thing.phase > 0 && thing.blink_on == 0 && survey.level.emitter(thing.emit).every == 0 &&
           !(thing.speed > 0 && has_route(survey.level, thing));
}

/// Whether `test` holds for one of its attacks.
bool any_attack(const Survey& survey, const Thing& thing, const auto& test) {
    return std::ranges::any_of(survey.level.attacks_of(thing), test);
}

/// The same for its own emitter and those of its attacks.
bool any_emitter(const Survey& survey, const Thing& thing, const auto& test) {
    const auto holds = [&](std::int32_t index) { return index != 0 && test(survey.level.emitter(index)); };
    return holds(thing.emit) || any_attack(survey, thing, [&](const Attack& attack) { return holds(attack.emit); });
}

/// The colours that its `sets`, or those of its attacks, turn on.
std::uint32_t colours_set_by(const Survey& survey, const Thing& thing) {
    return thing.kind == Kind::Switch ? 0 : colours_turned_on_by(survey.level, thing);
}

/// The least number of hits after which it has no attack to use, or else the number that beats it.
std::int32_t first_lull(const Survey& survey, const Thing& thing) {
    std::int32_t hits = 0;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Attack& attack : survey.level.attacks_of(thing)) {
            const std::int32_t end = attack.until_hit > 0 ? std::min(attack.until_hit, thing.hits) : thing.hits;
            if (attack.from_hit > hits || end <= hits) continue;
            hits = end;
            grew = true;
        }
    }
    return hits;
}

/// Whether a volley by itself is over the limit on overlapping pairs.
bool emits_a_heap(const Survey& survey, const Thing& thing) {
    return any_emitter(survey, thing, [&](const Emitter& emitter) {
        const Thing& emitted = survey.level.prototypes[static_cast<std::size_t>(emitter.prototype)];
        const auto count =
            static_cast<std::size_t>(emitter.total > 0 ? std::min(emitter.count, emitter.total) : emitter.count);
        return !has(emitted, Pickup | Shot) && count * (count - 1) / 2 > max_pairs;
    });
}

/// Whether it leaves a bumper and then a wall faster than it came, with nothing to hold it back.
bool is_bumped_ever_faster(const Survey& survey, const Thing& thing) {
    const auto factor = [](Ratio ratio) { return static_cast<double>(ratio) / whole; };
    return thing.max_speed == 0 && thing.drag == whole && thing.breaks == 0 && survey.liveliest_bumper > whole &&
           factor(survey.liveliest_bumper) * factor(thing.bounce) * factor(thing.bounce) > 1;
}

// clang-format off
constexpr auto part_rules = std::to_array<ThingRule>({
    {{}, [](const Survey&, const Thing& t) { return t.until > 0 && t.until <= t.after; },
     "{this} never appears: 'until' is {until}, and must be above 'after', which is {after}; raise it, or remove one"},
    {{}, [](const Survey& s, const Thing& t) { return t.after > s.top_score; },
     "{this} never appears: 'after' is {after}, and the score is at most {top_score} while play goes on; lower it, or add coins"},
    {{}, [](const Survey&, const Thing& t) { return t.while_colour != 0 && t.while_colour == t.unless_colour; },
     "{this} never appears, as 'while' and 'unless' are both {while}; change or remove one"},
    {{}, [](const Survey& s, const Thing& t) { return (bit_of_colour(t.while_colour) & ~s.can_come_on) != 0; },
     "{this} never appears: its 'while' waits for {while}, and nothing can turn that on first; add a switch with color = \"{while}\", or sets = \"{while}\" on a pickup"},
    {{}, [](const Survey& s, const Thing& t) { return (bit_of_colour(t.unless_colour) & ~s.turned_on) != 0; },
     "'unless' has no effect on {this}, as nothing turns {unless} on; add a switch with color = \"{unless}\", or sets = \"{unless}\" on a pickup"},
    {{}, [](const Survey& s, const Thing& t) { return t.until > s.top_score; },
     "'until' has no effect on {this}: it is {until}, and the score is at most {top_score} while play goes on; lower it, or add coins"},
    {{}, [](const Survey& s, const Thing& t) { return (colours_set_by(s, t) & ~s.heeded) != 0; },
     "'sets' has no effect on {this}, as nothing waits for {unheeded}; add a gate of that color, or give something while = \"{unheeded}\""},
    {{}, [](const Survey& s, const Thing& t) { return (colours_set_by(s, t) & s.held) != 0; },
     "'sets' has no effect on {this}, as its color is on only while a 'hold' switch is held; use another color"},
    {{}, has_idle_phase,
     "'phase' has no effect on {this}, which has no route, no 'blink' and no 'emit' with an 'every'; add one, or remove it"},
    {{}, [](const Survey& s, const Thing& t) { return t.emit != 0 && s.level.emitter(t.emit).every == 0 && !can_be_spent(t.kind); },
     "{this} never emits, as it cannot be taken, beaten or burst; give its 'emit' a clock, such as every = 60"},
    {{}, [](const Survey& s, const Thing& t) { return any_emitter(s, t, [](const Emitter& e) { return e.count == 1 && e.spread > 0; }); },
     "'spread' has no effect on what {this} emits, as its 'count' is 1; raise that, or remove 'spread'"},
    {{}, [](const Survey& s, const Thing& t) { return any_emitter(s, t, [](const Emitter& e) { return e.aim != 0 && e.angle != Emitter{}.angle; }); },
     "'angle' has no effect on what {this} emits, as 'aim' points it at the chicken; remove one of them"},
    {{}, emits_a_heap,
     "{this} emits more than about 2,000 movers in one place, which ends the run; lower its 'count'"},
    {{}, [](const Survey&, const Thing& t) { return t.armoured != 0 && t.attacks == 0; },
     "{this} can never be hit: it is 'armoured', and has no 'attacks' to rest after; add some, or remove 'armoured'"},
    {{}, [](const Survey& s, const Thing& t) { return any_attack(s, t, [](const Attack& a) { return a.until_hit > 0 && a.until_hit <= a.from_hit; }); },
     "an attack of {this} is never used, as its 'until_hit' is not above its 'from_hit'; raise it, or remove one"},
    {{}, [](const Survey& s, const Thing& t) { return any_attack(s, t, [&](const Attack& a) { return a.from_hit >= t.hits; }); },
     "an attack of {this} is never used, as its 'from_hit' is not below the enemy's 'hits', which is {hits}; lower it, or raise 'hits'"},
    {{}, [](const Survey& s, const Thing& t) { return t.armoured != 0 && first_lull(s, t) < t.hits; },
     "{this} can never be beaten: it is 'armoured', and has no attack to rest after once its hits reach {lull}; add one with from_hit = {lull}"},
    {{}, [](const Survey& s, const Thing& t) { return t.armoured == 0 && any_attack(s, t, [](const Attack& a) { return a.move == Throw && a.emit == 0 && a.sets == 0; }); },
     "a throw of {this} has nothing to throw; give that attack an 'emit' of its own, such as emit = {{ thing = \"ball\", aim = true }}"},
    {{}, [](const Survey& s, const Thing& t) { return any_attack(s, t, [](const Attack& a) { return a.move == Throw && a.speed > 0; }); },
     "'speed' has no effect on a throw of {this}; move it into that attack's 'emit'"},
    {{}, [](const Survey& s, const Thing& t) { return any_attack(s, t, [&](const Attack& a) { return s.level.emitter(a.emit).every > 0; }); },
     "'every' has no effect in an attack of {this}, which emits once as it ends; remove it"},
    {{}, [](const Survey& s, const Thing& t) { return any_emitter(s, t, [&](const Emitter& e) { return e.last > 0 && (e.every == 0 || s.level.time_limit == 0); }); },
     "'last' has no effect on what {this} emits unless it has an 'every' and the level a 'time_limit'; add them, or remove it"},
    {Kind::Coin, [](const Survey& s, const Thing& t) { return t.scares > 0 && s.lacks(Kind::Fox) && s.lacks(Kind::Hawk); },
     "'scares' has no effect on {this}, as there is no fox or hawk to scare; add one, or remove it"},
    {Kind::Fox, [](const Survey&, const Thing& t) { return t.sleeps != 0 && t.attacks != 0; },
     "'attacks' has no effect on {this}, which 'sleeps' and then only follows; remove one of them"},
    {Kind::Fox, [](const Survey&, const Thing& t) { return t.attacks == 0 && t.sleeps == 0 && t.range != properties::range.fallback; },
     "'range' has no effect on {this}, which has no 'attacks' and never 'sleeps'; add one of those, or remove it"},
    {Kind::Ball, [](const Survey&, const Thing& t) { return t.breaks != 0 && t.bounce != whole; },
     "'bounce' has no effect on {this}, as it 'breaks' at the first solid; remove one of them"},
});
// clang-format on

/// Why the key `name` has no effect, or an empty string.
std::string why_key_is_idle(const Survey& survey, std::string_view name) {
    const Mode mode = survey.level.mode;
    const auto row = std::ranges::find(tuning_table, name, &TuningRow::name);
    if (row != tuning_table.end() && (row->modes & mode_bit(mode)) == 0) {
        std::vector<std::string> modes;
        for (std::size_t n = 0; n < mode_names.size(); ++n) {
            if ((row->modes & mode_bit(static_cast<Mode>(n))) != 0)
                modes.push_back(fmt::format("\"{}\"", mode_names[n]));
        }
        return fmt::format("in {} mode; set mode = {}, or remove it", mode_names[static_cast<std::size_t>(mode)],
                           fmt::join(modes, " or "));
    }
    for (const KeyRule& rule : key_rules) {
        if (rule.key == name && rule.holds(survey)) return std::string(rule.why);
    }
    return {};
}

void warn_of_idle_thing(const Survey& survey, const Member& member, Findings& findings) {
    const Thing& thing = *member.thing;
    std::string_view message;
    const auto try_rules = [&](std::span<const ThingRule> rules) {
        for (const ThingRule& rule : rules) {
            if (message.empty() && rule.kind.value_or(thing.kind) == thing.kind && rule.holds(survey, thing))
                message = rule.message;
        }
    };
    try_rules(part_rules);
    if (!member.is_emitted()) try_rules(thing_rules);
    if (message.empty() && thing.kind == Kind::Ball && member.lasts && is_bumped_ever_faster(survey, thing)) {
        message =
            "bumpers with a 'bounce' above 1 will take {this} to the speed limit; give it a 'max_speed', such as 12, "
            "or "
            "some 'drag'";
    }
    if (message.empty() && member.is_emitted() && (thing.trail > 0 || thing.back > 0))
        message = "'trail' and 'back' have no effect on {this}, which has no place to come back to; remove that";
    if (message.empty()) return;

    const std::string_view kind = row_of(thing.kind).name;
    const std::string subject = member.is_emitted()
                                    ? fmt::format("the {} from this {}", kind, row_of(member.placed->kind).name)
                                    : fmt::format("this {}", kind);
    const auto name = [](std::int32_t any_colour) { return any_colour_names[static_cast<std::size_t>(any_colour)]; };
    const auto unheeded = static_cast<std::int32_t>(std::bit_width(colours_set_by(survey, thing) & ~survey.heeded));
    findings.warning(
        member.placed->source,
        fmt::format(fmt::runtime(message), fmt::arg("kind", kind), fmt::arg("this", subject),
                    fmt::arg("colour", name(thing.colour + 1)), fmt::arg("unheeded", name(unheeded)),
                    fmt::arg("while", name(thing.while_colour)), fmt::arg("unless", name(thing.unless_colour)),
                    fmt::arg("after", thing.after), fmt::arg("until", thing.until), fmt::arg("hits", thing.hits),
                    fmt::arg("lull", first_lull(survey, thing)), fmt::arg("top_score", survey.top_score)));
}

}  // namespace

void warn_of_no_effect(LevelBuilder& builder) {
    if (!builder.findings.playable()) return;
    const Survey survey = survey_of(builder.level);
    for (const auto& [name, at] : builder.given_keys) {
        if (const std::string why = why_key_is_idle(survey, name); !why.empty())
            builder.findings.warning(at, fmt::format("'{}' has no effect {}", name, why));
        if (name == "target" && builder.level.goal == Goal::Score && builder.level.target > survey.final_score) {
            builder.findings.warning(at, fmt::format("'target' is out of reach: it is {}, and the score is at most {}; "
                                                     "lower it, or add coins",
                                                     builder.level.target, survey.final_score));
        }
    }
    for (const Member& member : survey.cast) warn_of_idle_thing(survey, member, builder.findings);
    for (const auto& [name, entry] : builder.legend) {
        if (entry.is_named || !is_long_name(name)) continue;
        builder.findings.warning(entry.source,
                                 fmt::format("the entry {} has no effect, as no 'type' or 'thing' names it; "
                                             "use it, or give it one character for the map",
                                             in_quotes(name)));
    }
}

}  // namespace coop

// A new rule is a row in `key_rules` or `thing_rules`.
#include "levels/no_effect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>

#include "game/reach.hpp"
#include "game/state.hpp"

namespace coop {
namespace {

/// What the rules ask about a level, worked out once.
struct Survey {
    const Level& level;
    std::array<std::uint32_t, kind_count> colours{};  ///< For each kind, a bit for each colour that one of them has.
    std::int64_t top_score = 0;                       ///< The most that the score can be while play goes on.
    Box in_play;                                      ///< Every place that a mover can touch.

    bool lacks(Kind kind) const { return colours[static_cast<std::size_t>(kind)] == 0; }
    bool lacks(Kind kind, const Thing& of_this_colour) const {
        return !has_colour_of(colours[static_cast<std::size_t>(kind)], of_this_colour);
    }
};

/// What the coins can add to the score while play goes on.
std::int64_t score_from_coins(const Level& level, bool has_exit) {
    std::int64_t total = 0, least = std::numeric_limits<std::int64_t>::max();
    for (const Thing& thing : level.things) {
        if (thing.kind != Kind::Coin) continue;
        total += thing.value;
        least = std::min<std::int64_t>(least, thing.value);
    }
    if (total == 0) return 0;
    if (level.goal == Goal::Endless) return properties::after.max;
    if (level.tuning.streak > 0) total *= top_multiplier;
    // With no exit, the last coin ends the game.
    return level.goal == Goal::Coins && !has_exit ? total - least : total;
}

/// An enemy pays when it is hit, and a fox when it falls into the pit too.
bool can_pay(const Level& level, Kind enemy) {
    return can_hit(level, enemy) || (enemy == Kind::Fox && level.edges == Edges::Pit);
}

std::int64_t top_score_of(const Level& level, bool has_exit) {
    std::vector<const Thing*> enemies;
    for (const Thing& thing : level.things) {
        if (has(thing.kind, Prey)) enemies.push_back(&thing);
    }
    // An enemy's hits score only once the score has brought it in.
    std::ranges::sort(enemies, {}, &Thing::after);
    std::int64_t total = score_from_coins(level, has_exit);
    for (const Thing* enemy : enemies) {
        if (enemy->after > total || !can_pay(level, enemy->kind)) continue;
        total += std::int64_t{enemy->value} * enemy->hits;
    }
    // With no exit, the last hit ends the game, if every enemy has come by then.
    if (level.goal != Goal::Beat || has_exit || enemies.empty() || enemies.back()->after > total) return total;
    const std::int64_t last_hit = std::ranges::min(enemies, {}, &Thing::value)->value;
    return std::max<std::int64_t>(total - last_hit, enemies.back()->after);
}

Survey survey_of(const Level& level) {
    Survey survey{.level = level, .in_play = level.bounds};
    for (const Thing& thing : level.things) {
        survey.colours[static_cast<std::size_t>(thing.kind)] |= 1U << thing.colour;
        if (has(thing.kind, KeptOut)) survey.in_play = hull(survey.in_play, roaming_area(level, thing.box.size()));
    }
    // A spring that is flush with an edge is hit at the same instant as the edge.
    survey.in_play = grown(survey.in_play, 1);
    survey.top_score = top_score_of(level, !survey.lacks(Kind::Exit));
    return survey;
}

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
        return has(thing.kind, KeptOut) && thing.box.bottom() > level.bounds.bottom();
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
    return has(thing.kind, Prey) && (thing.hits > 1 || thing.value > 0) && !can_pay(survey.level, thing.kind) &&
           survey.level.goal != Goal::Beat;
}

bool is_out_of_play(const Survey& survey, const Thing& thing) {
    // Some kinds are pushed back in, a teleporter still receives, and a prize out there is an error already.
    if (has(thing.kind, KeptOut | Pickup) || thing.kind == Kind::Teleporter || thing.kind == Kind::Exit) return false;
    return !overlaps(area_of_action(survey.level, thing), survey.in_play);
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
    {"boost", has_no<Kind::Trampoline>, "with no trampoline; add one, or remove it"},
    {"magnet_range", has_no<Kind::Magnet>, "with no magnet; add one, or remove it"},
    {"magnet_time", has_no<Kind::Magnet>, "with no magnet; add one, or remove it"},
});
// clang-format on

struct ThingRule {
    std::optional<Kind> kind;  ///< Empty for every kind.
    bool (*holds)(const Survey&, const Thing&);
    std::string_view message;  ///< May name the {kind}, its {colour} and {after}, and the {top_score}.
};

/// The first rule that holds for a thing is told.
// clang-format off
constexpr auto thing_rules = std::to_array<ThingRule>({
    {{}, is_out_of_play, "this {kind} has no effect, as it is always outside the bounds; move it or set larger bounds"},
    {{}, [](const Survey& s, const Thing& t) { return t.after > s.top_score; },
     "this {kind} never appears: 'after' is {after}, and the score is at most {top_score} while play goes on; lower it, or add coins"},
    {Kind::Key, [](const Survey& s, const Thing& t) { return s.lacks(Kind::Door, t); },
     "this key has no effect, as it has no door; add a door with color = \"{colour}\", or remove it"},
    {Kind::Gate, [](const Survey& s, const Thing& t) { return s.lacks(Kind::Switch, t) && (t.score == 0 || t.score > s.top_score); },
     "this gate never moves, as it has no switch; add a switch with color = \"{colour}\", or give it a 'score' that can be reached"},
    {Kind::Hawk, [](const Survey& s, const Thing& t) { return t.lurks != 0 && s.level.tuning.streak == 0; },
     "this hawk's 'lurks' has no effect, as there is never a streak; set 'streak' in physics, or remove it"},
    {Kind::Switch, [](const Survey& s, const Thing& t) { return s.lacks(Kind::Gate, t); },
     "this switch has no effect, as it has no gate; add a gate with color = \"{colour}\", or remove it"},
    {Kind::Bale, [](const Survey& s, const Thing&) { return !can_strike(s.level); },
     "nothing can break this bale, which takes an egg (fly mode) or a dash (walk mode, with 'dash' in physics); give the chicken one, or use a wall"},
    {Kind::Sign, [](const Survey&, const Thing& t) { return t.text == 0; },
     "this sign has no effect, as it has no 'text'; give it some, as in {{ type = \"sign\", text = \"Hello\" }}"},
    {Kind::Wind, [](const Survey&, const Thing& t) { return t.power == 0; },
     "this wind has no effect, as its 'power' is 0; raise it"},
    {{}, loops_or_waits_in_vain,
     "this {kind}'s 'loop' or 'wait' has no effect, as it follows no route; give it a 'path' and a speed, or remove them"},
    {{}, [](const Survey&, const Thing& t) { return t.path != 0 && t.speed == 0; },
     "this {kind}'s 'path' has no effect while its speed is 0; give it a speed, or remove the path"},
    {{}, [](const Survey&, const Thing& t) { return t.hits == 1 && t.rage != whole; },
     "this {kind}'s 'rage' has no effect, as one hit beats it; raise 'hits', or remove it"},
    {{}, is_tough_in_vain,
     "this {kind}'s 'hits' or 'value' has no effect, as the chicken has no way to hit it; give the chicken eggs (fly mode) or a dash (walk mode)"},
    {Kind::Magnet, [](const Survey& s, const Thing&) { return s.lacks(Kind::Coin); },
     "this magnet has no effect, as there is no coin to pull; add one, or remove it"},
    {Kind::Chicken, [](const Survey& s, const Thing& t) { return t.angle != 0 && s.level.mode != Mode::Fly; },
     "the chicken's 'angle' has no effect outside fly mode; set mode = \"fly\", or remove it"},
    {Kind::Hawk, [](const Survey&, const Thing& t) { return t.speed == 0 && t.range > properties::range.fallback; },
     "this hawk's 'range' has no effect while its speed is 0; give it a speed, or remove the range"},
    {Kind::Puddle, [](const Survey&, const Thing& t) { return t.slow == whole; },
     "this puddle has no effect, as 'slow' multiplies the speed and is 1; lower it"},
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

void warn_of_idle_thing(const Survey& survey, const Thing& thing, Findings& findings) {
    for (const ThingRule& rule : thing_rules) {
        if (rule.kind.value_or(thing.kind) != thing.kind || !rule.holds(survey, thing)) continue;
        return findings.warning(thing.source,
                                fmt::format(fmt::runtime(rule.message), fmt::arg("kind", row_of(thing.kind).name),
                                            fmt::arg("colour", colour_names[static_cast<std::size_t>(thing.colour)]),
                                            fmt::arg("after", thing.after), fmt::arg("top_score", survey.top_score)));
    }
}

}  // namespace

void warn_of_no_effect(LevelBuilder& builder) {
    if (!builder.findings.playable()) return;
    const Survey survey = survey_of(builder.level);
    for (const auto& [name, at] : builder.given_keys) {
        if (const std::string why = why_key_is_idle(survey, name); !why.empty())
            builder.findings.warning(at, fmt::format("'{}' has no effect {}", name, why));
    }
    for (const Thing& thing : builder.level.things) warn_of_idle_thing(survey, thing, builder.findings);
}

}  // namespace coop

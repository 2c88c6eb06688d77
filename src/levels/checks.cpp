#include "levels/checks.hpp"
#include <fmt/format.h>
#include "collision/free_space.hpp"
#include "collision/grid.hpp"
#include "game/parts/chase.hpp"
#include "game/reach.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

using Things = std::vector<const Thing*>;

bool is_empty(Box box) { return box.w <= 0 || box.h <= 0; }

/// In the file's order.
template <class Test>
Things things_where(const Level& level, Test test) {
    Things found;
    for (const Thing& thing : level.things) {
        if (test(thing)) found.push_back(&thing);
    }
    std::ranges::stable_sort(found, {}, &Thing::source);
    return found;
}

Things all_of_kind(const Level& level, Kind kind) {
    return things_where(level, [&](const Thing& thing) { return thing.kind == kind; });
}

std::string describe_bounds(Box bounds) {
    return fmt::format("x from {} to {} and y from {} to {}", to_pixels(bounds.left()), to_pixels(bounds.right()),
                       to_pixels(bounds.top()), to_pixels(bounds.bottom()));
}

void check_start(const Level& level, const Thing& chicken, Findings& findings) {
    if (is_empty(chicken.box)) return;
    const auto under = [&](auto test) {
        return things_where(level, [&](const Thing& t) {
            return test(t.kind) && is_there_at_first(t) && !is_empty(t.box) && overlaps(t.box, chicken.box);
        });
    };
    for (const Kind kind : {Kind::Spikes, Kind::Saw}) {
        const Things hazards = under([&](Kind other) { return other == kind; });
        if (hazards.empty()) continue;
        // A saw costs one life and then lets the chicken go, so that level can still be played.
        findings.add({kind == Kind::Saw ? Severity::Warning : Severity::Error, chicken.source,
                      fmt::format("the chicken starts on the {} of line {}; move one of them", row_of(kind).name,
                                  hazards[0]->source.line)});
    }
    if (const Things solids = under([](Kind kind) { return has(kind, Solid); }); !solids.empty()) {
        findings.warning(chicken.source,
                         fmt::format("the chicken starts inside the {} of line {}, and will be pushed out",
                                     row_of(solids[0]->kind).name, solids[0]->source.line));
    }
    if (!is_empty(level.bounds) && !overlaps(level.bounds, chicken.box)) {
        findings.warning(chicken.source,
                         "the chicken starts outside the bounds, which are " + describe_bounds(level.bounds));
    }
}

void check_chicken(const Level& level, FallbackPlaces places, Findings& findings) {
    const Things chickens = all_of_kind(level, Kind::Chicken);
    if (chickens.empty()) {
        return findings.error(places.contents, fmt::format("there is no chicken; {}", places.adding_a_chicken));
    }
    for (const Thing* extra : std::span(chickens).subspan(1)) {
        findings.error(extra->source, fmt::format("there is already a chicken on line {}; a level has exactly one",
                                                  chickens[0]->source.line));
    }
    check_start(level, *chickens[0], findings);
}

void check_teleporters(const Level& level, Findings& findings) {
    const Things teleporters = all_of_kind(level, Kind::Teleporter);
    std::vector<std::size_t> totals(level.links.size()), seen(level.links.size());
    for (const Thing* teleporter : teleporters) ++totals[static_cast<std::size_t>(teleporter->link)];
    for (const Thing* teleporter : teleporters) {
        const auto link = static_cast<std::size_t>(teleporter->link);
        if (totals[link] == 1) {
            findings.draft_error(teleporter->source,
                                 fmt::format("this teleporter is unpaired; add a second one with the link {}",
                                             in_quotes(level.links[link])));
        } else if (++seen[link] == 3) {
            findings.draft_error(teleporter->source,
                                 fmt::format("{} teleporters share the link {}; give each pair a link of its own",
                                             totals[link], in_quotes(level.links[link])));
        }
    }
}

void check_doors(const Level& level, Findings& findings) {
    std::array<bool, colour_names.size()> settled{};
    for (const Thing* key : all_of_kind(level, Kind::Key)) settled[static_cast<std::size_t>(key->colour)] = true;
    for (const Thing* door : all_of_kind(level, Kind::Door)) {
        const auto colour = static_cast<std::size_t>(door->colour);
        if (settled[colour]) continue;
        settled[colour] = true;
        findings.draft_error(door->source,
                             fmt::format("this door has no key; add a key with color = \"{}\"", colour_names[colour]));
    }
}

void check_goal(const Level& level, Source at, Findings& findings) {
    const auto lacks = [&](Kind kind) {
        return std::ranges::find(level.things, kind, &Thing::kind) == level.things.end();
    };
    const auto asks_for_no = [&](Kind kind) {
        return std::ranges::none_of(level.things, [&](const Thing& t) { return t.kind == kind && !is_optional(t); });
    };
    if (level.goal == Goal::Score && level.target == 0 && findings.playable())
        return findings.draft_error(at, "the goal is \"score\" but there is no 'target'; add one, such as target = 50");
    if (level.goal == Goal::Jackpot && level.time_limit == 0 && findings.playable()) {
        return findings.draft_error(
            at, "the goal is \"jackpot\" but there is no 'time_limit'; add one, such as time_limit = 30");
    }
    std::string_view missing;
    if (level.goal == Goal::Coins && asks_for_no(Kind::Coin) && lacks(Kind::Exit)) missing = "coin (o) or exit (E)";
    if (level.goal == Goal::Exit && lacks(Kind::Exit)) missing = "exit (E)";
    if (level.goal == Goal::Endless && lacks(Kind::Coin)) missing = "coin (o)";
    if (level.goal == Goal::Beat && asks_for_no(Kind::Fox) && asks_for_no(Kind::Hawk)) missing = "fox (F) or hawk (H)";
    if (missing.empty()) return;
    const auto is_passed_over = [&](const Thing& t) {
        return level.goal == Goal::Beat ? has(t.kind, Prey) : level.goal == Goal::Coins && t.kind == Kind::Coin;
    };
    const bool has_others =
        std::ranges::any_of(level.things, is_passed_over) || std::ranges::any_of(level.prototypes, is_passed_over);
    findings.draft_error(at, fmt::format("the goal is \"{}\" but there is no {} to {}{}; add one, or set goal = \"{}\"",
                                         goal_names[static_cast<std::size_t>(level.goal)], missing,
                                         level.goal == Goal::Beat ? "beat" : "reach",
                                         has_others ? ", as what is emitted, or comes and goes, does not count" : "",
                                         has_others ? "score" : "none"));
}

void check_enemies(const Level& level, Findings& findings) {
    if (level.goal != Goal::Beat || has_golden_egg(level)) return;
    const Things safe = things_where(
        level, [&](const Thing& t) { return has(t.kind, Prey) && !is_optional(t) && !can_hit(level, t.kind); });
    if (safe.empty()) return;
    findings.warning(safe[0]->source,
                     fmt::format("the goal is \"beat\" but nothing can beat this {}; {}", row_of(safe[0]->kind).name,
                                 level.mode == Mode::Walk ? "give the chicken a dash, as in physics = { dash = 10 }"
                                                          : "in platform mode only a fox can be, by a stomp"));
}

void check_switches(const Level& level, Findings& findings) {
    const Things switches =
        things_where(level, [](const Thing& t) { return t.kind == Kind::Switch && !is_empty(t.box); });
    if (switches.empty()) return;
    std::vector<Box> boxes, solids;
    for (const Thing* thing : switches) boxes.push_back(thing->box);
    for (const Thing& thing : level.things) {
        if (is_permanent_solid(thing) && !is_empty(thing.box)) solids.push_back(thing.box);
    }
    for (const std::size_t index : find_buried(boxes, solids))
        findings.warning(switches[index]->source,
                         "this switch is wholly inside solids, where it cannot be reached; move it");
}

void check_prizes(const Level& level, Findings& findings) {
    const auto is_prize = [](const Thing& t) {
        // A loose coin is pushed out of walls, and into the bounds.
        return (has(t.kind, Pickup) || t.kind == Kind::Exit) && !has(t, Loose) && !is_empty(t.box);
    };
    Things within;
    std::vector<Box> boxes, solids, walls;
    for (const Thing* prize : things_where(level, is_prize)) {
        if (is_empty(level.bounds) || overlaps(prize->box, level.bounds)) {
            within.push_back(prize);
            boxes.push_back(prize->box);
        } else {
            findings.draft_error(
                prize->source, fmt::format("this {} is outside the bounds, which are {}; move it or set larger bounds",
                                           row_of(prize->kind).name, describe_bounds(level.bounds)));
        }
    }
    for (const Thing& thing : level.things) {
        if (!is_permanent_solid(thing) || is_empty(thing.box)) continue;
        solids.push_back(thing.box);
        if (thing.kind == Kind::Wall) walls.push_back(thing.box);
    }
    // The file format makes only plain walls an error. A level with a coin inside a bumper has to keep loading.
    const std::vector<std::size_t> walled_in = find_buried(boxes, walls);
    const auto say_buried = [&](std::size_t index, std::string_view inside) {
        return fmt::format("this {} is wholly inside {}, where it cannot be reached; move it",
                           row_of(within[index]->kind).name, inside);
    };
    for (const std::size_t index : walled_in) findings.draft_error(within[index]->source, say_buried(index, "walls"));
    if (solids.size() == walls.size()) return;
    for (const std::size_t index : find_buried(boxes, solids)) {
        if (!std::ranges::binary_search(walled_in, index))
            findings.warning(within[index]->source, say_buried(index, "solids"));
    }
}

void check_heaps(const Level& level, Findings& findings) {
    if (!findings.playable()) return;
    if (const std::optional<std::size_t> thickest = find_heap(level)) {
        const Thing& thing = level.things[*thickest];
        findings.error(thing.source, fmt::format("{}; spread out or remove some of those round this {}", heap_message,
                                                 row_of(thing.kind).name));
    }
}

// ---- A checkpoint behind a timed gate.

/// Past these the check is not made, as each checkpoint may take a few floods of the whole level.
constexpr std::size_t most_things_to_flood = 20'000;
constexpr int most_floods = 32;

/// The colours whose switches are all timed.
std::uint32_t timed_colours(const Level& level) {
    std::uint32_t timed = 0, lasting = 0;
    for (const Thing& thing : level.things) {
        if (thing.kind == Kind::Switch) (thing.time > 0 && thing.hold == 0 ? timed : lasting) |= 1U << thing.colour;
        if (thing.kind != Kind::Switch) lasting |= colours_turned_on_by(level, thing);
    }
    for (const Thing& thing : level.prototypes) lasting |= colours_turned_on_by(level, thing);
    return timed & ~lasting;
}

/// Where a chicken can get to from `checkpoint` once the gates of the colours in `shut` have closed.
std::optional<Reach> reach_after_respawn(Level level, ThingId checkpoint, std::uint32_t shut, int& floods) {
    level.things[first_chicken].box = centred_on(level.chicken().box, level.things[checkpoint].box);
    for (Thing& thing : level.things) {
        // It may have any key by then, and an egg flies over spikes to a switch. A flood ignores signs.
        if (thing.kind == Kind::Door || (thing.kind == Kind::Spikes && level.mode == Mode::Fly))
            thing.kind = Kind::Sign;
    }
    while (++floods <= most_floods) {
        for (const ThingId id : level.ids(Kind::Gate)) {
            Thing& gate = level.things[id];
            gate.kind = gate.open == 0 && gate.score == 0 && has_colour_of(shut, gate) ? Kind::Wall : Kind::Gate;
        }
        std::optional<Reach> reach = flood(level);
        const std::uint32_t before = shut;
        for (const ThingId id : level.ids(Kind::Switch)) {
            if (reach && reach->touched[id]) shut &= ~(1U << level.things[id].colour);
        }
        if (shut == before) return reach;
    }
    return std::nullopt;
}

/// Whether `reach` has the end of the level in it: an exit or, with none, everything to take or beat.
bool can_finish(const Level& level, const Reach& reach) {
    const auto touched = [&](ThingId id) -> bool { return reach.touched[id]; };
    if (level.goal == Goal::Jackpot) return true;
    if (level.count(Kind::Exit) > 0) return std::ranges::any_of(level.ids(Kind::Exit), touched);
    const auto is_no_bar = [&](ThingId id) { return touched(id) || !is_needed(level, id) || level.has(id, Loose); };
    return level.goal == Goal::Score ||
           std::ranges::all_of(level.ids(level.goal == Goal::Beat ? Kind::Fox : Kind::Coin), is_no_bar);
}

void check_checkpoints(const Level& unprepared, Findings& findings) {
    const std::uint32_t timed = timed_colours(unprepared);
    if (timed == 0 || !findings.playable() || unprepared.things.size() > most_things_to_flood ||
        std::ranges::count(unprepared.things, Kind::Checkpoint, &Thing::kind) == 0)
        return;
    Level level = unprepared;
    prepare(level);
    int floods = 0;
    for (const ThingId id : level.ids(Kind::Checkpoint)) {
        if (floods >= most_floods) return;
        const std::optional<Reach> shut_in = reach_after_respawn(level, id, timed, floods);
        if (!shut_in || can_finish(level, *shut_in)) continue;
        const std::optional<Reach> let_out = reach_after_respawn(level, id, 0, floods);
        if (!let_out || !can_finish(level, *let_out)) continue;
        findings.warning(level.things[id].source,
                         "this checkpoint is behind a timed gate, which would strand the chicken after a lost life; "
                         "add a switch of the gate's color on this side, or move the checkpoint");
    }
}

/// In box-against-box tests: a fraction of a second.
constexpr std::uint64_t budget = 100'000'000;
/// What `find_free_space` spends on each wall, in the same unit.
constexpr std::uint64_t cost_of_cutting_round_a_wall = 100;

bool is_covered(Box box, const Grid& grid, std::span<const Box> walls, std::uint64_t& spent) {
    // Most boxes are settled at their centre: it is in the open, or in a wall that holds the whole box.
    bool centre_covered = false, covered = false;
    spent += grid.query({box.centre().x, box.centre().y, 1, 1}, [&](std::uint32_t index) {
        centre_covered = true;
        covered |= contains(walls[index], box);
    });
    if (covered || !centre_covered) return covered;

    std::vector<Box> near;
    spent += grid.query(box, [&](std::uint32_t index) { near.push_back(walls[index]); });
    spent += cost_of_cutting_round_a_wall * near.size();
    return find_free_space(box, near, 0).has_value();
}

/// What each thing might cover in the first tick.
std::vector<Box> first_paths(const Level& level, std::span<const Body> bodies) {
    std::vector<Box> paths;
    paths.reserve(level.things.size());
    for (const Thing& thing : level.things) {
        const std::size_t n = paths.size();
        const Body body = n < bodies.size() ? bodies[n] : Body{thing.box.corner(), {thing.vx, thing.vy}};
        const Box box = placed(thing.box, body.corner);
        paths.push_back(grown(hull(box, box + body.velocity), n < bodies.size() ? 0 : thing.speed));
    }
    return paths;
}

}  // namespace

void check_level(const Level& level, FallbackPlaces places, Findings& findings) {
    check_chicken(level, places, findings);
    check_teleporters(level, findings);
    check_doors(level, findings);
    check_goal(level, places.goal, findings);
    check_enemies(level, findings);
    check_prizes(level, findings);
    check_switches(level, findings);
    check_heaps(level, findings);
    check_checkpoints(level, findings);
}

std::vector<std::size_t> find_buried(std::span<const Box> boxes, std::span<const Box> walls) {
    std::vector<std::size_t> buried;
    if (boxes.empty() || walls.empty()) return buried;
    const Grid grid(walls);
    std::uint64_t spent = 0;
    for (std::size_t index = 0; index < boxes.size() && spent <= budget; ++index) {
        if (is_covered(boxes[index], grid, walls, spent)) buried.push_back(index);
    }
    return buried;
}

std::optional<std::size_t> find_heap(const Level& level, std::span<const Body> bodies) {
    const bool magnet = std::ranges::count(level.things, Kind::Magnet, &Thing::kind) > 0;
    const auto moves = [&](const Thing& t) { return t.kind == Kind::Coin ? magnet : has(t.kind, Moves); };
    // Shots and loose coins are paired with nothing, so any number may lie together.
    std::vector<std::size_t> paired;
    std::uint64_t movers = 0;
    for (std::size_t n = 0; n < level.things.size(); ++n) {
        const Thing& thing = level.things[n];
        if (has(thing, thing.kind == Kind::Coin ? Loose : Shot)) continue;
        paired.push_back(n);
        movers += moves(thing) ? 1U : 0U;
    }
    if (movers * paired.size() <= max_pairs) return std::nullopt;

    std::vector<Box> paths = first_paths(level, bodies);
    for (std::size_t n = 0; n < paired.size(); ++n) paths[n] = paths[paired[n]];
    paths.resize(paired.size());
    const auto thing_at = [&](std::size_t n) -> const Thing& { return level.things[paired[n]]; };
    const Grid grid(paths, level.cell);
    std::uint64_t total = 0, most = 0;
    std::size_t thickest = 0;
    for (std::size_t n = 0; n < paths.size(); ++n) {
        if (!moves(thing_at(n))) continue;
        std::uint64_t met = 0;
        grid.query(paths[n], [&](std::uint32_t near) { met += near > n || !moves(thing_at(near)) ? 1U : 0U; });
        if (met > most && thing_at(n).kind != Kind::Chicken) {
            most = met;
            thickest = paired[n];
        }
        total += met;
        if (total > max_pairs) return thickest;
    }
    return std::nullopt;
}

}  // namespace coop

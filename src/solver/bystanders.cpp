#include "solver/bystanders.hpp"

#include <algorithm>
#include <functional>

#include "collision/free_space.hpp"

namespace coop::solving {
namespace {

/// Fewer than this are not worth the risk of having to search twice.
constexpr std::size_t fewest_bystanders = 8;

class Onlooker {
public:
    Onlooker(const Level& level, const std::vector<Box>& rooms, bool all)
        : level_(level), rooms_(rooms), knows_rooms_(!rooms.empty()), needs_coins_(all || level.goal == Goal::Coins) {
        const auto reads_score = [](const Thing& thing) { return thing.after + thing.until > 0 || thing.score > 0; };
        score_matters_ = level.goal == Goal::Score || std::ranges::any_of(level.things, reads_score) ||
                         std::ranges::any_of(level.prototypes, reads_score);
        // Balls knock each other about, so one that can hurt makes them all matter.
        const auto can_hurt = [&](const Thing& thing) {
            if (thing.kind == Kind::Ball && thing.harmless == 0 && thing.breaks == 0) return !is_sealed_off(thing);
            const Thing* sent = sent_by(thing);
            return sent != nullptr && sent->kind == Kind::Ball && sent->harmless == 0 && sent->breaks == 0 &&
                   !is_sealed_off(thing);
        };
        balls_matter_ = level.hold_colours != 0 || std::ranges::any_of(level.things, can_hurt);
    }

    /// Whether what `source` emits can be left out.
    bool emits_in_vain(const Thing& source) const {
        const Thing* sent = sent_by(source);
        if (sent == nullptr || acts_from_afar(*sent)) return false;
        if (sent->kind == Kind::Coin && !score_matters_) return true;
        if (sent->kind == Kind::Ball && sent->harmless != 0 && !balls_matter_) return true;
        return sent->kind != Kind::Hawk && is_sealed_off(source);
    }

    bool is_bystander(const Thing& thing) const {
        if (thing.kind == Kind::Chicken || acts_from_afar(thing)) return false;
        if (has(thing.kind, Decorative)) return true;
        if (thing.kind == Kind::Ball && thing.breaks == 0 && !balls_matter_) return true;
        if (thing.kind == Kind::Coin)
            return has(thing, Loose) && !score_matters_ && (!needs_coins_ || is_optional(thing));
        const bool is_wanted = has(thing.kind, Prey) && (level_.goal == Goal::Beat || thing.value > 0);
        return has(thing.kind, Moves) && !is_wanted && is_sealed_off(thing);
    }

private:
    const Thing* sent_by(const Thing& source) const {
        if (source.emit == 0) return nullptr;
        return &level_.prototypes[static_cast<std::size_t>(level_.emitter(source.emit).prototype)];
    }

    bool acts_from_afar(const Thing& thing) const {
        return thing.sets != 0 || thing.emit != 0 || thing.attacks != 0 || thing.scares > 0 || thing.trail > 0 ||
               (thing.kind == Kind::Ball && level_.hold_colours != 0);
    }

    bool is_sealed_off(const Thing& thing) const {
        const Box covered = grown(route_hull(level_, thing), (thing.kind == Kind::Hawk ? thing.range : 0) + pixel);
        return knows_rooms_ && !rooms_.any_in(forbidden_by(covered, level_.start.size()));
    }

    const Level& level_;
    Grid rooms_;
    bool knows_rooms_, needs_coins_, score_matters_ = false, balls_matter_ = false;
};

/// Of winds or puddles that overlap, only the strongest counts, so one that lies within its like adds nothing.
void drop_covered_surfaces(std::vector<Thing>& things) {
    constexpr std::ptrdiff_t most_compared = 1'000;
    const auto surfaces = std::ranges::stable_partition(things, [](const Thing& thing) {
        return has(thing, Solid | OneWay | Vanishes) || thing.emit != 0 || surface_of(thing) == Surface{};
    });
    std::ranges::stable_sort(surfaces, std::greater{},
                             [](const Thing& thing) { return std::int64_t{thing.box.w} * thing.box.h; });
    auto kept_end = surfaces.begin();
    for (const Thing& thing : surfaces) {
        const auto covers = [&](const Thing& larger) {
            return contains(larger.box, thing.box) && surface_of(larger) == surface_of(thing);
        };
        const auto compared_end = surfaces.begin() + std::min(most_compared, kept_end - surfaces.begin());
        if (std::none_of(surfaces.begin(), compared_end, covers)) *kept_end++ = thing;
    }
    things.erase(kept_end, things.end());
}

}  // namespace

std::optional<Level> without_bystanders(const Level& level, const std::vector<Box>& rooms, bool all) {
    const Onlooker onlooker(level, rooms, all);
    Level bare = level;
    bool stopped_an_emitter = false;
    for (Thing& thing : bare.things) {
        if (!onlooker.emits_in_vain(thing)) continue;
        thing.emit = 0;
        stopped_an_emitter = true;
    }
    std::erase_if(bare.things, [&](const Thing& thing) { return onlooker.is_bystander(thing); });
    drop_covered_surfaces(bare.things);
    if (level.things.size() - bare.things.size() < fewest_bystanders && !stopped_an_emitter) return std::nullopt;
    prepare(bare);
    return bare;
}

}  // namespace coop::solving

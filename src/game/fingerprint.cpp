#include "game/fingerprint.hpp"

#include "game/hasher.hpp"

namespace coop {
namespace {

// What version 1 summed, in its order. These two lists never change.
constexpr auto version_1_tuning = std::to_array<std::string_view>(
    {"speed",    "gravity",  "max_fall",   "jump",         "accel",       "air_accel",   "jump_grace",  "jump_cut",
     "stomp",    "boost",    "knock_fade", "thrust",       "turn",        "drag",        "brake",       "egg_speed",
     "egg_life", "egg_size", "nudge",      "magnet_range", "magnet_time", "return_hold", "return_grace"});

constexpr auto version_1_properties = std::to_array<std::pair<Kind, Names<5>>>({
    {Kind::Chicken, {"vx", "vy", "angle"}},
    {Kind::Lift, {"to", "by", "speed"}},
    {Kind::Ball, {"vx", "vy", "bounce", "after", "harmless"}},
    {Kind::Fox, {"speed", "facing", "after"}},
    {Kind::Hawk, {"speed", "range", "after"}},
    {Kind::Coin, {"value"}},
    {Kind::Key, {"color"}},
    {Kind::Door, {"color"}},
    {Kind::Teleporter, {"link"}},
    {Kind::Spikes, {"facing"}},
    {Kind::Puddle, {"slow"}},
    {Kind::Spring, {"power", "facing"}},
    {Kind::Bumper, {"bounce"}},
});

/// A table's rows: those of version 1 in its order, and those added since.
template <class Row>
struct RowsByAge {
    std::vector<Row> version_1, later;

    RowsByAge(std::span<const Row> rows, std::span<const std::string_view> old_names) {
        for (const std::string_view name : old_names) {
            if (const auto row = std::ranges::find(rows, name, &Row::name); row != rows.end())
                version_1.push_back(*row);
        }
        for (const Row& row : rows) {
            if (std::ranges::count(old_names, row.name) == 0) later.push_back(row);
        }
    }
};

std::span<const std::string_view> version_1_properties_of(Kind kind) {
    for (const auto& [old_kind, names] : version_1_properties) {
        if (old_kind == kind) return names;
    }
    return {};
}

/// Sums what affects play of a level's things. An emitter counts by what it holds, never by its place in the level's
/// list.
class ThingSums {
public:
    ThingSums(const Level& level, std::span<const KindRow> kind_rows)
        : level_(level), emitter_sums_(level.emitters.size()) {
        for (const KindRow& row : kind_rows) rows_.emplace_back(row.properties, version_1_properties_of(row.kind));
        // What an emitter sends out can use only the emitters before it.
        for (std::size_t n = 1; n < level.emitters.size(); ++n) {
            Hasher hasher;
            add_keys(hasher, level.emitters[n], emitter_keys);
            add(hasher, level.prototypes[static_cast<std::size_t>(level.emitters[n].prototype)]);
            emitter_sums_[n] = hasher.sum();
        }
    }

    const std::vector<std::uint64_t>& of_emitters() const { return emitter_sums_; }

    std::vector<std::uint64_t> of_each(std::span<const Thing> things) const {
        std::vector<std::uint64_t> sums;
        sums.reserve(things.size());
        for (const Thing& thing : things) {
            Hasher hasher;
            add(hasher, thing);
            sums.push_back(hasher.sum());
        }
        return sums;
    }

    void add(Hasher& hasher, const Thing& thing) const {
        const RowsByAge<Property>& rows = rows_[static_cast<std::size_t>(thing.kind)];
        hasher.add(row_of(thing.kind).symbol, thing.by_y, thing.box);
        for (const Property& property : rows.version_1) hasher.add(thing.*property.field);
        add_keys<Thing>(hasher, thing, rows.later);
        for (const Vec stop : level_.paths[static_cast<std::size_t>(thing.path)]) hasher.add(stop);
        if (thing.blink_on > 0) hasher.add(thing.blink_off);
        for (const Attack& attack : level_.attacks_of(thing)) {
            hasher.add(std::string_view("attack"));
            add_keys(hasher, attack, attack_keys);
        }
    }

private:
    template <class Owner>
    void add_keys(Hasher& hasher, const Owner& owner, std::span<const Key<Owner>> keys) const {
        for (const Key<Owner>& key : keys) {
            const std::int32_t value = owner.*key.field;
            const bool counts =
                key.unit != Unit::Path && key.unit != Unit::Attacks && key.unit != Unit::Look && key.unit != Unit::Text;
            if (value == key.fallback || !counts) continue;
            key.unit == Unit::Emitter ? hasher.add(key.name, emitter_sums_[static_cast<std::size_t>(value)])
                                      : hasher.add(key.name, value);
        }
    }

    const Level& level_;
    std::vector<RowsByAge<Property>> rows_;  ///< By kind.
    std::vector<std::uint64_t> emitter_sums_;
};

}  // namespace

bool is_version_1(const TuningRow& row) { return std::ranges::count(version_1_tuning, row.name) > 0; }

bool is_version_1(Kind kind, const Property& property) {
    return std::ranges::count(version_1_properties_of(kind), property.name) > 0;
}

std::uint64_t fingerprint(const Level& level, std::span<const TuningRow> physics_rows,
                          std::span<const KindRow> kind_rows) {
    Hasher hasher;
    hasher.add(level.mode, level.goal, level.edges, level.lives, level.seed, level.bounds);
    const RowsByAge<TuningRow> tuning(physics_rows, version_1_tuning);
    for (const TuningRow& row : tuning.version_1) hasher.add(level.tuning.*row.field);
    for (const TuningRow& row : tuning.later) {
        const std::int32_t value = level.tuning.*row.field;
        if (value != row.defaults[static_cast<std::size_t>(level.mode)]) hasher.add(row.name, value);
    }
    if (level.time_limit > 0) hasher.add(std::string_view("time_limit"), level.time_limit);
    if (level.endless_lives) hasher.add(std::string_view("endless_lives"));
    if (level.goal == Goal::Score) hasher.add(level.target);
    const ThingSums sums(level, kind_rows);
    // It is the same level, however many play it.
    const auto chickens = std::ranges::count(level.things | std::views::take(max_players), Kind::Chicken, &Thing::kind);
    for (const Thing& thing : level.things | std::views::drop(std::max<std::ptrdiff_t>(chickens - 1, 0))) {
        if (!has(thing.kind, Decorative) || thing.emit != 0) sums.add(hasher, thing);
    }
    return hasher.sum();
}

PartSums part_sums(const Level& level) {
    const ThingSums sums(level, kinds);
    return {sums.of_each(level.things), sums.of_each(level.prototypes), sums.of_emitters()};
}

}  // namespace coop

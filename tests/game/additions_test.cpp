// Adding to the tables or to the state must change nothing that a release stored, and must leave nothing out.
#include <gtest/gtest.h>

#include "game/behaviour.hpp"
#include "game/fingerprint.hpp"
#include "game/scene.hpp"
#include "game/state_fields.hpp"

namespace coop {
namespace {

constexpr std::array version_1_kinds{Kind::Chicken,    Kind::Lift,   Kind::Ball,       Kind::Fox,    Kind::Hawk,
                                     Kind::Coin,       Kind::Heart,  Kind::Magnet,     Kind::Key,    Kind::Door,
                                     Kind::Checkpoint, Kind::Exit,   Kind::Teleporter, Kind::Spikes, Kind::Puddle,
                                     Kind::Spring,     Kind::Bumper, Kind::Trampoline, Kind::Ledge,  Kind::Wall};

/// One of each kind that version 1 had, in a row.
Game version_1_game() {
    std::vector<Thing> things;
    for (const Kind kind : version_1_kinds) things.push_back(thing(kind, 40.0 * static_cast<double>(things.size()), 0));
    return Game(walk(things));
}

// The released game gives these two for that level, the hash after 30 ticks of right.
constexpr std::uint64_t released_fingerprint = 0x751dd77e78dcf05d, released_hash = 0xba557c1559058faa;

TEST(Additions, TheKindsOfVersion1KeepTheirIds) {
    const Level level = version_1_game().level;
    EXPECT_TRUE(std::ranges::equal(level.thing_kinds, version_1_kinds));
}

TEST(Additions, ANewTuningRowOrPropertyCountsInTheFingerprintOnlyWhenItIsSet) {
    std::vector<TuningRow> tuning(tuning_table.begin(), tuning_table.end());
    tuning.insert(tuning.begin(), {"stride", &Tuning::speed, Unit::Speed, in_any_mode, {px(4), px(4), px(4)}});
    auto rows = kinds;
    std::vector<Property> of_spring{{"grip", &Thing::slow, Unit::Factor, 0}};
    std::ranges::copy(row_of(Kind::Spring).properties, std::back_inserter(of_spring));
    rows[static_cast<std::size_t>(Kind::Spring)].properties = of_spring;

    Level level = version_1_game().level;
    EXPECT_EQ(fingerprint(level), released_fingerprint);
    EXPECT_EQ(fingerprint(level, tuning, rows), released_fingerprint);

    tuning.front().defaults = {px(5), px(5), px(5)};
    EXPECT_NE(fingerprint(level, tuning), released_fingerprint);
    level.things[level.first(Kind::Spring)].slow = whole;
    EXPECT_NE(fingerprint(level, tuning_table, rows), released_fingerprint);
}

TEST(Additions, ANewFieldOfTheStateCountsInTheHashOnlyWhenItIsSet) {
    const State state = version_1_game().hold(key::right, 30).state;
    EXPECT_EQ(hash(state), released_hash);

    struct Plumed : Player {
        std::int32_t feathers = 7;
    } chicken{state.players[0]};
    const auto sum = [&](const auto& fields) {
        Hasher hasher;
        hash_fields(hasher, chicken, fields);
        return hasher.value();
    };
    const auto longer =
        std::tuple_cat(std::tuple(state_field("feathers", &Plumed::feathers, Kept::WhenSet)), player_fields);
    EXPECT_EQ(sum(longer), sum(player_fields));
    chicken.feathers = 0;
    EXPECT_NE(sum(longer), sum(player_fields));
}

struct AnyValue {
    template <class Value>
    operator Value() const;
};

/// The most initialisers that a struct takes, which is how many members it has.
template <class Struct, class... Values>
constexpr std::size_t member_count() {
    if constexpr (requires { Struct{Values{}..., AnyValue{}}; }) {
        return member_count<Struct, Values..., AnyValue>();
    } else {
        return sizeof...(Values);
    }
}

TEST(Additions, EveryFieldOfTheStateIsListed) {
    const auto size_of = []<class Fields>(const Fields&) { return std::tuple_size_v<Fields>; };
    // A player's id is only its place in the list.
    constexpr const char* mend = "give the new field a line in game/state_fields.hpp";
    EXPECT_EQ(member_count<Player>() - 1, size_of(key_fields) + size_of(player_fields)) << mend;
    EXPECT_EQ(member_count<StateCore>(), size_of(core_fields) + size_of(later_core_fields)) << mend;
    EXPECT_EQ(member_count<State>(), 12U) << "a new list must go into the hash, replays and the solver's snapshots";
}

TEST(Additions, EveryKindHasTheBehaviourThatItsTraitsPromise) {
    for (const KindRow& row : kinds) {
        SCOPED_TRACE(row.name);
        const Behaviour& does = *row.behaviour;
        EXPECT_EQ(does.resolve != nullptr, has(row.kind, Moves | Pulled) && row.kind != Kind::Chicken);
        EXPECT_EQ(does.bounce != nullptr, has(row.kind, Bouncy));
        EXPECT_EQ(does.touch_order == TouchOrder::Hazard, has(row.kind, Hurts));
        EXPECT_TRUE(does.touched != nullptr || !has(row.kind, Hurts));
        EXPECT_TRUE(does.touched == nullptr || !has(row.kind, Solid | OneWay)) << "a solid is hit, never touched";
        EXPECT_TRUE(does.struck != nullptr || !has(row.kind, Prey));
        EXPECT_TRUE(does.gives_way == nullptr || has(row.kind, Vanishes)) << "what gives way needs Vanishes";
        EXPECT_EQ(std::ranges::count(kinds, row.symbol, &KindRow::symbol), 1) << "its map character is taken";
    }
}

}  // namespace
}  // namespace coop

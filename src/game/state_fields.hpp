// The fields of the State, listed once. The hash and replays read these lists, and a test names any field left out.
#pragma once

#include <tuple>

#include "collision/angle.hpp"
#include "game/hasher.hpp"
#include "game/state.hpp"

namespace coop {

/// How a field is hashed and stored.
enum class Kept : std::uint8_t {
    Always,     ///< In version 1 of the hash and of replays. Never add to these or reorder them.
    Derived,    ///< The same, except that a replay works it out from its other parts.
    WhenSet,    ///< Only when it differs from its default, so adding it changes no old hash or file.
    NotHashed,  ///< The same in a replay, but never in the hash.
};

template <class Owner, class Value>
struct StateField {
    std::string_view name;  ///< Its key in a replay.
    Value Owner::*member;
    Kept kept;
    std::int64_t least = 0, most = 0;  ///< What a replay may hold, for a whole number or each half of a Vec.
    Kind names = Kind::Chicken;        ///< If another kind: the field is the id of one of those, or `nothing`.

    bool is_set(const Owner& owner) const { return owner.*member != Owner{}.*member; }
};

template <class Owner, class Value>
constexpr StateField<Owner, Value> state_field(std::string_view name, Value Owner::*member, Kept kept,
                                               std::int64_t least = 0, std::int64_t most = 0,
                                               Kind names = Kind::Chicken) {
    return {name, member, kept, least, most, names};
}

constexpr std::int32_t most_ticks = 1'000'000'000;
/// As far as a push-out can take anything.
constexpr Fixed furthest_place = 2 * max_coordinate + max_speed;

// clang-format off
inline constexpr std::tuple core_fields{
    state_field("tick", &StateCore::tick, Kept::Always, 0, most_ticks),
    state_field("status", &StateCore::status, Kept::Always, 0, status_names.size() - 1),
    state_field("score", &StateCore::score, Kept::Always, 0, INT64_MAX / 2),
    state_field("lives", &StateCore::lives, Kept::Always, 0, 2'000'000'000 + max_things),
    state_field("endless_lives", &StateCore::endless_lives, Kept::Derived),
    state_field("coins_left", &StateCore::coins_left, Kept::Derived),
    state_field("latecomers_in", &StateCore::latecomers_in, Kept::Always, 0, max_things),
    state_field("random", &StateCore::random, Kept::Always),
    state_field("held", &StateCore::held, Kept::Always, 0, (1 << key_names.size()) - 1),
    state_field("colours_on", &StateCore::colours_on, Kept::WhenSet, 0, UINT32_MAX),
};

inline constexpr std::tuple chicken_fields{
    state_field("heading", &Chicken::heading, Kept::Always, 0, full_turn),
    state_field("knock", &Chicken::knock, Kept::Always, -max_speed, max_speed),
    state_field("slow", &Chicken::slow, Kept::Always, 0, whole),
    state_field("grounded", &Chicken::grounded, Kept::Always),
    state_field("jumping", &Chicken::jumping, Kept::Always),
    state_field("ground_grace", &Chicken::coyote_ticks, Kept::Always, 0, most_ticks),
    state_field("jump_wish", &Chicken::jump_buffer, Kept::Always, 0, most_ticks),
    state_field("hold", &Chicken::hold_ticks, Kept::Always, 0, most_ticks),
    state_field("grace", &Chicken::invulnerable_ticks, Kept::Always, 0, most_ticks),
    state_field("magnet", &Chicken::magnet, Kept::Always, 0, most_ticks),
    state_field("colours", &Chicken::colours, Kept::Always, 0, UINT32_MAX),
    state_field("return_point", &Chicken::return_point, Kept::Always, -furthest_place, furthest_place),
    state_field("checkpoint", &Chicken::checkpoint, Kept::Always, 0, max_things, Kind::Checkpoint),
    state_field("sleeping_teleporter", &Chicken::sleeping_teleporter, Kept::Always, 0, max_things, Kind::Teleporter),
    state_field("left_alone", &Chicken::left_alone, Kept::NotHashed),
    state_field("perched", &Chicken::perched, Kept::WhenSet),
    state_field("return_blocked", &Chicken::return_blocked, Kept::WhenSet),
    state_field("dash_ticks", &Chicken::dash_ticks, Kept::WhenSet, 0, most_ticks),
    state_field("dash_buffer", &Chicken::dash_buffer, Kept::WhenSet, 0, most_ticks),
    state_field("dash_way", &Chicken::dash_way, Kept::WhenSet, -1, 1),
    state_field("flaps_used", &Chicken::flaps_used, Kept::WhenSet, 0, most_ticks),
    state_field("streak", &Chicken::streak, Kept::WhenSet, 0, most_ticks),
    state_field("streak_ticks", &Chicken::streak_ticks, Kept::WhenSet, 0, most_ticks),
};
// clang-format on

/// Calls `visit(field)` for each field of a list, in order.
template <class Fields, class Visit>
void each_field(const Fields& fields, const Visit& visit) {
    std::apply([&](const auto&... field) { (visit(field), ...); }, fields);
}

template <class Owner, class Fields>
void hash_fields(Hasher& hasher, const Owner& owner, const Fields& fields) {
    each_field(fields, [&](const auto& field) {
        if (field.kept == Kept::Always || field.kept == Kept::Derived) hasher.add(owner.*field.member);
        if (field.kept == Kept::WhenSet && field.is_set(owner)) hasher.add(field.name, owner.*field.member);
    });
}

}  // namespace coop

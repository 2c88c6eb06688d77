#include "lab/mistakes/parting.hpp"

#include "lab/mistakes/rules.hpp"

namespace coop {
namespace {

std::optional<Parting> first_difference(const Level& level, const State& a, const State& b) {
    const auto in = [&](Parting::In what, ThingId id) {
        return Parting{a.tick, what, id, box_of(level, a, id), box_of(level, b, id)};
    };
    const auto of_body = [&](ThingId id) -> std::optional<Parting> {
        if (a.bodies[id].corner != b.bodies[id].corner) return in(Parting::In::Place, id);
        if (a.bodies[id].velocity != b.bodies[id].velocity) return in(Parting::In::Velocity, id);
        return std::nullopt;
    };
    if (a.score != b.score) return in(Parting::In::Score, first_chicken);
    if (a.lives != b.lives) return in(Parting::In::Lives, first_chicken);
    // The game stops the chicken in the middle of the tick that ends it.
    if (a.status != Status::Playing && a.status == b.status) return std::nullopt;
    if (const std::optional<Parting> parting = of_body(first_chicken)) return parting;
    for (const ThingId ball : level.ids(Kind::Ball)) {
        if (const std::optional<Parting> parting = of_body(ball)) return parting;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Parting> find_parting(const Level& level, const State& before, const State& mistaken,
                                    const State& right) {
    std::optional<Parting> parting = first_difference(level, mistaken, right);
    if (!parting) return std::nullopt;
    Textbook mended(Mistake::None);
    State state = before;
    Scratch scratch;
    step_by_the_book(mended, level, state, mistaken.players[0].held, scratch);
    parting->by_the_mistake = state != mistaken;
    return parting;
}

}  // namespace coop

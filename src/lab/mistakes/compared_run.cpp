#include "lab/mistakes/compared_run.hpp"

#include <algorithm>
#include <utility>

#include "game/step.hpp"

namespace coop {
namespace {

RunRules rules_of(std::shared_ptr<Textbook> textbook) {
    const Mistake mistake = textbook->mistake();
    if (mistake == Mistake::None) return {};
    return {mistake, [book = std::move(textbook)](const Level& level, State& state, Keys keys, Scratch& scratch) {
                step_by_the_book(*book, level, state, keys, scratch);
            }};
}

std::optional<Parting> first_difference(const Level& level, const State& a, const State& b, const Player& player) {
    const auto in = [&](Parting::In what, ThingId id) {
        return Parting{a.tick, what, id, box_of(level, a, id), box_of(level, b, id)};
    };
    const auto of_body = [&](ThingId id) -> std::optional<Parting> {
        if (a.bodies[id].corner != b.bodies[id].corner) return in(Parting::In::Place, id);
        if (a.bodies[id].velocity != b.bodies[id].velocity) return in(Parting::In::Velocity, id);
        return std::nullopt;
    };
    if (a.score != b.score) return in(Parting::In::Score, player.id);
    if (a.lives != b.lives) return in(Parting::In::Lives, player.id);
    // The game stops the chicken in the middle of the tick that ends it.
    if (a.status != Status::Playing && a.status == b.status) return std::nullopt;
    if (const std::optional<Parting> parting = of_body(player.id)) return parting;
    for (const ThingId ball : level.ids(Kind::Ball)) {
        if (const std::optional<Parting> parting = of_body(ball)) return parting;
    }
    return std::nullopt;
}

/// How two states of one tick differ, if they do in anything that can be seen. `before` led to `mistaken`.
std::optional<Parting> find_parting(const Level& level, const State& before, const State& mistaken, const State& right,
                                    const Player& player) {
    std::optional<Parting> parting = first_difference(level, mistaken, right, player);
    if (!parting) return std::nullopt;
    Textbook mended(Mistake::None);
    State state = before;
    Scratch scratch;
    step_by_the_book(mended, level, state, player.held, scratch);
    parting->by_the_mistake = state != mistaken;
    return parting;
}

}  // namespace

void step_by_the_book(Textbook& textbook, const Level& level, State& state, Keys keys, Scratch& scratch) {
    Tick tick{level, state, scratch};
    if (!input_and_move(tick, keys)) return;
    textbook.resolve(tick);
    tick.finished(Stage::Resolve);
}

RunRules rules_with(Mistake mistake) { return rules_of(std::make_shared<Textbook>(mistake)); }

Verified verify_by_its_rules(const Replay& replay) { return verify_replay(replay, rules_with(replay.mistake).step); }

ComparedRun::ComparedRun(std::shared_ptr<Textbook> textbook, std::shared_ptr<const Level> level, State first,
                         std::span<const KeyRun> script)
    : Timeline(std::move(level), std::move(first), script, rules_of(textbook)),
      textbook_(std::move(textbook)),
      compared_(now().tick) {
    if (mistake() != Mistake::None) right_run_.emplace(shared_level(), now(), script);
}

ComparedRun::ComparedRun(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> script,
                         Mistake mistake)
    : ComparedRun(std::make_shared<Textbook>(mistake), std::move(level), std::move(first), script) {}

ComparedRun::ComparedRun(Replay replay)
    : ComparedRun(std::make_shared<const Level>(std::move(replay.level)), std::move(replay.first), replay.keys,
                  replay.mistake) {}

void ComparedRun::advance(Keys keys) {
    if (now().status != Status::Playing) return;
    Timeline::advance(keys);
    if (!right_run_) return;
    right_run_->advance(keys);
    compared_ = now().tick;
    if (!parting_ || parting_->tick >= now().tick)
        parting_ = find_parting(level(), before(), now(), right_run_->now(), player());
}

void ComparedRun::seek(std::int32_t tick) {
    if (!right_run_) return Timeline::seek(tick);
    const auto seek_both = [&](std::int32_t to) {
        Timeline::seek(to);
        right_run_->seek(now().tick);
    };
    while (!parting_ && compared_ < std::min(tick, last_tick())) {
        seek_both(++compared_);
        parting_ = find_parting(level(), before(), now(), right_run_->now(), player());
    }
    seek_both(tick);
}

}  // namespace coop

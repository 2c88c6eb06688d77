// The last level of each world's main path is a fight. Each is played here by its proof.
#include <gmock/gmock.h>

#include <set>

#include "campaign/tool/playback.hpp"
#include "campaign/tool/stored_runs.hpp"
#include "game/movement/respawn.hpp"
#include "game/parts/attacks.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "render/boss_fight.hpp"
#include "render/camera.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

/// The parameter is a world's folder.
class Boss : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        std::filesystem::path file;
        for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/levels/" + GetParam())) {
            if (std::isdigit(entry.path().filename().string()[0]) != 0) file = std::max(file, entry.path());
        }
        level = load_level(file).level.value();
        const std::vector<Keys> keys = keys_by_tick(parse_key_script(read_file(proof_of(file)).bytes, file).runs);
        proof = Rehearsal(level).states_of_win(keys).value();
        boss = boss_at_hand(level, proof.front());
        ASSERT_NE(boss, nothing);
    }

    /// The state at the end of the tick in which the boss took that hit.
    State after_hit(std::int32_t hit) const {
        return *std::ranges::find_if(
            proof, [&](const State& state) { return !is_live(state, boss) || state_of(state, boss).count >= hit; });
    }

    int count_of(const State& state, unsigned traits) const {
        int count = 0;
        for (const Kind kind : level.kinds_present) {
            if (has(kind, traits)) each_live(level, state, kind, [&](ThingId) { ++count; });
        }
        return count;
    }

    Level level;
    std::vector<State> proof;
    ThingId boss = nothing;
    Scratch scratch;
};

INSTANTIATE_TEST_SUITE_P(Each, Boss, testing::Values("1-yard", "2-hills", "3-sky", "4-finale"),
                         [](const auto& world) { return world.param.substr(2); });

TEST_P(Boss, TellsEveryAttackForHalfASecond) {
    for (const std::vector<Attack>& attacks : level.attack_lists) {
        for (const Attack& attack : attacks) EXPECT_GE(attack.tell, ticks_per_second / 2);
    }
}

TEST_P(Boss, HasThreePhasesThatDifferInKindAndEachHaveAnOpening) {
    const Thing& enemy = level.thing(boss);
    EXPECT_NE(enemy.armoured, 0);
    std::vector<std::int32_t> starts = phase_starts(level, enemy);
    starts.push_back(0);
    // A phase's kind is its moves and what they send out. Speeds and timings are only a matter of degree.
    std::set<std::multiset<std::pair<std::int32_t, std::int32_t>>> kinds_of_phase;
    for (const std::int32_t hits : starts) {
        std::multiset<std::pair<std::int32_t, std::int32_t>> moves;
        std::int32_t longest_rest = 0;
        for (const Attack& attack : level.attacks_of(enemy)) {
            if (!is_used_after(attack, hits)) continue;
            const auto sent = static_cast<std::size_t>(level.emitter(attack.emit).prototype);
            moves.emplace(attack.move, attack.emit == 0 ? -1 : level.prototypes[sent].box.w);
            longest_rest = std::max(longest_rest, attack.rest);
        }
        kinds_of_phase.insert(moves);
        EXPECT_GE(longest_rest, ticks_per_second * 3 / 2) << "after " << hits << " hits";
    }
    EXPECT_EQ(starts.size(), 3U);
    EXPECT_EQ(kinds_of_phase.size(), 3U);
}

TEST_P(Boss, KeepsEachPhaseThroughALostLife) {
    for (const std::int32_t hits : phase_starts(level, level.thing(boss))) {
        State state = after_hit(hits);
        hurt(Tick{level, state, scratch}, state.players.front(), boss);
        for (int n = 0; n < ticks_per_second; ++n) step(level, state, key::none, scratch);
        EXPECT_EQ(state.players.front().deaths, 1);
        EXPECT_EQ(state.status, Status::Playing);
        EXPECT_GE(state_of(state, boss).count, hits);
    }
}

TEST_P(Boss, LeavesCoinsToCollectAndNothingThatHurts) {
    State state = after_hit(level.thing(boss).hits);
    EXPECT_GE(count_of(state, Pickup), 60);
    EXPECT_EQ(level.time_limit, 0);
    EXPECT_NE(level.edges, Edges::Pit);
    EXPECT_EQ(level.count(Kind::Exit), 1U);
    for (int n = 0; n < 20 * ticks_per_second; ++n) {
        step(level, state, key::none, scratch);
        ASSERT_EQ(count_of(state, Hurts), 0) << n << " ticks after the last hit";
        // A lift could squeeze.
        ASSERT_TRUE(std::ranges::none_of(level.ids(Kind::Lift), [&](ThingId id) { return is_live(state, id); }));
    }
    EXPECT_EQ(state.status, Status::Playing);
}

TEST_P(Boss, IsFoughtWithTheArenaInSightOrOnAnUprightPhoneTheChickenAndTheMark) {
    Camera camera(level, proof.front());
    for (const State& state : proof) {
        camera.follow(level, state);
        for (const Rect area : {Rect{0, 0, 640, 360}, {0, 0, 844, 390}, {0, 0, 768, 1024}, {0, 0, 1720, 720}})
            ASSERT_TRUE(contains(camera.view(1, area).covering(area), level.bounds)) << area.w;
        const Rect phone{0, 0, 360, 440};
        const Box seen = camera.view(1, phone).covering(phone);
        ASSERT_TRUE(contains(seen, box_of(level, state, first_chicken))) << state.tick;
        const Attacking now = state_of(state, boss).attacking;
        if (now.stage == Attacking::Tell) {
            ASSERT_TRUE(contains(seen, unit_box(now.mark))) << state.tick;
        }
    }
}

}  // namespace
}  // namespace coop

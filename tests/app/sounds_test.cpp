#include "ui/sounds.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "render/drawing.hpp"

namespace coop {
namespace {

TEST(EventSounds, EachSkillAndReactionHasACueOfItsOwn) {
    using enum Happened;
    const Level level =
        level_of({at(Kind::Chicken, 0, 0), at(Kind::Fox, 50, 0), at(Kind::Hawk, 99, 0, 96, 72), at(Kind::Gate, 0, 50),
                  at(Kind::Crumble, 50, 50), at(Kind::Bale, 0, 99), at(Kind::Chick, 50, 99), at(Kind::Switch, 99, 99)});
    const std::vector<std::pair<Happened, Kind>> cases{
        {PutBack, Kind::Chicken}, {Dashed, Kind::Chicken},  {DashReady, Kind::Chicken}, {Flapped, Kind::Chicken},
        {Flipped, Kind::Switch},  {Cracked, Kind::Crumble}, {Vanished, Kind::Crumble},  {Reappeared, Kind::Crumble},
        {Vanished, Kind::Gate},   {Reappeared, Kind::Gate}, {Vanished, Kind::Bale},     {Collected, Kind::Chick},
        {Dazed, Kind::Fox},       {Beat, Kind::Fox},        {Dazed, Kind::Hawk},        {Beat, Kind::Hawk},
        {Told, Kind::Fox},        {Attacked, Kind::Fox},    {AttackEnded, Kind::Fox},   {Parried, Kind::Fox},
        {Emitted, Kind::Fox},     {Vanished, Kind::Switch}};
    std::set<Sound> heard;
    for (const auto& [what, kind] : cases) {
        const Event event{what, level.first(kind), level.things[level.first(kind)].box, level.start};
        std::vector<Sound> sounds;
        EventSounds().add(level, 1, {&event, 1}, sounds);
        heard.insert(sounds.begin(), sounds.end());
    }
    EXPECT_EQ(heard.size(), cases.size());
}

TEST(EventSounds, AShowerOfCoinsIsARisingRunOfFifteenNotesASecond) {
    const Level level = level_of({at(Kind::Chicken, 0, 0), at(Kind::Coin, 50, 0)});
    const std::vector<Event> ten(10, {Happened::Collected, level.first(Kind::Coin)});
    EventSounds chooser;
    std::vector<int> steps;
    for (int tick = 1; tick <= 60; ++tick) {
        std::vector<Sound> sounds;
        chooser.add(level, tick, ten, sounds);
        for (const Sound sound : sounds) steps.push_back(sound.step);
    }
    EXPECT_EQ(steps, (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1, 2, 3}));
}

TEST(EventSounds, AJackpotTinklesSoftlyUnderItsPrizesAndItsBlinksKeepApart) {
    Thing prize = at(Kind::Coin, 99, 0);
    prize.value = 100;
    Level level = level_of({at(Kind::Chicken, 0, 0), at(Kind::Coin, 50, 0), prize, at(Kind::Bumper, 0, 50)});
    level.goal = Goal::Jackpot;
    EventSounds chooser;
    std::map<Cue, int> heard;
    for (int tick = 1; tick <= 60; ++tick) {
        std::vector<Event> events(10, {Happened::Collected, level.first(Kind::Coin)});
        events.push_back({Happened::Vanished, level.first(Kind::Bumper), level.start, level.start});
        if (tick == 30) events.push_back({Happened::Collected, level.first(Kind::Coin) + 1});
        std::vector<Sound> sounds;
        chooser.add(level, tick, events, sounds);
        for (const Sound sound : sounds) ++heard[sound.cue];
    }
    EXPECT_EQ(heard, (std::map<Cue, int>{{Cue::Coin, 1}, {Cue::Tinkle, 14}, {Cue::Pickup, 1}, {Cue::Blink, 5}}));
}

TEST(EventSounds, TimersTickFasterAsTheyRunOut) {
    Level level = level_of({at(Kind::Chicken, 0, 0), at(Kind::Switch, 99, 99)});
    level.time_limit = 720;
    const auto count = [&](Cue cue, int from, int to) {
        State state = start(level);
        std::ptrdiff_t heard = 0;
        for (state.tick = from; state.tick < to; ++state.tick) {
            edit_state_of(state, level.first(Kind::Switch)).timer = 720 - state.tick;
            std::vector<Sound> sounds;
            add_ticking(level, state, sounds);
            heard += std::ranges::count(sounds, cue, &Sound::cue);
        }
        return heard;
    };
    EXPECT_EQ(count(Cue::Tick, 0, 60), 2);
    EXPECT_EQ(count(Cue::Tick, 660, 720), 6);
    EXPECT_EQ(count(Cue::Hurry, 0, 120), 0);
    EXPECT_EQ(count(Cue::Hurry, 0, 721), 10);
}

}  // namespace
}  // namespace coop

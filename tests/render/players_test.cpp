// Several chickens as they are seen: one camera for all, and a way to tell each from the rest.
#include <gmock/gmock.h>

#include <random>

#include "game/players.hpp"
#include "game/step.hpp"
#include "render/drawing.hpp"
#include "render/hud.hpp"
#include "render/scene.hpp"

namespace coop {
namespace {

constexpr std::array window_shapes{screen, Rect{0, 0, 320, 568}, Rect{0, 0, 390, 844}, Rect{0, 0, 844, 390}};
constexpr Box wide_field{0, 0, px(9000), px(9000)};

struct Party {
    Party(std::size_t players, Box bounds, Goal goal = Goal::None)
        : level(
              with_players(level_of({at(Kind::Chicken, bounds.w / pixel / 2, bounds.h / pixel / 2)}, bounds), players)),
          state(start(level)),
          scene(level, state) {
        level.goal = goal;
    }

    void hold(Keys keys, int ticks = 1) {
        for (int n = 0; n < ticks; ++n) {
            step(level, state, keys, scratch);
            scene.advance(level, state, scratch.events);
        }
    }
    bool was_carried() const { return std::ranges::count(scratch.events, Happened::Carried, &Event::what) > 0; }
    View view(Rect area = screen) const { return scene.camera.view(1, area); }
    Rect place(ThingId chicken, Rect area = screen) const { return view(area).place(box_of(level, state, chicken)); }
    Canvas picture(Rect area = screen) const {
        Canvas canvas{.area = area};
        const Frame frame{level, state, state, 1, seating};
        scene.draw(canvas, view(area), frame);
        scene.draw_labels(canvas, view(area), frame, area);
        return canvas;
    }

    Level level;
    State state;
    Scene scene;
    Scratch scratch;
    Seating seating = seated_in_order;
};

/// How far the picture moves at the corner where it moves most.
float picture_shift(const View& from, const View& to, Rect area) {
    float most = 0;
    for (const Point corner : {area.corner(), Point{area.right(), area.bottom()}}) {
        const Point moved = to.place(from.under(corner)) - corner;
        most = std::max({most, std::abs(moved.x), std::abs(moved.y)});
    }
    return most;
}

TEST(SharedCamera, HoldsEveryoneAndNeverJoltsHoweverTheyWanderAndAreCarried) {
    std::mt19937 random(28);
    int carries = 0;
    for (std::size_t players = 2; players <= max_players; ++players) {
        for (const Box bounds : {wide_field, Box{0, 0, px(1280), px(720)}}) {
            Party party(players, bounds);
            Keys keys = key::none;
            for (int tick = 0; tick < 1500; ++tick) {
                if (tick % 150 == 0) keys = static_cast<Keys>(random()) & 0x0F0F0F0F;
                const Camera before = party.scene.camera;
                party.hold(keys);
                carries += int{party.was_carried()};
                for (const Rect area : window_shapes) {
                    ASSERT_LT(picture_shift(before.view(1, area), party.view(area), area),
                              std::max(area.w, area.h) / 25)
                        << tick;
                    for (const Player& player : party.state.players)
                        ASSERT_TRUE(area.holds(party.place(player.id, area).centre())) << tick << " " << area.w;
                }
            }
        }
    }
    EXPECT_GT(carries, 5);
}

TEST(SharedCamera, GlidesToTheOneWhoStaysAndEndsAsThatOnesOwn) {
    Party two(2, wide_field), one(1, wide_field);
    two.state.bodies[1].corner.y += px(600);
    Camera camera(two.level, two.state);
    EXPECT_LT(camera.view(1, screen).zoom, one.view().zoom);
    for (int tick = 0; tick < 300; ++tick) {
        const View before = camera.view(1, screen);
        camera.follow(one.level, one.state);
        ASSERT_LT(picture_shift(before, camera.view(1, screen), screen), 30);
    }
    EXPECT_LT(picture_shift(one.view(), camera.view(1, screen), screen), 0.01);
}

TEST(SharedCamera, DoesNotFollowOneWhoIsOutOfPlay) {
    Party two(2, wide_field);
    two.state.bodies[0].corner.x -= px(600);
    two.state.players[0].respawn_blocked = true;
    EXPECT_EQ(picture_shift(Party(1, wide_field).view(), Camera(two.level, two.state).view(1, screen), screen), 0);
}

TEST(SharedCamera, StopsZoomingInAVastArenaWhereMarksPointToThoseOutOfSight) {
    Party party(2, wide_field, Goal::Endless);
    party.hold(key::left | keys_for(1, key::right), 700);
    EXPECT_EQ(party.view().zoom, least_arena_zoom);
    const Canvas canvas = party.picture();
    EXPECT_EQ(count_drawn(canvas, "arrow"), 2);
    const std::vector<Text> marks = all_of<Text>(canvas);
    ASSERT_EQ(marks.size(), 2U);
    EXPECT_THAT(marks[0].at.x, testing::AllOf(testing::Gt(0), testing::Lt(50)));
    EXPECT_THAT(marks[1].at.x, testing::AllOf(testing::Gt(1230), testing::Lt(1280)));
}

TEST(Liveries, FourOnOneSpotHaveNumbersSideBySideEvenInACorner) {
    for (const Keys way : {key::none, key::left | key::up, key::right | key::down}) {
        Party party(4, {0, 0, px(1280), px(720)});
        party.hold(way * 0x01010101, 400);
        for (const Rect area : window_shapes) {
            const Canvas canvas = party.picture(area);
            const std::vector<Text> marks = all_of<Text>(canvas);
            ASSERT_EQ(marks.size(), 4U);
            for (std::size_t n = 0; n < marks.size(); ++n) {
                EXPECT_EQ(marks[n].text, std::to_string(n + 1));
                EXPECT_TRUE(area.holds(marks[n].at));
                if (n == 0) continue;
                EXPECT_GE(marks[n].at.x - marks[n - 1].at.x, player_mark_size(canvas)) << way << " " << area.w;
            }
        }
    }
}

TEST(Liveries, GoByTheSeatAndAreNotWornAlone) {
    const auto feathers = [](const Canvas& canvas) {
        std::vector<Colour> tints;
        for (const Sprite& sprite : all_of<Sprite>(canvas)) {
            if (sprite.art.name.starts_with("chicken")) tints.push_back(sprite.tint);
        }
        return tints;
    };
    Party two(2, wide_field), one(1, wide_field);
    two.seating = one.seating = {3, 1};
    EXPECT_THAT(feathers(two.picture()), testing::ElementsAre(seat_colours[3], seat_colours[1]));
    EXPECT_EQ(all_of<Text>(two.picture()).front().text, "4");
    EXPECT_THAT(feathers(one.picture()), testing::ElementsAre(Colour{}));
    EXPECT_TRUE(all_of<Text>(one.picture()).empty());
}

TEST(Liveries, TheMarkOfACarriedChickenFliesOverToIt) {
    Party party(2, wide_field);
    for (int tick = 0; tick < 600 && !party.was_carried(); ++tick) party.hold(key::right);
    const auto way_to_go = [&] { return party.place(1).x - all_of<Text>(party.picture()).at(1).at.x; };
    EXPECT_GT(way_to_go(), 500);
    EXPECT_EQ(count_drawn(party.picture(), "bubble"), 1);
    party.hold(key::none, 15);
    EXPECT_THAT(way_to_go(), testing::AllOf(testing::Gt(50), testing::Lt(400)));
    party.hold(key::none, 15);
    EXPECT_LT(std::abs(way_to_go()), 40);
    EXPECT_EQ(count_drawn(party.picture(), "bubble"), 0);
}

TEST(Hud, HasABadgeForEachPlayerWithWhatIsTheirOwn) {
    Party party(2, wide_field);
    party.level.tuning.dash = px(10);
    party.state.players[0].score = 17;
    party.state.players[1].score = 40;
    party.state.players[1].magnet = 5 * ticks_per_second;
    Canvas canvas;
    draw_hud(canvas, party.level, party.state, {}, {.has_clock = false, .seating = {0, 2}});
    std::string words;
    for (const Text& text : all_of<Text>(canvas)) words += text.text + " ";
    EXPECT_THAT(words, testing::EndsWith("1 17 3 40 6 "));
    EXPECT_EQ(count_drawn(canvas, "bolt"), 2);
    EXPECT_EQ(count_drawn(canvas, "magnet"), 1);
}

}  // namespace
}  // namespace coop

// What is drawn over a level must not hide the chicken, or lose the author's words.
#include "app/player.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

class Hud : public AppTest {
protected:
    /// The greatest alpha of the panels and sprites that are drawn over the middle of the chicken.
    int cover() const {
        Canvas canvas;
        app->draw(canvas);
        std::optional<Point> middle;
        int most = 0;
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            const auto* fill = std::get_if<Fill>(&command);
            if (middle && sprite != nullptr && sprite->to.holds(*middle)) most = std::max<int>(most, sprite->tint.a);
            if (middle && fill != nullptr && fill->rect.holds(*middle)) most = std::max<int>(most, fill->colour.a);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) middle = sprite->to.centre();
        }
        return most;
    }

    void play_with_hint(int lines) {
        std::string hint;
        for (int n = 1; n <= lines; ++n) hint += "line " + std::to_string(n) + "\\n";
        play("hint = \"" + hint + "\"\nmap = '@.o'");
    }
};

TEST_F(Hud, EachBadgeFadesOverTheChicken) {
    for (const char* x : {"20", "130", "1200"}) {
        play(std::string("bounds = { x = 0, y = 0, w = 1280, h = 720 }\n") + "things = [{ type = 'chicken', x = " + x +
             ", y = 20 }, { type = 'coin', x = 600, y = 300 }]");
        EXPECT_THAT(cover(), testing::AllOf(testing::Gt(0), testing::Le(64))) << x;
    }
}

TEST_F(Hud, CountsTowardsATargetAndCountsDeathsWhereLivesAreEndless) {
    play("goal = 'score'\ntarget = 7\nlives = 'endless'\nlegend.o = { type = 'coin', value = 2 }\nmap = '@o^..ooo'");
    EXPECT_THAT(words(), HasSubstr("0 / 7"));
    hold(scan::right);
    wait(30);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("2 / 7"), HasSubstr("1 death")));
}

TEST_F(Hud, ALongHintIsWholeInPlayAndClearOfThePauseMenusButtons) {
    play_with_hint(10);
    wait(10 * ticks_per_second);
    EXPECT_THAT(words(), HasSubstr("line 10\n"));
    tap(scan::escape);
    wait(1);
    Canvas canvas;
    app->draw(canvas);
    const auto last = std::ranges::find_if(canvas.commands, [](const Command& command) {
        return std::holds_alternative<Text>(command) && std::get<Text>(command).text == "line 10";
    });
    ASSERT_NE(last, canvas.commands.end());
    EXPECT_LT(std::get<Text>(*last).at.y + 10, dynamic_cast<Menu&>(*app->top()).buttons().front().rect.y);
}

TEST_F(Hud, TheHintKeepsOffHazardsAndTheChickenAndGoesAtTheFirstKey) {
    play(
        "hint = 'Mind them.'\nbounds = { x = 0, y = 0, w = 1280, h = 720 }\nthings = [{ type = 'coin', x = 0, y = 0 }, "
        "{ type = 'chicken', x = 630, y = 560 }, { type = 'spikes', x = 0, y = 640, w = 1280, h = 32 }]");
    Canvas canvas;
    app->draw(canvas);
    ASSERT_THAT(words(), HasSubstr("Mind them."));
    for (const Rect notice : canvas.taken) {
        EXPECT_FALSE(notice.overlaps({0, 640, 1280, 32}));
        EXPECT_FALSE(notice.overlaps({630, 560, 24, 24}));
    }
    hold(scan::left);
    wait(2);
    EXPECT_THAT(words(), testing::Not(HasSubstr("Mind them.")));
}

TEST_F(Hud, TheOverlayGoesUnderASignsWords) {
    app->debug = true;
    play(
        "things = [{ type = 'chicken', x = 600, y = 400 }, { type = 'sign', x = 600, y = 400, text = 'Hello' }, "
        "{ type = 'coin', x = 600, y = 350 }]");
    Canvas canvas;
    app->draw(canvas);
    std::optional<Point> said;
    for (const Command& command : canvas.commands) {
        const auto* fill = std::get_if<Fill>(&command);
        if (said && fill != nullptr) EXPECT_FALSE(fill->rect.holds(*said));
        if (const auto* text = std::get_if<Text>(&command); text != nullptr && text->text == "Hello") said = text->at;
    }
    EXPECT_TRUE(said);
}

TEST_F(Hud, AHintThatIsTooLongShowsThatItIsCut) {
    play_with_hint(11);
    EXPECT_THAT(words(), HasSubstr("line 10 …\n"));
}

}  // namespace
}  // namespace coop

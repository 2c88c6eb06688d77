#include "app/menus/options.hpp"
#include "app/player.hpp"
#include "language/translations.hpp"

namespace coop {
namespace {

class Linguist : public AppTest {
protected:
    Linguist() {
        app->host.languages = {"en", "ru"};
        app->host.load_language = [](const std::string& code) {
            const Translations russian{.code = "ru",
                                       .messages = {{{"the name of this language", "English"}, {"Русский"}}}};
            use_translations(code == "ru" ? russian : Translations{});
        };
        app->open<OptionsScreen>();
    }
    ~Linguist() override { use_translations({}); }
};

TEST_F(Linguist, TheChoiceShowsAtOnceAndIsStored) {
    click("Language");
    click("Language");
    EXPECT_THAT(words(), testing::HasSubstr("Русский"));
    app->quit();
    relaunch();
    EXPECT_EQ(app->profile.settings.language, "ru");
}

TEST_F(Linguist, FollowingTheSystemStoresNothing) {
    app->host.load_language("ru");  // As --lang does.
    click("Language");
    EXPECT_THAT(words(), testing::HasSubstr("System"));
    EXPECT_EQ(current_translations()->code, "en");
    EXPECT_THAT(format_saved(app->profile.settings), testing::Not(testing::HasSubstr("language")));
}

}  // namespace
}  // namespace coop

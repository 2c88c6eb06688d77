#include "cli/program.hpp"

namespace coop {
namespace {

class Speaking : public Program {
protected:
    /// A picture whose HUD says how much time is left.
    std::string picture(const std::string& environment, const std::string& options = "") const {
        folder.save("timed.toml", "time_limit = 60\nmap = '@.o'\n");
        const Outcome outcome = shell("env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG " + environment +
                                      " \"$coincoop\" shot timed.toml -o a.png " + options);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return bytes_of("a.png");
    }
};

TEST_F(Speaking, AWrongCodeListsTheLanguagesOnEveryCommandThatDraws) {
    for (const std::string command : {"", "play win.toml", "edit win.toml", "shot win.toml -o a.png", "solve win.toml",
                                      "replay a.replay", "film a.replay -o frames"}) {
        const Outcome outcome = call(command + " --lang xx");
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, testing::ContainsRegex("no language 'xx'.* en,.* ko,.* ru,.* zh")) << command;
    }
}

TEST_F(Speaking, TheFlagComesBeforeOptionsAndOptionsBeforeTheSystem) {
    const std::string english = picture(""), russian = picture("LC_ALL=C", "--lang ru"),
                      korean = picture("LANG=ko_KR.UTF-8");
    EXPECT_TRUE(english != russian && english != korean && russian != korean);
    EXPECT_FALSE(exists(folder.path() / ".data"));
    create_directories(folder.path() / ".data/coincoop");
    folder.save(".data/coincoop/settings.json", R"({"version": 1, "language": "ru"})");
    EXPECT_TRUE(picture("LANG=ko_KR.UTF-8") == russian);
    EXPECT_TRUE(picture("", "--lang KO") == korean);
    folder.save(".data/coincoop/settings.json", R"({"version": 1, "language": "no-longer-here"})");
    EXPECT_TRUE(picture("LANG=ko_KR.UTF-8") == korean);
}

}  // namespace
}  // namespace coop

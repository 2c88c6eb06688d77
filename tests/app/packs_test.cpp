#include "app/packs/packs.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

class Packs : public AppTest {
protected:
    Packs() {
        save("bugs/ant.toml", "name = 'Ant'\nmap = '@.o'\n");
        save("bugs/bee.toml", "name = 'Bee'\nmap = '@..o'\n");
        save("bugs/pack.toml", "name = 'Bugs'\nauthor = 'The Farm'\nlevels = ['bee', 'ant']\n");
        app->open<TitleScreen>();
    }

    std::filesystem::path zip_as(const std::string& name) const {
        return save(name, zip_pack(open_pack(folder / "bugs")).bytes);
    }
    void drop(const std::filesystem::path& path) { app->handle({.type = Input::Dropped, .text = path.string()}); }
    void walk_to_the_coin() {
        hold(scan::right);
        wait(100);
        release(scan::right);
    }
    void win_both() {
        click("Bee");
        walk_to_the_coin();
        click("Next level");
        walk_to_the_coin();
        click("Back to the map");
    }
    void open_my_levels() {
        app->open<LevelSelect>();
        click("My levels");
    }
};

TEST_F(Packs, ADroppedZipIsPlayedThroughInItsOrder) {
    drop(zip_as("a.zip"));
    EXPECT_THAT(words(), AllOf(HasSubstr("Bugs"), HasSubstr("The Farm"), HasSubstr("Bee"), HasSubstr("0 / 2")));
    win_both();
    EXPECT_THAT(words(), AllOf(HasSubstr("2 / 2"), HasSubstr("Best time"), HasSubstr("finished every level")));
}

TEST_F(Packs, RecordsOutliveThePacksNameAndGoOnlyWithAChangedLevel) {
    drop(folder / "bugs");
    win_both();
    save("bugs/pack.toml", "name = 'Insects'\n");
    relaunch();
    app->open<TitleScreen>();
    drop(zip_as("elsewhere/b.zip"));
    EXPECT_THAT(words(), HasSubstr("2 / 2"));
    save("bugs/bee.toml", "name = 'Bee'\nmap = '@...o'\n");
    drop(zip_as("c.zip"));
    EXPECT_THAT(words(), AllOf(HasSubstr("1 / 2"), HasSubstr("Bee\nNot won yet")));
}

TEST_F(Packs, IsKeptReplacedAndRemovedOnlyAfterAQuestion) {
    drop(zip_as("a.zip"));
    click("Keep in My levels");
    const std::string first = contents("levels/Bugs.zip");
    save("bugs/bee.toml", "name = 'Wasp'\nmap = '@...o'\n");
    drop(folder / "bugs");
    click("Keep in My levels");
    EXPECT_EQ(contents("levels/Bugs.zip"), first);
    click("Replace it");

    open_my_levels();
    EXPECT_THAT(words(), HasSubstr("A pack of 2 levels"));
    click("Bugs");
    EXPECT_THAT(words(), HasSubstr("Wasp"));
    click("Remove this pack");
    tap(scan::enter);
    EXPECT_TRUE(exists(folder / "levels/Bugs.zip"));
    click("Remove this pack");
    click("Remove this pack");
    EXPECT_FALSE(exists(folder / "levels/Bugs.zip"));
    wait(60);
    EXPECT_THAT(words(), HasSubstr("Nothing here yet"));
}

TEST_F(Packs, TheAuthorsOwnFolderCannotBeRemoved) {
    save("levels/mine/a.toml", "map = '@.o'\n");
    open_my_levels();
    click("mine");
    ASSERT_TRUE(app->top_is<PackMap>());
    EXPECT_THAT(words(), AllOf(Not(HasSubstr("Remove")), Not(HasSubstr("Keep"))));
}

TEST_F(Packs, ALongOneRunsOverSeveralMaps) {
    for (int n = 1; n <= 14; ++n) save("long/n" + std::to_string(n) + ".toml", "map = '@" + std::string(n, '.') + "o'");
    drop(folder / "long");
    click("n7");
    walk_to_the_coin();
    click("Next level");
    tap(scan::escape);
    click("Leave level");
    EXPECT_THAT(words(), AllOf(HasSubstr("n8\n"), HasSubstr("\n14\n")));
}

TEST_F(Packs, WhateverIsDroppedOpensOrShowsItsError) {
    drop(folder / "bugs/ant.toml");
    EXPECT_TRUE(app->top_is<PlayScreen>());
    walk_to_the_coin();
    drop(std::filesystem::directory_iterator(folder / "best")->path());
    EXPECT_TRUE(app->top_is<ReplayScreen>());
    drop(SOURCE_DIR "/assets/tiled/starter.tmx");
    EXPECT_TRUE(app->top_is<PlayScreen>());
    const std::size_t depth = app->depth();
    for (const char* name : {"bad.zip", "bad.replay", "bad.toml"}) {
        drop(save(name, "junk"));
        EXPECT_THAT(app->messages().back(), HasSubstr(name));
    }
    EXPECT_EQ(app->depth(), depth);
}

}  // namespace
}  // namespace coop

#include <map>

#include "cli/program.hpp"
#include "saves/pack/zip.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

class Outputs : public Program {
protected:
    Outputs() {
        folder.save("tiles.tsx",
                    "<tileset tilewidth='32' tileheight='32'><tile id='0' type='chicken'/>"
                    "<tile id='1' type='coin'/></tileset>");
        folder.save("coin.tx", "<template><object type='coin' width='8' height='8'/></template>");
        folder.save("map.tmx",
                    "<map width='2' height='1' tilewidth='32' tileheight='32'>"
                    "<tileset firstgid='1' source='tiles.tsx'/><layer><data encoding='csv'>1,2</data></layer>"
                    "<objectgroup><object id='1' template='coin.tx' x='40' y='8'/></objectgroup></map>");
    }

    /// The call is refused, and `victim` is as it was.
    void expect_spared(const std::string& victim, const std::string& arguments, int status = 2) const {
        const std::string before = bytes_of(victim);
        const Outcome outcome = shell("SDL_VIDEODRIVER=absent \"$coincoop\" " + arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr("error: this is ")) << arguments;
        EXPECT_EQ(bytes_of(victim), before) << arguments;
    }
};

TEST_F(Outputs, NeverReplaceALevelWhateverItIsNamedAndHoweverBroken) {
    folder.save("notes.txt", "lives = \n  MAP='@");
    folder.save("listed", "[[things]]\ntype = 'chicken'");
    folder.save("begun.toml", "name = 'soon'");
    folder.save("cave.json", R"({"tilewidth": 32})");
    for (const std::string command :
         {"solve win.toml -o ", "solve win.toml --picture ", "shot win.toml -o ", "win.toml --record "}) {
        for (const char* level :
             {"win.toml", "field.toml", "notes.txt", "listed", "begun.toml", "map.tmx", "cave.json"})
            expect_spared(level, command + level);
    }
    expect_spared("field.toml", "solve win.toml -o /dev/stdout >>field.toml");
}

TEST_F(Outputs, NeverReplaceAnInputByAnyOfItsNames) {
    folder.save("keys", "right*5");
    ASSERT_EQ(shell("ln -s keys soft && ln keys hard && ln -s . here && mkdir sub").status, 0);
    for (const std::string name : {"keys", "./keys", "sub/../keys", "here/keys", "\"$PWD/keys\"", "soft", "hard"})
        expect_spared("keys", "shot win.toml --keys @keys -o " + name);
    for (const std::string command : {"solve map.tmx -o ", "shot map.tmx -o ", "map.tmx --record "})
        expect_spared("coin.tx", command + "coin.tx");

    ASSERT_EQ(shell("ln map.tmx twin").status, 0);
    for (const std::string input : {"map.tmx", "twin", "tiles.tsx", "coin.tx"})
        expect_spared(input, "import map.tmx --force -o " + input, 1);

    ASSERT_EQ(call("solve win.toml -o 000001.png").status, 0);
    expect_spared("000001.png", "film 000001.png -o .");
    ASSERT_EQ(shell("ln -s ../field.toml sub/000001.png").status, 0);
    expect_spared("field.toml", "film 000001.png -o sub");
}

TEST_F(Outputs, NeverReplaceEachOther) {
    ASSERT_EQ(shell("ln -s new soft && ln -s . here && echo old >old && ln old hard").status, 0);
    for (const std::string name : {"new", "./new", "here/new", "soft"})
        expect_spared("new", "solve win.toml -o new --picture " + name);
    expect_spared("old", "solve win.toml -o old --picture hard");
    expect_spared("old", "solve win.toml -o old >>old");
    EXPECT_EQ(call("solve win.toml -o /dev/null --picture /dev/null").status, 0);
}

TEST_F(Outputs, ReplaceOnlyTheirOwnKindOrAnEmptyFile) {
    folder.save("essay", "a map of things");
    ASSERT_EQ(shell("mkdir set && cp win.toml set && touch replay picture pack").status, 0);
    const std::map<std::string, std::string> commands{
        {"replay", "solve win.toml -o "}, {"picture", "shot win.toml --size 64x36 -o "}, {"pack", "pack set -o "}};
    for (int round = 0; round < 2; ++round) {
        for (const auto& [kind, command] : commands) EXPECT_EQ(call(command + kind).status, 0) << kind;
    }
    EXPECT_EQ(call("verify replay").status, 0);
    folder.save("document", zip_bytes(std::vector<NamedBytes>{{"words.xml", "<a/>"}}).bytes);
    for (const auto& [kind, command] : commands) {
        for (const std::string other : {"replay", "picture", "pack", "essay", "document"}) {
            if (other != kind) expect_spared(other, command + other);
        }
    }
    expect_spared("pack", "win.toml --record pack");
    expect_spared("replay", "solve win.toml --picture replay");

    ASSERT_EQ(shell("cp pack set/000002.png").status, 0);
    expect_spared("set/000002.png", "film replay --every 1 -o set");
    EXPECT_FALSE(exists(folder.path() / "set/000001.png"));
}

TEST_F(Outputs, NeverReplaceThePlayersFilesByAnyOfTheirNames) {
    ASSERT_EQ(shell("p=.data/coincoop && mkdir -p $p/best $p/levels away && \"$coincoop\" solve win.toml -o run && "
                    "cp run $p/best/a.replay && cp run away/b.replay && cp win.toml $p/levels/mine.toml && "
                    "ln -s ../../away $p/replays && ln -s $p/best/a.replay soft && ln $p/best/a.replay hard")
                  .status,
              0);
    for (const std::string command : {"solve win.toml -o ", "win.toml --record "}) {
        for (const std::string name : {".data/coincoop/levels/../best/a.replay", "soft", "hard", "away/b.replay",
                                       ".data/coincoop/progress.json", ".data/coincoop/best/new.replay"})
            expect_spared(name, command + name);
    }
    expect_spared(".data/coincoop/levels/mine.toml", "import map.tmx --force -o .data/coincoop/levels/mine.toml", 1);
    EXPECT_EQ(call("import map.tmx -o .data/coincoop/levels/new.toml").status, 0);
    EXPECT_EQ(call("solve win.toml -o .data/coincoop/replays/new.replay").status, 0);
}

TEST_F(Outputs, SentToAnOpenStreamFollowWhatIsThere) {
    for (const auto& [command, words] : {std::pair{"solve win.toml -o /dev/stdout", "coincoop_replay"},
                                         {"shot win.toml --size 64x36 -o /dev/fd/1", "PNG"},
                                         {"import map.tmx -o /dev/stdout", "map = "}}) {
        for (const char* line : {"echo before >log; \"$coincoop\" {} >>log; echo after >>log",
                                 "(echo before; \"$coincoop\" {}; echo after) >log"}) {
            shell(fmt::format(fmt::runtime(line), command));
            EXPECT_THAT(bytes_of("log"), testing::AllOf(testing::StartsWith("before\n"), HasSubstr(words),
                                                        testing::EndsWith("after\n")));
        }
    }
}

}  // namespace
}  // namespace coop

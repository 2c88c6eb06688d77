#include "saves/pack/pack.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "platform/scratch_folder.hpp"
#include "saves/pack/manifest.hpp"
#include "saves/pack/zip.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* small_level = "map = '@.o'\n";
constexpr const char* coin_tileset =
    R"(<tileset tilewidth="32" tileheight="32" tilecount="2"><tile id="0" type="chicken"/><tile id="1" type="coin"/></tileset>)";

std::string map_using(const std::string& tileset) {
    return fmt::format(R"(<map width="2" height="1" tilewidth="32" tileheight="32"><tileset firstgid="1" source="{}"/>)"
                       R"(<layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)",
                       tileset);
}

std::string zipped(const std::vector<NamedBytes>& files) { return zip_bytes(files).bytes; }
Pack pack_with(const std::vector<NamedBytes>& files) { return parse_pack(zipped(files), "p.zip"); }
std::string said_of(const auto& checked) { return report(checked.diagnostics, false); }

/// Gives an entry a name, of the same length, that the writer would refuse.
std::string with_entry_renamed(std::string zip, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = zip.find(from, at)) != std::string::npos;) zip.replace(at++, to.size(), to);
    return zip;
}

/// Overwrites a field of the first entry in the zip's list of files.
std::string with_listed_field(std::string zip, std::size_t offset, std::uint32_t value, std::size_t bytes = 4) {
    const std::size_t field = zip.find("PK\1\2") + offset;
    for (std::size_t n = 0; n < bytes; ++n) zip[field + n] = static_cast<char>(value >> 8 * n);
    return zip;
}
constexpr std::size_t flags_field = 8, checksum_field = 16, size_field = 24, attributes_field = 38;

TEST(Pack, LevelsGoInNaturalOrderAndClutterIsPassedOver) {
    const Pack pack = pack_with({{"repo-main/levels/10-c.TOML", small_level},
                                 {"repo-main/levels/2-b.toml", small_level},
                                 {"repo-main/levels/._2-b.toml", "junk"},
                                 {"__MACOSX/repo-main/x.toml", "junk"},
                                 {"repo-main/.github/x.toml", "junk"},
                                 {"repo-main/pyproject.toml", "[project]\nname = 'x'\n"},
                                 {"repo-main/package.json", "{}"},
                                 {"repo-main/README.md", "hello"}});
    EXPECT_TRUE(pack.ok());
    EXPECT_EQ(pack.name, "p");
    EXPECT_THAT(pack.levels, ElementsAre("repo-main/levels/2-b.toml", "repo-main/levels/10-c.TOML"));
}

TEST(Pack, ALevelWithMistakesIsNotTakenForClutter) {
    for (const char* text : {"mpa = '@o'", "", "map = '@o", "[fysics]\nmap = '@o'"}) {
        const Pack pack = pack_with({{"a.toml", text}});
        ASSERT_THAT(pack.levels, ElementsAre("a.toml")) << text;
        EXPECT_THAT(said_of(load_from_pack(pack, "a.toml")), HasSubstr("p.zip/a.toml:"));
    }
}

TEST(Pack, TheManifestFindsLevelsHoweverTheirNamesAreSpelt) {
    const std::string text = "Name = 'Forêt'\r\nauthor = 'Ann'\r\nlevels = ['ÉTÉ.toml', 'more/b', './a.toml']\r\n";
    const Pack pack = pack_with({{"in\\Pack.TOML", *encode(text, {"UTF-16LE", true})},
                                 {"in\\a.toml", small_level},
                                 {"in\\more\\b.toml", small_level},
                                 {"in\\e\u0301te\u0301.toml", small_level}});
    EXPECT_EQ(said_of(pack), "");
    EXPECT_EQ(pack.name + pack.author, "ForêtAnn");
    EXPECT_THAT(pack.levels, ElementsAre("in/été.toml", "in/more/b.toml", "in/a.toml"));
}

TEST(Pack, MistakesInTheManifestAreNamedWhereTheyAre) {
    const auto said = [](const char* text) {
        return said_of(pack_with({{"pack.toml", text}, {"ant.toml", small_level}, {"bee.toml", small_level}}));
    };
    EXPECT_THAT(said("\nautor = 'x'"), HasSubstr("p.zip/pack.toml:2:1: error: unknown key 'autor'"));
    EXPECT_THAT(said("levels = ['bea.toml']"), HasSubstr("did you mean 'bee.toml'"));
    EXPECT_THAT(said("levels = ['../ant.toml']"), HasSubstr("outside the pack"));
    EXPECT_THAT(said("levels = ['ant.toml']"), HasSubstr("warning: 'bee.toml' is left out"));
    EXPECT_THAT(said("levels = ['ant', 'bee', 'ant']"), HasSubstr("listed twice"));
    EXPECT_THAT(said("levels = []"), HasSubstr("error: 'levels' is empty"));
    EXPECT_THAT(said("levels = 'ant.toml'"), HasSubstr("must be a list"));
    EXPECT_THAT(said("format = 2\nnew = 1"), HasSubstr("newer release"));
}

TEST(Pack, AWrittenManifestReadsBack) {
    const std::string text = manifest_text({"It's \"ours\"", "Ann", {{{"b.toml"}, {"a.toml"}}}, "1.10", "Two\nlines"});
    const Pack pack = pack_with({{"pack.toml", text}, {"a.toml", small_level}, {"b.toml", small_level}});
    EXPECT_EQ(pack.name, "It's \"ours\"");
    EXPECT_EQ(pack.version, "1.10");
    EXPECT_EQ(pack.description, "Two lines");
    EXPECT_EQ(pack_with({{"pack.toml", "version = 2"}, {"a.toml", small_level}}).version, "2");
    EXPECT_THAT(pack.levels, ElementsAre("b.toml", "a.toml"));
}

TEST(Pack, NamesInWindowsCodePagesAreRead) {
    for (const auto& [name, page] :
         {std::pair<std::string, std::string>{"уровень", "CP866"}, {"첫 번째 단계", "CP949"}}) {
        const std::string stored = *convert_encoding(name, "UTF-8", page), stand_in(stored.size(), 'Q');
        const std::string zip = with_entry_renamed(zipped({{stand_in + ".toml", small_level}}), stand_in, stored);
        EXPECT_THAT(parse_pack(zip, "p.zip").levels, ElementsAre(name + ".toml"));
    }
}

TEST(Pack, ANameTooShortToDetectIsFoundByItsTrueSpelling) {
    for (const auto& [name, page] : std::vector<std::pair<std::string, std::string>>{
             {"forêt", "CP437"}, {"уровень", "CP866"}, {"숲속", "CP949"}, {"森林迷宫", "GBK"}, {"ソラの森", "CP932"}}) {
        const std::string stored = *convert_encoding(name, "UTF-8", page), stand_in(stored.size(), 'Q');
        const std::string zip = with_entry_renamed(zipped({{stand_in + ".toml", small_level}}), stand_in, stored);
        EXPECT_TRUE(load_from_pack(parse_pack(zip, "p.zip"), name + ".toml").ok()) << name;
    }
}

TEST(Pack, OfTwoFilesWithOneNameTheLaterCounts) {
    const std::string zip = zipped({{"one.toml", "junk"}, {"two.toml", small_level}});
    const Pack pack = parse_pack(with_entry_renamed(zip, "two.toml", "one.toml"), "p.zip");
    ASSERT_THAT(pack.levels, ElementsAre("one.toml"));
    EXPECT_TRUE(load_from_pack(pack, "one.toml").ok());
    EXPECT_THAT(said_of(pack), HasSubstr("twice"));
}

TEST(Pack, NothingOutsideIsRead) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "pack");
    const std::string tileset = folder.save("t.tsx", coin_tileset);
    folder.save("pack/up.tmx", map_using("../t.tsx"));
    folder.save("pack/whole.tmx", map_using(tileset));
    std::filesystem::create_symlink(folder.save("private.toml", small_level), folder.path() / "pack/link.toml");
    const Pack pack = open_pack(folder.path() / "pack");
    EXPECT_THAT(pack.levels, ElementsAre("up.tmx", "whole.tmx"));
    EXPECT_THAT(said_of(pack), HasSubstr("'link.toml' is left out"));
    for (const std::string& level : pack.levels) {
        EXPECT_TRUE(load_level(pack.path / level).ok());
        EXPECT_THAT(said_of(load_from_pack(pack, level)), HasSubstr("outside the pack"));
    }
    EXPECT_THAT(pack_with({{"../a.toml", small_level}, {"b.toml", small_level}}).levels, ElementsAre("b.toml"));
    const std::string link =
        with_listed_field(zipped({{"a.toml", "../private.toml"}}), attributes_field, 0120777U << 16);
    EXPECT_THAT(said_of(parse_pack(link, "p.zip")), HasSubstr("it is a link"));
}

TEST(Pack, IsWrittenWithWhatItsMapsNeedAndTheSameEachTime) {
    const ScratchFolder folder;
    for (const char* inner : {"maps", "tiles"}) std::filesystem::create_directory(folder.path() / inner);
    folder.save("tiles/t.tsx", coin_tileset);
    folder.save("tiles/unused.tsx", coin_tileset);
    folder.save("game.tiled-project", R"({"propertyTypes": [], "folders": ["."]})");
    const auto map = folder.save("maps/a.tmx", map_using("..\\Tiles\\T.tsx"));
    const Packed packed = zip_pack(open_pack(folder.path()));
    EXPECT_THAT(packed.files, ElementsAre("game.tiled-project", "maps/a.tmx", "tiles/t.tsx")) << said_of(packed);
    EXPECT_TRUE(load_from_pack(parse_pack(packed.bytes, "p.zip"), "maps/a.tmx").ok());
    last_write_time(map, last_write_time(map) - std::chrono::hours(100));
    EXPECT_EQ(zip_pack(open_pack(folder.path())).bytes, packed.bytes);
    folder.save("bad.toml", "map = '..o'");
    EXPECT_THAT(zip_pack(open_pack(folder.path())).bytes, IsEmpty());
}

TEST(Pack, ABadZipIsNamedForWhatItIs) {
    const std::string zip = zipped({{"a.toml", small_level + std::string(500, '\n')}});
    const auto said = [](const std::string& bytes) { return said_of(zip_pack(parse_pack(bytes, "p.zip"))); };
    EXPECT_EQ(said(zip), "");
    for (std::size_t size = 0; size < zip.size(); ++size) EXPECT_THAT(said(zip.substr(0, size)), HasSubstr("damaged"));
    EXPECT_THAT(said(with_listed_field(zip, checksum_field, 1)), HasSubstr("damaged"));
    EXPECT_THAT(said(with_listed_field(zip, size_field, 12)), HasSubstr("damaged"));
    EXPECT_THAT(said(with_listed_field(zip, size_field, 9'000)), HasSubstr("damaged"));
    EXPECT_THAT(said(with_listed_field(zip, size_field, 33 << 20)), HasSubstr("32 MiB"));
    EXPECT_THAT(said(with_listed_field(zip, size_field, 257 << 20)), HasSubstr("256 MiB"));
    EXPECT_THAT(said(with_listed_field(zip, flags_field, 1, 2)), HasSubstr("encrypted"));
    EXPECT_THAT(said(zipped({{"notes.txt", "hello"}})), HasSubstr("no levels"));
}

TEST(Pack, AHugeListOfFilesIsRefusedUnread) {
    std::vector<NamedBytes> files;
    for (int n = 0; n < 100; ++n) files.push_back({std::to_string(n) + std::string(50'000, 'x'), ""});
    EXPECT_THAT(said_of(pack_with(files)), HasSubstr("list of files is over the limit"));
}

TEST(Pack, HoldsAThousandLevelsAndNoMore) {
    std::vector<NamedBytes> files{{"pack.toml", "name = 'Many'"}};
    for (std::size_t n = 0; n < max_pack_levels; ++n) files.push_back({fmt::format("{}.toml", n), small_level});
    EXPECT_TRUE(pack_with(files).ok());
    files.push_back({"more.toml", small_level});
    EXPECT_THAT(said_of(pack_with(files)), HasSubstr("1,000 levels"));
}

TEST(Pack, ALetterThatEndsInTheByteOfABackslashLosesNoLevel) {
    for (const std::string stored : {"\x8F\\", "\x83\\", "\xB3\\", "\xC3\x8F\\", "\x8F\\.v2", "\xFF\x8F\\"}) {
        const std::string stand_in(stored.size(), 'Q');
        const std::string zip = zipped({{stand_in + ".toml", small_level}, {"one.toml", small_level}});
        EXPECT_EQ(parse_pack(with_entry_renamed(zip, stand_in, stored), "p.zip").levels.size(), 2)
            << testing::PrintToString(stored);
    }
}

}  // namespace
}  // namespace coop

#include "platform/new_file.hpp"

#include <gtest/gtest.h>

#include "platform/disk.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

TEST(NewFile, AStemKeepsAnyScriptAndLeadsNowhereElse) {
    EXPECT_EQ(file_stem_for("Пруд 연못 池塘"), "Пруд 연못 池塘");
    EXPECT_EQ(file_stem_for("../../up/ and: over?"), "up and over");
    EXPECT_EQ(file_stem_for(" .hidden. "), "hidden");
    EXPECT_EQ(file_stem_for("Con"), "_Con");
    EXPECT_EQ(file_stem_for("/?*.."), "");
}

TEST(NewFile, AStemIsNoDeviceAndHoldsNothingThatASystemForbids) {
    for (const std::string device : {"nul.txt", "aux .x", "COM0", "lpt²", "CONOUT$"})
        EXPECT_EQ(file_stem_for(device), "_" + device);
    EXPECT_EQ(file_stem_for("comet"), "comet");
    EXPECT_EQ(file_stem_for("a\u0085b\uFFFFc\xFF"), "a b c\uFFFD");
}

TEST(NewFile, AFreeNameSuitsEverySystemAndDiffersByMoreThanCase) {
    const ScratchFolder folder;
    const auto name_for = [&](const std::string& wanted) {
        const Written written = write_under_free_name(folder.path() / wanted, "x");
        EXPECT_EQ(written.error, "");
        return written.path.filename().string();
    };
    EXPECT_EQ(name_for("Пруд.toml"), "Пруд.toml");
    EXPECT_EQ(name_for("пруд.toml"), "пруд-2.toml");
    EXPECT_EQ(namesake_of(folder.path() / "ПРУД.TOML"), folder.path() / "Пруд.toml");
    EXPECT_EQ(namesake_of(folder.path() / "pond.toml"), "");
    EXPECT_EQ(name_for("a:b?.toml"), "a b.toml");
    EXPECT_EQ(name_for("con.toml"), "_con.toml");
    EXPECT_EQ(name_for("end."), "end");
    std::string ponds;
    for (int n = 0; n < 100; ++n) ponds += "池";
    EXPECT_EQ(name_for(ponds + ".toml"), ponds.substr(0, 231) + ".toml");
    EXPECT_LE(name_for(ponds + "." + ponds).size(), 240U);
}

TEST(NewFile, TheLongestStemCanBeWritten) {
    const ScratchFolder folder;
    std::string hens;
    for (int n = 0; n < 300; ++n) hens += "🐔";
    EXPECT_EQ(write_new_file(folder.path() / (file_stem_for(hens) + "-100.replay"), "x").error, "");
}

TEST(NewFile, NeverTakesThePlaceOfAFileOrALink) {
    const ScratchFolder folder;
    const std::filesystem::path old = folder.save("a.zip", "old");
    std::filesystem::create_symlink(folder.path() / "nowhere", folder.path() / "a-2.zip");
    EXPECT_NE(write_new_file(old, "new").error, "");
    EXPECT_EQ(write_under_free_name(old, "new").path, folder.path() / "a-3.zip");
    EXPECT_EQ(read_file(old).bytes, "old");
    EXPECT_EQ(read_file(folder.path() / "a-3.zip").bytes, "new");
    EXPECT_NE(write_under_free_name(old / "inside.zip", "new").error, "");
}

}  // namespace
}  // namespace coop

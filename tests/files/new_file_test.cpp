#include "files/new_file.hpp"

#include <gtest/gtest.h>

#include "files/disk.hpp"
#include "files/scratch_folder.hpp"

namespace coop {
namespace {

TEST(NewFile, AStemKeepsAnyScriptAndLeadsNowhereElse) {
    EXPECT_EQ(file_stem_for("Пруд 연못 池塘"), "Пруд 연못 池塘");
    EXPECT_EQ(file_stem_for("../../up/ and: over?"), "up and over");
    EXPECT_EQ(file_stem_for(" .hidden. "), "hidden");
    EXPECT_EQ(file_stem_for("Con"), "_Con");
    EXPECT_EQ(file_stem_for("/?*.."), "");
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

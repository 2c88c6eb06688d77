#include "platform/disk.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <thread>

#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::ptrdiff_t count_files(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(ReadFile, StopsAtItsLimit) {
    const ScratchFolder folder;
    EXPECT_EQ(read_file(folder.save("a", "12345"), 5).bytes, "12345");
    EXPECT_THAT(read_file(folder.path() / "a", 4).error, HasSubstr("limit of 4 bytes"));
    EXPECT_THAT(read_file("/dev/zero").error, HasSubstr("limit of 32 MiB"));
}

TEST(ReadFile, SaysWhyItCannot) {
    const ScratchFolder folder;
    EXPECT_THAT(read_file(folder.path() / "absent").error, HasSubstr("no such file"));
    EXPECT_THAT(read_file(folder.path()).error, HasSubstr("folder"));
}

TEST(ReadFile, ReadsAPipeButDoesNotWaitForEverOnOne) {
    const ScratchFolder folder;
    const fs::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    EXPECT_EQ(read_file(pipe).bytes, "");
    const std::jthread writer([&] { folder.save("pipe", "words"); });
    EXPECT_EQ(read_file(pipe).bytes, "words");
}

TEST(WriteFile, FollowsALinkAndKeepsPermissions) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "file", link = folder.path() / "link";
    fs::create_symlink("file", link);
    ASSERT_EQ(write_file(link, "old"), "");
    fs::permissions(file, fs::perms::owner_all);
    ASSERT_EQ(write_file(link, "new"), "");
    EXPECT_EQ(read_file(file).bytes, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
    EXPECT_EQ(count_files(folder), 2);
}

TEST(WriteFile, SaysWhyItCannot) {
    const ScratchFolder folder;
    const fs::path file = folder.save("file", "old");
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_THAT(write_file(file, "new"), HasSubstr("read-only"));
    EXPECT_EQ(read_file(file).bytes, "old");
    EXPECT_THAT(write_file(folder.path() / "absent/file", ""), HasSubstr("folder does not exist"));
    EXPECT_THAT(write_file(folder.path(), ""), HasSubstr("is a folder"));
}

TEST(WriteFile, LeavesTheOldFileAndNoLitterWhenItFailsHalfWay) {
    const ScratchFolder folder;
    const fs::path file = folder.save("file", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{4, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = write_file(file, "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(error, HasSubstr("cannot write"));
    EXPECT_EQ(read_file(file).bytes, "old");
    EXPECT_EQ(count_files(folder), 1);
}

}  // namespace
}  // namespace coop

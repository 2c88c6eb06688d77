// Every kind of save, with a fault at each of its system calls in turn. The linker sends those calls through here.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "editor/storage.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "platform/scratch_folder.hpp"
#include "run/timeline.hpp"
#include "ui/profile.hpp"

namespace {

struct Fault {
    int at_call = 0;  ///< From 1. With 0 nothing goes wrong.
    int error = 0;    ///< With 0 the process is killed instead.
    int calls = 0;
} fault;

bool strikes() {
    if (++fault.calls != fault.at_call) return false;
    if (fault.error == 0) raise(SIGKILL);
    errno = fault.error;
    return true;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chose the names.
extern "C" {
int __real_open(const char*, int, mode_t);
ssize_t __real_write(int, const void*, std::size_t);
int __real_fchmod(int, mode_t);
int __real_fsync(int);
int __real_rename(const char*, const char*);

int __wrap_open(const char* path, int flags, mode_t mode) { return strikes() ? -1 : __real_open(path, flags, mode); }
/// Writes half of what is asked, so that faults also strike part of the way through a file.
ssize_t __wrap_write(int file, const void* bytes, std::size_t size) {
    return strikes() ? -1 : __real_write(file, bytes, size > 64 ? size / 2 : size);
}
int __wrap_fchmod(int file, mode_t mode) { return strikes() ? -1 : __real_fchmod(file, mode); }
int __wrap_fsync(int file) { return strikes() ? -1 : __real_fsync(file); }
int __wrap_rename(const char* from, const char* to) { return strikes() ? -1 : __real_rename(from, to); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::AnyOf;
using testing::HasSubstr;

std::string level_text(int edition) { return fmt::format("lives = {}\nmap = '@.o'\n#{:->200}\n", edition, ""); }

Replay replay_of(int edition) {
    Timeline run(std::make_shared<const Level>(parse_level(level_text(edition), "a.toml").level.value()));
    run.advance(key::right);
    return run.replay();
}

Replay run_of(std::int32_t ticks) {
    Replay run = replay_of(1);
    run.keys = {{key::right, ticks}};
    return run;
}

/// Returns what the player is told.
template <class Change>
std::string with_profile(const fs::path& folder, Change change) {
    Profile profile(folder);
    change(profile);
    std::string told;
    for (const std::string& notice : profile.take_notices()) told += notice;
    return told;
}

/// `write` saves edition 1, 2, ... of one file in the folder, and returns what went wrong.
struct Save {
    const char* name;
    std::string (*write)(const fs::path& folder, int edition);
    friend std::ostream& operator<<(std::ostream& out, const Save& save) { return out << save.name; }
};

// clang-format off
constexpr auto saves = std::to_array<Save>({
    {"Settings", [](const fs::path& folder, int edition) {
        return with_profile(folder, [&](Profile& p) { p.settings.music = edition; p.save_settings(); }); }},
    {"Progress", [](const fs::path& folder, int edition) {
        return with_profile(folder, [&](Profile& p) { p.note(std::to_string(edition), {1, {.ticks = 60}}); }); }},
    {"BestRun", [](const fs::path& folder, int edition) {
        return with_profile(folder, [&](Profile& p) { p.offer_best_run(run_file(fingerprint(replay_of(1).level)), run_of(10 - edition)); }); }},
    {"Recording", [](const fs::path& folder, int edition) { return write_replay(folder / "a.replay", replay_of(edition)); }},
    {"Level", [](const fs::path& folder, int edition) { return Storage(folder / "a.toml", {}, {}).save(level_text(edition)); }},
    {"Recovery", [](const fs::path& folder, int edition) {
        const Fault for_the_write = std::exchange(fault, {});
        Storage storage("a.toml", folder, {});
        storage.recover();
        fault = for_the_write;
        return storage.keep_for_recovery(level_text(edition)); }},
});
// clang-format on

using Files = std::map<fs::path, std::string>;

Files files_in(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read_file(entry).bytes;
    }
    return files;
}

Files without_temporaries(Files files) {
    std::erase_if(files, [](const auto& file) { return file.first.extension() == ".tmp"; });
    return files;
}

/// Runs `work` in another process, which succeeds if that returns true.
pid_t spawn(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

class Saving : public testing::TestWithParam<Save> {
protected:
    void SetUp() override {
        const ScratchFolder folder;
        ASSERT_EQ(save(folder, 1), "");
        old_files = files_in(folder.path());
        ASSERT_EQ(save(folder, 2), "");
        calls = fault.calls;
        new_files = files_in(folder.path());
        ASSERT_NE(old_files, new_files);
        ASSERT_GE(calls, 7) << "it goes round write_file";
    }

    static std::string save(const ScratchFolder& folder, int edition, Fault with = {}) {
        fault = with;
        std::string error = GetParam().write(folder.path(), edition);
        fault.at_call = 0;
        return error;
    }

    Files old_files, new_files;
    int calls = 0;
};
INSTANTIATE_TEST_SUITE_P(Each, Saving, testing::ValuesIn(saves));

TEST_P(Saving, KilledAtAnyStepLeavesAWholeFileAndTheNextSaveClearsUp) {
    for (int call = 1; call <= calls; ++call) {
        const ScratchFolder folder;
        save(folder, 1);
        ASSERT_EQ(WTERMSIG(status_of(spawn([&] { return save(folder, 2, {call}).empty(); }))), SIGKILL);
        EXPECT_THAT(without_temporaries(files_in(folder.path())), AnyOf(old_files, new_files)) << "call " << call;
        EXPECT_EQ(save(folder, 2), "");
        EXPECT_EQ(files_in(folder.path()), new_files) << "call " << call;
    }
}

TEST_P(Saving, OnAFullDiskEitherSucceedsOrSaysSoAndChangesNothing) {
    int refusals = 0;
    for (int call = 1; call <= calls; ++call) {
        const ScratchFolder folder;
        save(folder, 1);
        const std::string error = save(folder, 2, {call, ENOSPC});
        const bool saved = files_in(folder.path()) == new_files;
        if (saved) continue;
        ++refusals;
        EXPECT_THAT(error, HasSubstr("the disk is full")) << "call " << call;
        EXPECT_EQ(files_in(folder.path()), old_files) << "call " << call;
    }
    EXPECT_GE(refusals, 4) << "creating, writing, flushing and renaming must each be checked";
}

TEST_P(Saving, InAReadOnlyFolderSaysSoAndChangesNothing) {
    const ScratchFolder folder;
    save(folder, 1);
    const auto permit_folders = [&](fs::perms allowed) {
        for (const auto& entry : fs::recursive_directory_iterator(folder.path()))
            fs::permissions(entry, entry.is_directory() ? allowed : fs::perms{0666});
        fs::permissions(folder.path(), allowed);
    };
    permit_folders(fs::perms{0555});
    const int status = status_of(spawn([&] {
        constexpr uid_t nobody = 65534;  // No folder is read-only to root.
        return (geteuid() != 0 || setuid(nobody) == 0) &&
               save(folder, 2).find("its folder is read-only") != std::string::npos;
    }));
    permit_folders(fs::perms::owner_all);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(files_in(folder.path()), old_files);
}

/// A file with two names, which has to be written in place.
struct HardLinked {
    HardLinked() { fs::create_hard_link(folder.save("a", old_text), folder.path() / "b"); }

    std::string save(Fault with = {}) const {
        fault = with;
        std::string error = write_file(folder.path() / "a", new_text);
        fault.at_call = 0;
        return error;
    }
    static Files both(const std::string& text) { return {{"a", text}, {"b", text}}; }

    ScratchFolder folder;
    std::string old_text = std::string(300, 'o'), new_text = std::string(200, 'n');
};

TEST(SavingInPlace, KeepsHardLinksAndLeavesAWholeTextWhateverGoesWrong) {
    const HardLinked sound;
    ASSERT_EQ(sound.save(), "");
    const int calls = fault.calls;
    const Files old_files = HardLinked::both(sound.old_text), new_files = HardLinked::both(sound.new_text);
    ASSERT_EQ(files_in(sound.folder.path()), new_files);

    int torn = 0;
    for (int call = 1; call <= calls; ++call) {
        const HardLinked full, killed;
        const bool saved = full.save({call, ENOSPC}).empty();
        EXPECT_EQ(files_in(full.folder.path()), saved ? new_files : old_files) << "call " << call;

        ASSERT_EQ(WTERMSIG(status_of(spawn([&] { return killed.save({call}).empty(); }))), SIGKILL);
        Files left = files_in(killed.folder.path());
        if (left["a"] != sound.old_text && left["a"] != sound.new_text) {
            ++torn;
            EXPECT_EQ(left["a.coincoop-new"], sound.new_text) << "call " << call;
        }
        EXPECT_EQ(killed.save(), "");
        EXPECT_EQ(files_in(killed.folder.path()), new_files) << "call " << call;
    }
    EXPECT_GT(torn, 0) << "no kill came in the middle of the write";
}

TEST(SavingAnothersFile, KeepsItsOwnerAndGroup) {
    if (geteuid() != 0) GTEST_SKIP() << "only root can make a file for someone else";
    const ScratchFolder folder;
    const fs::path file = folder.save("a", "old");
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(file, fs::perms{0666});
    ASSERT_EQ(chown(file.c_str(), 1234, 5678), 0);
    for (const uid_t saver : {0U, 1234U, 65534U}) {
        const std::string text = std::to_string(saver);
        EXPECT_EQ(status_of(spawn([&] { return setuid(saver) == 0 && write_file(file, text).empty(); })), 0);
        struct stat status {};
        ASSERT_EQ(stat(file.c_str(), &status), 0);
        EXPECT_EQ(std::tuple(status.st_uid, status.st_gid, status.st_mode & 0777), std::tuple(1234U, 5678U, 0666U));
        EXPECT_EQ(files_in(folder.path()), (Files{{"a", text}}));
    }
}

TEST(ADamagedFileBehindALink, IsSetAsideAndTheLinkLeadsToTheNextSave) {
    const ScratchFolder folder, synced;
    fs::create_symlink(synced.save("mine.json", "{ cut"), folder.path() / "progress.json");
    Profile(folder.path()).note("a", {1, {.ticks = 60}});
    EXPECT_TRUE(fs::is_symlink(folder.path() / "progress.json"));
    EXPECT_EQ(read_file(synced.path() / "mine.json.damaged-1").bytes, "{ cut");
    EXPECT_EQ(Profile(folder.path()).record_of("a").unaided.ticks, 60);
}

TEST(TwoCopies, WritingOneFileNeverMixItOrSpoilEachOthersSave) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "file";
    const std::string a(9000, 'a'), b(5000, 'b');
    const auto keep_writing = [&](const std::string& mine) {
        for (int n = 0; n < 40; ++n) {
            if (!write_file(file, mine).empty()) return false;
            if (const std::string found = read_file(file).bytes; found != a && found != b) return false;
        }
        return true;
    };
    const pid_t other = spawn([&] { return keep_writing(a); });
    EXPECT_TRUE(keep_writing(b));
    EXPECT_EQ(status_of(other), 0);
    EXPECT_EQ(files_in(folder.path()).size(), 1);
}

TEST(TwoCopies, KeepEachOthersChangesToTheSettings) {
    const ScratchFolder folder;
    Profile first(folder.path()), second(folder.path());
    first.settings.music = 5;
    first.save_settings();
    second.settings.shake = false;
    second.save_settings();
    first.settings.bindings[0].button = 2;
    first.save_settings();

    Settings both = first.settings;
    both.shake = false;
    EXPECT_EQ(Profile(folder.path()).settings, both);
}

}  // namespace
}  // namespace coop

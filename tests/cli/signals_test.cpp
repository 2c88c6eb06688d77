#include <gtest/gtest.h>

#include <csignal>

#include "cli/console.hpp"

namespace coop {
namespace {

[[noreturn]] void suffer(std::initializer_list<int> signals) {
    catch_interrupts();
    for (const int signal : signals) std::raise(signal);
    std::_Exit(interrupted() ? 7 : 8);
}

// `timeout` signals a program and then its group, and logging out sends SIGTERM and SIGHUP together.
TEST(Signals, ABurstLeavesTimeToSave) {
    EXPECT_EXIT(suffer({SIGTERM, SIGTERM}), testing::ExitedWithCode(7), "");
    EXPECT_EXIT(suffer({SIGINT, SIGINT}), testing::ExitedWithCode(7), "");
    EXPECT_EXIT((std::signal(SIGHUP, SIG_DFL), suffer({SIGHUP, SIGTERM})), testing::ExitedWithCode(7), "");
}

TEST(Signals, NohupIsRespected) {
    EXPECT_EXIT((std::signal(SIGHUP, SIG_IGN), suffer({SIGHUP})), testing::ExitedWithCode(8), "");
}

}  // namespace
}  // namespace coop

#include "ui/screen.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "language/translate.hpp"

namespace coop {
namespace {

using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

struct BareStack : ScreenStack {
    std::optional<Action> bound_action(const Input& /*input*/) const override { return std::nullopt; }
    void log(const std::string& /*warning*/) override {}

    void go_on_with(Storing state) {
        storing = [state] { return state; };
        update_screens(0);
    }
};

TEST(TellWhenStored, TellsAtOnceOnADisk) {
    BareStack stack;
    stack.tell_when_stored("Saved");
    EXPECT_THAT(stack.messages(), ElementsAre("Saved"));
}

TEST(TellWhenStored, WaitsWhileStoringIsPending) {
    BareStack stack;
    stack.go_on_with(Storing::Pending);
    stack.tell_when_stored("Saved");
    stack.go_on_with(Storing::Pending);
    EXPECT_THAT(stack.messages(), IsEmpty());
    stack.go_on_with(Storing::Done);
    EXPECT_THAT(stack.messages(), ElementsAre("Saved"));
}

TEST(TellWhenStored, WarnsInsteadIfStoringFails) {
    BareStack stack;
    stack.go_on_with(Storing::Pending);
    stack.tell_when_stored("Saved");
    stack.go_on_with(Storing::Failed);
    EXPECT_THAT(stack.messages(), ElementsAre(HasSubstr("could not store")));
}

TEST(ShownPath, HasNoFolderInABrowser) {
    use_browser_words(true);
    EXPECT_EQ(shown_path("/player/levels/a.toml"), "a.toml");
    use_browser_words(false);
    EXPECT_EQ(shown_path("/player/levels/a.toml"), "/player/levels/a.toml");
}

}  // namespace
}  // namespace coop

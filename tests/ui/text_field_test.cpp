#include "ui/text_field.hpp"

#include <gtest/gtest.h>

namespace coop {
namespace {

TEST(TextField, TheFirstKeyReplacesTheOldTextUnlessItIsDeselected) {
    TextField replaced("96"), erased("96"), kept("96");
    replaced.type("6");
    replaced.type("4");
    erased.erase_last();
    kept.deselect();
    kept.type("0");
    EXPECT_EQ(replaced.text(), "64");
    EXPECT_EQ(erased.text(), "");
    EXPECT_EQ(kept.text(), "960");
}

TEST(TextField, ErasesAWholeCharacter) {
    TextField field("");
    field.type("\u0451\U0001F414");
    field.erase_last();
    EXPECT_EQ(field.text(), "\u0451");
    field.erase_last();
    field.erase_last();
    EXPECT_EQ(field.text(), "");
}

}  // namespace
}  // namespace coop

#include <gtest/gtest.h>

#include <cstdlib>

#include "language/translations.hpp"
#include "platform/process.hpp"
#include "platform/scratch_folder.hpp"
#include "sdl/system.hpp"

namespace coop {
namespace {

TEST(Downloads, AreWhereTheDesktopSaysOrElseAtHome) {
    const ScratchFolder folder;
    const std::string home = environment("HOME");
    setenv("HOME", folder.path().c_str(), 1);
    setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
    EXPECT_EQ(downloads_folder(), folder.path());
    folder.save("user-dirs.dirs", "#XDG_DOWNLOAD_DIR=\"/old\"\nXDG_DOWNLOAD_DIR=\"$HOME/Загрузки\"\n");
    EXPECT_EQ(downloads_folder(), folder.path() / "Загрузки");
    setenv("HOME", home.c_str(), 1);
    unsetenv("XDG_CONFIG_HOME");
}

std::string language_under(const char* language, const char* all, const char* messages, const char* lang) {
    setenv("LANGUAGE", language, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    return preferred_language(system_locales(), std::vector<std::string>{"en", "ko", "pt", "pt_BR", "ru", "zh"});
}

TEST(SystemLanguage, ReadsLocalesAsPeopleSetThem) {
    EXPECT_EQ(language_under("", "", "", ""), "en");
    EXPECT_EQ(language_under("", "", "", "ru_RU.UTF-8"), "ru");
    EXPECT_EQ(language_under("", "", "", "ko_KR.eucKR@x"), "ko");
    EXPECT_EQ(language_under("", "", "", "zh-Hans-CN"), "zh");
    EXPECT_EQ(language_under("", "", "", "pt_BR.utf8"), "pt_BR");
    EXPECT_EQ(language_under("", "", "", "pt_PT"), "pt");
    EXPECT_EQ(language_under("", "", "", "kok_IN"), "en");
}

TEST(SystemLanguage, TakesTheVariablesInGettextsOrder) {
    EXPECT_EQ(language_under("", "", "ko_KR", "ru_RU"), "ko");
    EXPECT_EQ(language_under("", "de_DE", "ko_KR", "ru_RU"), "en");
    EXPECT_EQ(language_under("uk::ru_UA:en", "ko_KR", "", ""), "ru");
    EXPECT_EQ(language_under("en_GB:ru", "", "", "ru_RU"), "en");
    EXPECT_EQ(language_under("de", "", "", "ru_RU"), "ru");
    EXPECT_EQ(language_under("zh_CN", "", "", "C.UTF-8"), "zh");
    EXPECT_EQ(language_under("ru", "C", "", "ru_RU"), "en");
}

}  // namespace
}  // namespace coop

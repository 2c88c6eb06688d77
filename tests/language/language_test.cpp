#include <gmock/gmock.h>

#include <cstdlib>

#include "language/locale.hpp"
#include "language/plural_rule.hpp"
#include "language/po_file.hpp"
#include "language/translate.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string russian_header = R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
)";
const std::string back_entry = "msgid \"Back\"\nmsgstr \"Назад\"\n";
const std::string coins_entry = R"(msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "{n} монета"
msgstr[1] "{n} монеты"
msgstr[2] "{n} монет"
)";

class Translating : public testing::Test {
protected:
    ~Translating() override { use_translations({}); }

    std::vector<std::string> load(const std::string& text) const {
        const PoFile file = read_po_file(folder.save("ru.po", text));
        use_translations(file.translations);
        return file.faults;
    }
    static std::string coins(int n) { return trn("{n} coin", "{n} coins", n); }

    ScratchFolder folder;
};

TEST_F(Translating, EnglishNeedsNoFile) {
    EXPECT_EQ(tr("{b} before {a}", {{"a", 1}, {"b", "two"}}), "two before 1");
    EXPECT_EQ(coins(1) + ", " + coins(0), "1 coin, 0 coins");
    EXPECT_EQ(own_language_name(), "English");
}

TEST_F(Translating, OtherBracesAndTheValuesStayText) {
    EXPECT_EQ(tr("} { x = {x} } {unknown} {", {{"x", "{y}"}, {"y", 2}}), "} { x = {y} } {unknown} {");
}

TEST_F(Translating, TheFileChoosesThePluralForm) {
    EXPECT_THAT(load(russian_header + coins_entry), IsEmpty());
    EXPECT_THAT((std::vector{coins(1), coins(3), coins(5), coins(11), coins(21), coins(112), coins(122)}),
                ElementsAre("1 монета", "3 монеты", "5 монет", "11 монет", "21 монета", "112 монет", "122 монеты"));
}

TEST_F(Translating, AContextKeepsMeaningsApart) {
    load(russian_header + back_entry + "msgctxt \"body\"\nmsgid \"Back\"\nmsgstr \"Спина\"\n");
    EXPECT_EQ(tr("Back") + tr_in("body", "Back") + tr_in("other", "Back"), "НазадСпинаBack");
    EXPECT_EQ(own_language_name(), "ru");
}

TEST_F(Translating, AnUnsoundEntryStaysEnglishAndSparesTheRest) {
    EXPECT_THAT(load(russian_header + back_entry + "#, fuzzy\nmsgid \"Play\"\nmsgstr \"Пьеса\"\n" +
                     "msgid \"Quit\"\nmsgstr \"\"\nmsgid \"Hi {name}\"\nmsgstr \"Привет {имя}\"\n"),
                ElementsAre(HasSubstr("\"Hi {name}\"")));
    EXPECT_EQ(tr("Back") + tr("Play") + tr("Quit") + tr("Hi {name}", {{"name", "Hen"}}), "НазадPlayQuitHi Hen");
}

TEST_F(Translating, ABadPluralRuleGivesEnglish) {
    const std::string start = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: plural=";
    EXPECT_THAT(load(start + "n +;\\n\"\n" + coins_entry), ElementsAre(HasSubstr("Plural-Forms")));
    EXPECT_EQ(coins(2), "2 coins");
    load(start + "n;\\n\"\n" + coins_entry);
    EXPECT_EQ(coins(7), "7 coins");
}

TEST_F(Translating, WindowsLineEndsChangeNothing) {
    std::string text;
    for (const char c : russian_header + back_entry) text += c == '\n' ? "\r\n" : std::string{c};
    EXPECT_THAT(load(text), IsEmpty());
    EXPECT_EQ(tr("Back"), "Назад");
}

TEST_F(Translating, ADamagedFileNamesTheCause) {
    EXPECT_THAT(load(russian_header + "msgid \"Back\nmsgstr\n"), ElementsAre(HasSubstr("ru.po: line ")));
    EXPECT_THAT(load("\xEF\xBB\xBF" + russian_header), ElementsAre(HasSubstr("byte order mark")));
    EXPECT_THAT(load(back_entry), ElementsAre(HasSubstr("charset=UTF-8")));
    EXPECT_THAT(load(russian_header + "msgid \"Back\"\nmsgstr \"\xCD\xE0\"\n"), ElementsAre(HasSubstr("line 5")));
    EXPECT_THAT(load(std::string(5000, '@')), ElementsAre(HasSubstr("line 1")));
    EXPECT_THAT(load(""), ElementsAre(HasSubstr("empty")));
    EXPECT_EQ(tr("Back"), "Back");
    EXPECT_THAT(read_po_file(folder.path()).faults, ElementsAre(HasSubstr("cannot be read")));
    EXPECT_THAT(load(russian_header + back_entry), IsEmpty());
}

TEST_F(Translating, ANewLanguageIsOneFile) {
    for (const char* name : {"pt_BR.po", "de.po", "coincoop.pot", "de.mo", "._de.po"}) folder.save(name, "");
    EXPECT_THAT(languages_in(folder.path()), ElementsAre("en", "de", "pt_BR"));
    EXPECT_THAT(languages_in(folder.path() / "absent"), ElementsAre("en"));
}

TEST(PluralRule, FollowsThePrecedenceOfC) {
    EXPECT_EQ(plural_form("2 + n * 3 - 4 - 1", 5), 12U);
    EXPECT_EQ(plural_form("n == 1 || n > 2 && n < 2", 1), 1U);
    EXPECT_EQ(plural_form("!(n != 4) ? n / 2 : 9", 4), 2U);
    EXPECT_EQ(plural_form("n % 0 + n / 0", 4), 0U);
    for (const char* bad : {"", "n n", "(n", "n ? 1", "m", "n = 1"})
        EXPECT_EQ(plural_form(bad, 1), std::nullopt) << bad;
    EXPECT_EQ(plural_form(std::string(1'000'000, '('), 1), std::nullopt);
}

std::string language_under(const char* language, const char* all, const char* messages, const char* lang) {
    setenv("LANGUAGE", language, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    return system_language(std::vector<std::string>{"en", "ko", "pt", "pt_BR", "ru", "zh"});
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

#include <gmock/gmock.h>

#include <cstdlib>

#include "language/translate.hpp"
#include "language/translations.hpp"
#include "platform/disk.hpp"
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
        const std::string json = folder.path() / "ru.json", said = folder.path() / "said";
        const std::string command = "LC_ALL=C cmake '-DPO=" + folder.save("ru.po", text).string() +
                                    "' '-DJSON=" + json + "' -P '" SOURCE_DIR "/src/language/po_to_json.cmake' 2>'" +
                                    said + "'";
        if (std::system(command.c_str()) != 0) return {read_file(said).bytes};
        use_translations(parse_translations(read_file(json).bytes, "ru").value());
        return current_translations()->faults;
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
    EXPECT_EQ(coins(1001) + coins(1011), "1001 монета1011 монет");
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

TEST_F(Translating, ABadPluralRuleIsNamed) {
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

TEST_F(Translating, QuotesLineBreaksAndSemicolonsSurvive) {
    load(russian_header + R"(msgid "a"
msgstr "\"б\";\n# ${в\\\n"
"msgid г")");
    EXPECT_EQ(tr("a"), "\"б\";\n# ${в\\\nmsgid г");
}

TEST_F(Translating, ADamagedFileNamesTheCause) {
    EXPECT_THAT(load(russian_header + "msgid \"Back\nmsgstr\n"), ElementsAre(HasSubstr("ru.po:5")));
    EXPECT_THAT(load(russian_header + "msgid \"Back\"\nmsgstr \"\xCD\xE0\"\n"), ElementsAre(HasSubstr("ru.po:5")));
    EXPECT_THAT(load(""), ElementsAre(HasSubstr("header")));
    for (const char* json : {"", "<h1>Not found</h1>", "{}", R"({"plural_forms":[0],"entries":[{"msgid":"a",)"})
        EXPECT_FALSE(parse_translations(json, "ru")) << json;
}

TEST_F(Translating, ANewLanguageIsOneFile) {
    for (const char* name : {"pt_BR.json", "de.json", "coincoop.pot", "._de.json"}) folder.save(name, "");
    EXPECT_THAT(languages_in(folder.path()), ElementsAre("en", "de", "pt_BR"));
    EXPECT_THAT(languages_in(folder.path() / "absent"), ElementsAre("en"));
}

}  // namespace
}  // namespace coop

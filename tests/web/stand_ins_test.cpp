// What the browser's build has in place of a library gives what the library does.
#include <gmock/gmock.h>

#include <cstdlib>

#include "language/po_file.hpp"
#include "platform/scratch_folder.hpp"
#include "web/mo_file.hpp"

namespace coop {
namespace {

std::string compiled_po(const std::filesystem::path& po) {
    const ScratchFolder folder;
    const std::filesystem::path mo = folder.path() / "words.mo";
    EXPECT_EQ(std::system(("msgfmt --endianness=little -o '" + mo.string() + "' '" + po.string() + "'").c_str()), 0);
    return read_file(mo).bytes;
}

TEST(MoFile, HasTheWordsOfItsPoFile) {
    for (const std::string code : {"ko", "ru", "zh"}) {
        const std::string po = SOURCE_DIR "/assets/languages/" + code + ".po";
        const Translations wanted = read_po_file(po).translations;
        const Translations words = parse_mo(compiled_po(po), code).value_or(Translations{});
        EXPECT_EQ(words.code, code);
        EXPECT_EQ(words.plural_rule, wanted.plural_rule);
        EXPECT_TRUE(words.messages == wanted.messages) << code;
    }
}

TEST(MoFile, RefusesAHostsErrorPageAndAFileCutShort) {
    const std::string whole = compiled_po(SOURCE_DIR "/assets/languages/ru.po");
    for (const std::string& bytes :
         {std::string(), std::string("<h1>Not found</h1>"), whole.substr(0, whole.size() - 9)})
        EXPECT_FALSE(parse_mo(bytes, "ru"));
}

}  // namespace
}  // namespace coop

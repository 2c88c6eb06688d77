// What the browser's build has in place of a library gives what the library does.
#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "language/po_file.hpp"
#include "platform/scratch_folder.hpp"
#include "web/mo_file.hpp"
#include "web/plain_zip.hpp"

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

std::vector<NamedBytes> files_to_zip() {
    return {{"уровни/1.toml", std::string(5000, '#') + "end"}, {"empty.toml", ""}, {"short.toml", "a"}};
}

TEST(PlainZip, ReadsWhatLibzipWrites) {
    const std::vector<NamedBytes> files = files_to_zip();
    const std::string zip = zip_bytes(files).bytes;
    ASSERT_LT(zip.size(), 1000U);
    const ZipListing listing = list_zip(zip);
    ASSERT_EQ(listing.records.size(), files.size()) << listing.error;
    for (std::size_t n = 0; n < files.size(); ++n) {
        EXPECT_EQ(listing.records[n].entry.name, files[n].name);
        EXPECT_EQ(unpack(zip, listing.records[n]).error, "");
        EXPECT_EQ(unpack(zip, listing.records[n]).bytes, files[n].bytes);
    }
}

TEST(PlainZip, WritesWhatLibzipReads) {
    const std::vector<NamedBytes> files = files_to_zip();
    ZipReader reader(std::make_unique<std::istringstream>(stored_zip(files)));
    ASSERT_EQ(reader.entries.size(), files.size()) << reader.error;
    for (std::size_t n = 0; n < files.size(); ++n) {
        EXPECT_EQ(reader.entries[n].name, files[n].name);
        EXPECT_EQ(reader.read(n).error, "");
        EXPECT_EQ(reader.read(n).bytes, files[n].bytes);
    }
}

TEST(PlainZip, NeverGivesWrongBytesForADamagedZip) {
    const NamedBytes file = files_to_zip().front();
    const std::string zip = zip_bytes(std::span(&file, 1)).bytes;
    for (std::size_t at = 0; at < zip.size(); ++at) {
        EXPECT_NE(list_zip(zip.substr(0, at)).error, "") << "cut at " << at;
        std::string damaged = zip;
        damaged[at] = static_cast<char>(~damaged[at]);
        for (const ZipRecord& record : list_zip(damaged).records) {
            const FileContent content = unpack(damaged, record);
            EXPECT_TRUE(!content.error.empty() || content.bytes == file.bytes) << at;
        }
    }
}

}  // namespace
}  // namespace coop

#include "saves/link.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cctype>
#include <random>
#include <string>

#include "platform/disk.hpp"

namespace coop {
namespace {

std::string link_sample(const std::string& name) { return read_file(SOURCE_DIR "/tests/" + name).bytes; }
LinkedFile linked_level() { return {LinkKind::Level, "level", link_sample("formats/2/level.toml")}; }
std::string level_address() { return "https://example.org/game/" + format_link(linked_level()).value_or(""); }

std::string broken_every(std::string text, std::size_t width, const std::string& with) {
    for (std::size_t at = width; at < text.size(); at += width + with.size()) text.insert(at, with);
    return text;
}

std::string all_percent_encoded(const std::string& text) {
    std::string encoded;
    for (const char c : text) encoded += std::isalnum(c) != 0 ? std::string(1, c) : fmt::format("%{:02X}", int{c});
    return encoded;
}

std::string noise_bytes(std::size_t size) {
    std::mt19937 random(static_cast<std::uint32_t>(size));
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    return bytes;
}

TEST(Link, TheStoredSamplesOpen) {
    EXPECT_EQ(parse_link(link_sample("formats/3/level.link")).file, linked_level());
    EXPECT_EQ(parse_link(link_sample("formats/3/replay.link")).file,
              (LinkedFile{LinkKind::Replay, "rollback", link_sample("formats/3/rollback.replay")}));
}

TEST(Link, HoldsAnyBytesAndEndsInALetterOrDigit) {
    for (std::size_t size = 0; size < 12; ++size) {
        const LinkedFile file{LinkKind::Scene, "лес", noise_bytes(size)};
        const std::string link = format_link(file).value_or("");
        EXPECT_THAT(link, testing::MatchesRegex("#coop1\\.scene\\.[0-9]+\\.[A-Za-z0-9_-]+[0-9a-f]{8}"));
        EXPECT_EQ(parse_link(link).file, file);
    }
}

TEST(Link, OpensAfterWhatChatAndMailDoToIt) {
    const std::string link = level_address();
    for (const std::string& text :
         {link + ".", "(" + link + ")!", "Try #coop games: <" + link + ">, it is hard", "[mine](" + link + ")",
          link + "?utm_source=chat", link + "。", all_percent_encoded(link),
          "https://example.org/check?url=" + all_percent_encoded(all_percent_encoded(link)) + "&data=1",
          broken_every(link, 28, "\r\n"), broken_every(link, 72, "\n> "), broken_every(link, 40, "%0A"),
          broken_every(link, 75, "=\n"), broken_every(link, 30, "\u200B"), broken_every(link, 50, "%20")}) {
        EXPECT_EQ(parse_link(text).file, linked_level()) << text;
    }
}

TEST(Link, CutAnywhereItSaysSo) {
    const std::string link = level_address();
    for (std::size_t size = link.find("#coop1") + 6; size < link.size(); ++size)
        ASSERT_EQ(parse_link(link.substr(0, size)).fault, LinkFault::CutOff) << size;
}

TEST(Link, AChangedCharacterIsNoticed) {
    const std::string link = level_address();
    for (std::size_t at = link.rfind('.') + 1; at < link.size(); ++at) {
        std::string changed = link;
        changed[at] = changed[at] == 'a' ? 'b' : 'a';
        ASSERT_EQ(parse_link(changed).fault, LinkFault::Changed) << at;
    }
}

TEST(Link, WhatIsPastALimitIsRefused) {
    EXPECT_EQ(parse_link(link_sample("fuzz/seeds/bomb.link")).fault, LinkFault::TooLarge);
    EXPECT_EQ(parse_link("#coop1.level.100001.AAAA").fault, LinkFault::TooLarge);
    EXPECT_EQ(parse_link("#coop1.level.99999999999999999999999.AAAA").fault, LinkFault::TooLarge);
    EXPECT_FALSE(format_link({.bytes = noise_bytes(max_link_characters)}));
    EXPECT_FALSE(format_link({.bytes = std::string(max_linked_bytes, '#')}));

    const LinkedFile largest{.bytes = std::string(max_linked_bytes - 1, '#')};
    EXPECT_TRUE(parse_link(format_link(largest).value_or("")).file == largest);
}

TEST(Link, ANewerVersionAndOtherTextAreToldApart) {
    EXPECT_EQ(parse_link("#coop2.anything").fault, LinkFault::Newer);
    for (const char* text :
         {"", "https://example.org/#top", "# coop. The way home", "# coop 2 is shut", "# coop 2.",
          "# coop 2.\nmap = '@o'", "#coop2.\nmap = '@o'", "map = '@o'\n# coop 1. Level one", "map = '@o' # coop 2"})
        EXPECT_FALSE(is_link(text)) << text;
}

}  // namespace
}  // namespace coop

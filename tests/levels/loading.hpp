// What the tests of level files share.
#pragma once

#include <gmock/gmock.h>

#include "levels/level_file.hpp"

namespace coop {

inline std::string complaints(std::string_view text) { return report(parse_level(text, "a.toml").diagnostics, false); }

/// The level in `text`, which must have no errors.
inline Level level_of(std::string_view text) {
    Loaded loaded = parse_level(text, "a.toml");
    if (!loaded.ok()) throw std::runtime_error(report(loaded.diagnostics, false));
    return std::move(*loaded.level);
}

/// The things, without their places in the text.
inline std::vector<Thing> things_of(std::string_view text) {
    std::vector<Thing> things = level_of(text).things;
    for (Thing& thing : things) thing.source = {};
    return things;
}

inline Thing first_of(const Level& level, Kind kind) { return level.things.at(level.first(kind)); }

/// A roomy playground with these entries in `things`, on line 4.
inline std::string with_things(const std::string& entries) {
    return "goal = 'none'\nbounds = { x = -999, y = -999, w = 5000, h = 5000 }\n"
           "things = [{ type = 'chicken', x = -500, y = -500 },\n" +
           entries + "]\n";
}

inline std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    for (std::size_t n = 0; n < times; ++n) text += piece;
    return text;
}

/// What a page of the docs has between its fences for TOML.
inline std::vector<std::string> toml_examples(std::string_view page) {
    constexpr std::string_view fence = "```toml\n";
    std::vector<std::string> examples;
    for (std::size_t at = page.find(fence); at != std::string_view::npos; at = page.find(fence)) {
        page.remove_prefix(at + fence.size());
        examples.emplace_back(page.substr(0, page.find("```")));
    }
    return examples;
}

/// Expects `text` to have just one error, at `place`, with `words` in its message.
inline void expect_only_error(std::string_view text, Source place, const std::string& words) {
    std::vector<Diagnostic> errors = parse_level(text, "a.toml").diagnostics;
    SCOPED_TRACE(std::string(text.substr(0, 300)) + "\n" + report(errors, false));
    std::erase_if(errors, [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Error; });
    ASSERT_EQ(errors.size(), 1);
    EXPECT_EQ(errors[0].source.line, place.line);
    EXPECT_EQ(errors[0].source.column, place.column);
    EXPECT_THAT(errors[0].message, testing::HasSubstr(words));
}

}  // namespace coop

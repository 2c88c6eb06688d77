// Words in the player's language. Everything that is read in the window goes through here; commands, keys in files,
// JSON and whatever a user wrote never do.
//
//     tr("Back")
//     tr("{level} was saved in {folder}.", {{"level", name}, {"folder", folder}})
//     trn("{n} coin is left.", "{n} coins are left.", count)
//     tr_in("a key on the keyboard", "Space")
//     constexpr Row rows[] = {{translatable("Walls")}};   // and, where it is drawn, tr(row.label)
//
// Write whole sentences and never join translated fragments, since other languages order and inflect words differently.
// The English must be a literal in the call, because `./run translations` finds it by reading the source. Translate
// when drawing, not once into a static or a member, so that a change of language shows at once.
//
// A comment that starts with "Translators:" on the line before a call is passed on to them. Use one to say what a short
// word means, what a placeholder holds, or how little room there is.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

namespace coop {

/// What stands for `{name}`, a word of small letters, digits and underscores. Any other brace is plain text. Format a
/// fraction before passing it.
struct Placeholder {
    std::string_view name;
    std::string value;

    Placeholder(std::string_view word, std::string_view text) : name(word), value(text) {}
    Placeholder(std::string_view word, std::integral auto number) : name(word), value(std::to_string(number)) {}
};

using Placeholders = std::initializer_list<Placeholder>;

/// `english` in the current language, or as it is if there is no sound translation. Any thread may call these.
std::string tr(std::string_view english, Placeholders values = {});

/// For English that means different things in different places. Only translators see `context`.
std::string tr_in(std::string_view context, std::string_view english, Placeholders values = {});

/// The form that the language uses for `n`, which also fills `{n}`. Write `{n}` in both: Russian uses `one` for 21 too.
std::string plural_text(std::string_view one, std::string_view many, std::uint64_t n, Placeholders values);
std::string trn(std::string_view one, std::string_view many, std::integral auto n, Placeholders values = {}) {
    return plural_text(one, many, static_cast<std::uint64_t>(n), values);
}

/// These mark English in a table for translators, and leave it as it is. Pass it to `tr` or `tr_in` later.
constexpr const char* translatable(const char* english) { return english; }
constexpr const char* translatable_in(const char* /*context*/, const char* english) { return english; }

/// A player in a browser has no folder to look in, no text editor and no command line, so messages there name none of
/// them, but the button to press. Like the language, this is one choice for the whole program.
void use_browser_words(bool on);
bool has_browser_words();

/// How a message names a file: by its whole path on a desktop, and by its own name in a browser.
std::string shown_path(const std::filesystem::path& path);

}  // namespace coop

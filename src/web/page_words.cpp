#include "web/page_words.hpp"

#include <array>
#include <utility>

#include "language/translate.hpp"

namespace coop {
namespace {

constexpr auto page_word_rows = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"menu", translatable("Files and links")},
    // Translators: this and the next five are buttons in one row over the game in a browser.
    {"open", translatable("Open a file")},
    {"download", translatable("Download")},
    {"copyLink", translatable("Copy link")},
    {"levelText", translatable("Level text")},
    {"export", translatable("Export progress")},
    {"import", translatable("Import progress")},
    {"save", translatable("Save")},
    {"close", translatable("Close")},
    {"noLevel", translatable("Play or edit a level, and its text shows here.")},
    {"noProblems", translatable("No problems found.")},
    {"notCopied", translatable("The browser did not allow copying. Copy the link from here.")},
    {"unreadable", translatable("{file} could not be read. If it is a folder, make a zip of it and open that.")},
    {"keptBoth", translatable("Another tab saved a file of the same name. That one is kept as {file}.")},
    {"storageFull", translatable("The browser's storage is full, so your latest changes are not saved. Use Export "
                                 "progress to keep them, or make room.")},
    {"storageRefused", translatable("The browser does not let the game save. You can play on, and use Export progress "
                                    "to keep what you have done.")},
    {"keptInFrame", translatable("Inside another site, the browser may forget your progress. Export it, and import it "
                                 "with the game in a tab of its own.")},
    {"keptForAWeek", translatable("Safari deletes your progress after a week away. Export it now and then, or add the "
                                  "game to your Home Screen and import it there.")},
    {"keptWhileRoom", translatable("The browser may delete your progress if it runs short of room. Export it now and "
                                   "then, or install the game from the browser's menu.")},
    {"exportNow", translatable("Export now")},
    {"ownTab", translatable("Open in its own tab")},
    // Translators: the button that puts a notice away.
    {"understood", translatable("Got it")},
});

}  // namespace

std::string page_word(std::string_view id, std::string_view file) {
    for (const auto& [name, english] : page_word_rows) {
        if (name == id) return tr(english, {{"file", file}});
    }
    return {};
}

}  // namespace coop

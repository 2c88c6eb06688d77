#include "language/browser_words.hpp"

#include <atomic>

namespace coop {
namespace {

std::atomic<bool> browser_words_on = false;

}  // namespace

void use_browser_words(bool on) { browser_words_on = on; }
bool has_browser_words() { return browser_words_on; }

std::string shown_path(const std::filesystem::path& path) {
    return (has_browser_words() ? path.filename() : path).string();
}

}  // namespace coop

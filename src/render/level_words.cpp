#include "render/level_words.hpp"

#include <algorithm>

#include "language/translate.hpp"
#include "language/translations.hpp"
#include "render/touch_words.hpp"

namespace coop {
namespace {

std::string words_of_level(const std::string& name, const std::string& hint, std::string_view words) {
    const std::string context = level_context(name);
    return current_translations()->messages.contains({context, hint}) ? tr_in(context, words) : std::string(words);
}

}  // namespace

std::string level_context(const std::string& name) { return "level: " + name; }

std::string level_words(const Level& level, std::string_view words) {
    const std::span<const TouchWording> wordings = touch_wordings();
    const auto found = std::ranges::find(wordings, words, &TouchWording::with_keys);
    if (has_touch_words() && found != wordings.end()) return tr(found->by_touch);
    return words_of_level(level.name, level.hint, words);
}

std::string LevelName::shown() const { return words_of_level(name, hint, name); }

}  // namespace coop
